// The model against those of earlier releases, which scripts/bench.js builds from their commits. They take turns in one process.
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import * as ours from 'react-destructible-terrain/core'
import { blastOn, MATERIALS, mixedEdit, randomFrom } from '../support/scenes.js'
import { benchMap } from './maps.js'
import { median, report, time } from './measure.js'

/** How many times as long each release must take, at least. Two runs of the same code differ by up to 3%. */
const RELEASES = { '0.1.0': 2, '0.2.0': 0.97 }

/** The medians of what `measure(side, run)` returns for each side, after a fifth of the runs have warmed them up. */
function compare(name, runs, measure) {
  const samples = [[], [], []]
  for (let run = 0; run < runs; run++)
    for (const side of [run % 3, (run + 1) % 3, (run + 2) % 3]) samples[side].push(measure(side, run))
  const [now, ...then] = samples.map((all) => median(all.slice(runs / 5)))
  report(name, now, 'ms')
  Object.entries(RELEASES).forEach(([version, atLeast], n) =>
    report(`  ${version} against it`, then[n] / now, '×', { atLeast }),
  )
}

/** Each blast is timed on the land as `prepare` left it. */
function compareBlasts(name, cores, cave, prepare) {
  const terrains = cores.map(({ Terrain }) => Terrain.fromImage(cave, { materials: MATERIALS }))
  const shapes = prepare(terrains)
  const snapshots = terrains.map((terrain) => terrain.snapshot())
  compare(name, shapes.length, (side, run) => {
    const ms = time(() => terrains[side].carve(shapes[run]))
    terrains[side].restore(snapshots[side])
    return ms
  })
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
  const cores = [ours, ...(await Promise.all(Object.keys(RELEASES).map(release)))]
  compareBlasts('A blast in the model, after 1,000 craters', cores, cave, crater)
  compareBlasts('A blast in land of several materials', cores, cave, mix)
  const [image, mask] = [
    await benchMap('portal.map.png', 4096, 2048, 'caverns'),
    await benchMap('portal.mask.png', 4096, 2048, 'caverns'),
  ]
  compare('Tracing a map with a mask', 15, (side) =>
    time(() => cores[side].Terrain.fromImage(image, { mask, format: 'hedgewars' })),
  )
}
