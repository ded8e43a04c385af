// The model as a player meets it: in a fresh process. This build and the last release take turns.
import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { Terrain } from 'react-destructible-terrain/core'
import { blastOn, randomFrom } from '../support/scenes.js'
import { benchMap } from './maps.js'
import { median, report } from './measure.js'

const CACHE = 'node_modules/.cache/bench'
const FOLDER = `${CACHE}/cold`

export async function cold(cave) {
  const [art, mask] = await Promise.all(
    ['map', 'mask'].map((kind) => benchMap(`portal.${kind}.png`, 4096, 2048, 'caverns')),
  )
  const [terrain, random] = [Terrain.fromImage(cave), randomFrom(1)]
  const shapes = Array.from({ length: 500 }, () => blastOn(terrain, random))
  mkdirSync(FOLDER)
  const sizes = {}
  for (const [name, { data, width, height }] of Object.entries({ cave, art, mask })) {
    writeFileSync(`${FOLDER}/${name}`, data)
    sizes[name] = { width, height }
  }
  writeFileSync(`${FOLDER}/plan.json`, JSON.stringify({ sizes, shapes }))

  const run = (build, scene) =>
    JSON.parse(
      execFileSync(process.execPath, ['test/bench/freshProcess.js', `${CACHE}/${build}/index.js`, FOLDER, scene]),
    )
  const [plain, masked, busy] = ['plain', 'mask', 'busy'].map((scene) =>
    Array.from({ length: 5 }, () => ['now', '0.2.0'].map((build) => run(build, scene))),
  )
  function compare(name, runs, read, atLeast) {
    const [now, then] = [0, 1].map((side) => median(runs.map((pair) => read(pair[side]))))
    report(name, now, 'ms')
    report('  0.2.0 against it', then / now, '×', { atLeast })
  }
  compare('The first Terrain.fromImage of a process', plain, ({ tracing }) => tracing, 2.5)
  compare('The same with a mask', masked, ({ tracing }) => tracing, 2.5)
  compare('The first carve of a process', plain, ({ carves }) => carves[0])
  compare('Its first 100 carves, median', plain, ({ carves }) => median(carves.slice(0, 100)))
  compare('Its first 500 carves, median', plain, ({ carves }) => median(carves), 1.5)
  compare('The worst of those but the first', plain, ({ carves }) => Math.max(...carves.slice(1)))
  compare('Its first 500 carves with other work between them, median', busy, ({ carves }) => median(carves))
}
