import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, inject, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { circle, joinTerrain } from 'react-destructible-terrain/core'
import { regionArea } from '../../src/core/geometry/ring.js'
import { apiReport, forgottenExports } from '../support/apiReport.js'
import { bundle } from '../support/bundle.js'
import { readmeExample } from '../support/docExamples.js'
import { run, serve } from '../support/freshApp.js'
import { GOLDEN, goldenChecksum } from '../support/scenes.js'

const built = (file) => import(pathToFileURL(resolve('dist/core', file)).href)

test('the bundled clipper gets the triangle pair right, and gives the golden checksum', async () => {
  const [{ difference }, core] = [await built('geometry/clip.js'), await built('index.js')]
  expect(regionArea(difference([[89, 24, 19, 86, 82, 7]], [[82, 7, 41, 59, 7, 91]]))).toBeCloseTo(790, -1)
  expect(goldenChecksum(core)).toBe(GOLDEN)
})

const ENTRIES = ['core/', '', 'sim/', 'levels/', 'colyseus/', 'webgpu/', 'three/', 'three/webgpu/'].map(
  (folder) => `dist/${folder}index.d.ts`,
)

test('the exported types are those of api.txt', async () => {
  await expect(apiReport(ENTRIES)).toMatchFileSnapshot('api.txt')
})

test.for(ENTRIES)('%s exports every type that its signatures name', (entry) => {
  expect(forgottenExports(entry, ENTRIES[0])).toEqual([])
})

test('publint and attw find nothing', async () => {
  expect(await run('.', 'npx', 'publint', '--strict', inject('tarball'))).toMatch('All good')
  expect(await run('.', 'npx', 'attw', '--profile', 'esm-only', inject('tarball'))).toMatch('bundler')
})

/** In kB, gzipped. Raise it only for what hangs on the component's own props, and never past 115. */
const BUDGET = 115

/** The folders that the README's example may draw on. Any other is an optional feature, also one that is added later. */
const BASICS = [
  'core core/edit core/edit/islands core/geometry core/image core/image/png core/land core/query core/state core/wear core/field vendor',
  'physics physics/bodies physics/debris physics/terrain',
  'sim sim/debris sim/explosion sim/following sim/handle sim/level sim/parts sim/settling sim/visits',
  'render render/images render/land render/looks render/marks render/slab render/stamp render/view render/webgl',
  'scene scene/handle scene/loading scene/terrain react react/explosions react/physics react/terrain',
].flatMap((line) => line.split(' '))

test("the README's example keeps to its budget, and holds no optional feature", async () => {
  const [example, everything] = [
    await bundle(readmeExample()),
    await bundle("export * from 'react-destructible-terrain'"),
  ]
  const optional = ({ modules }) =>
    [...modules.matchAll(new RegExp(`^${resolve('dist')}/(.+)/[^/\\n]+$`, 'gm'))]
      .map(([, folder]) => folder)
      .filter((folder) => !BASICS.includes(folder))
  expect(example.kB).toBeLessThanOrEqual(BUDGET)
  expect(optional(example)).toEqual([])
  expect(optional(everything)).toEqual(expect.arrayContaining(['core/fluids', 'core/path', 'core/sync', 'react/hud']))
  expect(everything.modules).not.toMatch(/\/sim\/world\/|webgpu|dist\/levels\/|parse-xml|fzstd/)
})

test('each entry point holds the materials of its own renderer alone', async () => {
  const nodes = await bundle(
    readmeExample().replace("'react-destructible-terrain'", "'react-destructible-terrain/webgpu'"),
  )
  const classic = await bundle(readmeExample())
  const mentions = ({ code }) => [/NodeMaterial|three\/(webgpu|tsl)/.test(code), /ShaderMaterial/.test(code)]
  expect([mentions(classic), mentions(nodes)]).toEqual([
    [false, true],
    [true, false],
  ])
  expect(nodes.modules).not.toMatch(/fluid|particle/i)
})

test('the example server hosts two players', async () => {
  const address = await serve('.', ['examples/server.js'], { HOST: '127.0.0.1', PORT: '0' })
  const [first, second] = [0, 1].map(() => {
    const socket = new WebSocket(address)
    onTestFinished(() => socket.terminate())
    return joinTerrain(socket)
  })
  await expect.poll(() => first.terrain && second.terrain, { timeout: 30_000 }).toBeTruthy()
  expect(first.terrain.carve(circle([500, 540], 40)).area).toBeGreaterThan(0)
  await expect.poll(() => second.terrain.checksum(), { timeout: 30_000 }).toBe(first.terrain.checksum())
})
