// The model against that of the last release, which scripts/bench.js builds from its commit. They take turns in one process.
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import * as ours from 'react-destructible-terrain/core'
import { blastOn, MATERIALS, mixedEdit, randomFrom } from '../support/scenes.js'
import { benchMap } from './maps.js'
import { median, report, time } from './measure.js'

/** The medians of what `measure(side, run)` returns for each side, after a fifth of the runs have warmed them up. */
function compare(name, runs, measure, atLeast) {
  const samples = [[], []]
  for (let run = 0; run < runs; run++)
    for (const side of [run % 2, (run + 1) % 2]) samples[side].push(measure(side, run))
  const [now, then] = samples.map((all) => median(all.slice(runs / 5)))
  report(name, now, 'ms')
  report('  0.2.0 against it', then / now, '×', { atLeast })
}

/** Two runs of the same code differ by up to 3%. */
const NO_SLOWER = 0.97

/** Each blast is timed on the land as `prepare` left it. */
function compareBlasts(name, cores, cave, prepare, atLeast) {
  const terrains = cores.map(({ Terrain }) => Terrain.fromImage(cave, { materials: MATERIALS }))
  const shapes = prepare(terrains)
  const snapshots = terrains.map((terrain) => terrain.snapshot())
  compare(
    name,
    shapes.length,
    (side, run) => {
      const ms = time(() => terrains[side].carve(shapes[run]))
      terrains[side].restore(snapshots[side])
      return ms
    },
    atLeast,
  )
}

function crater(terrains) {
  const random = randomFrom(1)
  for (let i = 0; i < 1000; i++) {
    const shape = blastOn(terrains[0], random)
    for (const terrain of terrains) terrain.carve(shape)
  }
  return Array.from({ length: 2500 }, () => blastOn(terrains[0], random))
}

/** 1,000 carves and fills of five materials and two paints, in the map's first 1024×1024 px. */
function mix(terrains) {
  const corner = (terrain) => ({
    ...{ width: 1024, height: 1024 },
    ...Object.fromEntries(['carve', 'fill', 'isSolid'].map((name) => [name, terrain[name].bind(terrain)])),
  })
  for (const terrain of terrains) {
    const random = randomFrom(2)
    for (let i = 0; i < 1000; i++) mixedEdit(corner(terrain), random)
  }
  const random = randomFrom(3)
  return Array.from({ length: 1500 }, () => blastOn(corner(terrains[0]), random))
}

export async function baseline(cave) {
  const release = (version) =>
    import(/* @vite-ignore */ pathToFileURL(resolve(`node_modules/.cache/bench/${version}/index.js`)).href)
  const cores = [ours, await release('0.2.0')]
  compareBlasts('A blast in the model, after 1,000 craters', cores, cave, crater, NO_SLOWER)
  compareBlasts('A blast in land of several materials', cores, cave, mix, 2)
  const [image, mask] = [
    await benchMap('portal.map.png', 4096, 2048, 'caverns'),
    await benchMap('portal.mask.png', 4096, 2048, 'caverns'),
  ]
  compare(
    'Tracing a map with a mask',
    15,
    (side) => time(() => cores[side].Terrain.fromImage(image, { mask, format: 'hedgewars' })),
    NO_SLOWER,
  )
}
