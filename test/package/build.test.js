import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, inject, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { circle, joinTerrain } from 'react-destructible-terrain/core'
import { regionArea } from '../../src/core/geometry/ring.js'
import { apiReport } from '../support/apiReport.js'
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

test('the exported types are those of api.txt', async () => {
  await expect(
    apiReport([
      'dist/core/index.d.ts',
      'dist/index.d.ts',
      'dist/sim/index.d.ts',
      'dist/colyseus/index.d.ts',
      'dist/webgpu/index.d.ts',
    ]),
  ).toMatchFileSnapshot('api.txt')
})

test('publint and attw find nothing', async () => {
  expect(await run('.', 'npx', 'publint', '--strict', inject('tarball'))).toMatch('All good')
  expect(await run('.', 'npx', 'attw', '--profile', 'esm-only', inject('tarball'))).toMatch('bundler')
})

test('the generator, paths, characters, fluids, sync, effects and the minimap shake out when unused', async () => {
  const [example, everything] = [
    await bundle(readmeExample()),
    await bundle("export * from 'react-destructible-terrain'"),
  ]
  expect(everything.modules).not.toMatch(/\/sim\/world\/|webgpu/)
  for (const part of [
    '/generate/',
    '/path/',
    '/fluids/',
    '/floating/',
    '/character/',
    '/sync/',
    '/effects/',
    '/hud/',
    '/minimap/',
  ]) {
    expect([everything.modules.includes(part), example.modules.includes(part)], part).toEqual([true, false])
  }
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
