import * as library from 'react-destructible-terrain/core'
import { block, dam, runDown } from '../support/fluidScenes.js'
import { inRapier } from '../support/rapier.js'
import { blastOn, randomFrom } from '../support/scenes.js'
import { median, report, time } from './measure.js'

const { Fluids, Terrain } = library

/** The ticks of dams on a small map and on one of ten times the area, and blasts, all in turn. */
function breakDams(terrain) {
  const random = randomFrom(1)
  const { flush } = inRapier(terrain, [1 / 32, 0, 0, -1 / 32, 0, 0], { interior: true })
  const [small, large, carves, blasts] = [[], [], [], []]
  for (let round = 0; round < 4; round++) {
    const [a, b] = [dam(library), dam(library, { width: 5120, height: 1024 })]
    while (!a.fluids.asleep) {
      const [shape, before] = [blastOn(terrain, random), terrain.snapshot()]
      small.push(time(() => a.fluids.step()))
      large.push(time(() => b.fluids.step()))
      carves.push(time(() => terrain.carve(shape)))
      blasts.push(carves.at(-1) + time(flush))
      terrain.restore(before)
      flush()
    }
  }
  report('A tick of a breaking dam', median(small), 'ms')
  report('  against a blast', median(small) / median(blasts), '×', { atMost: 1 })
  report("  against the model's part of a blast", median(small) / median(carves), '×')
  report('  on ten times the area', median(large) / median(small), '×', { atMost: 1.1 })
}

export function fluids(cave) {
  const dry = Terrain.fromImage(cave)
  const random = randomFrom(2)
  for (let i = 0; i < 1000; i++) dry.carve(blastOn(dry, random))
  breakDams(dry)

  const wet = Terrain.load(dry.save())
  const twin = Terrain.load(dry.save())
  const lake = new Fluids(wet)
  for (const terrain of [wet, twin]) {
    terrain.fill(block(0, 0, 1000, 800))
    terrain.carve(block(100, 100, 900, 700))
  }
  lake.pour(block(100, 200, 900, 700))
  runDown(lake)
  const sleep = () => {
    for (let tick = 0; tick < 1e6; tick++) lake.step()
  }
  report('A tick of a sleeping lake', time(sleep), 'ns')
  const samples = [[], []]
  while (samples[0].length < 2000) {
    const shape = blastOn(twin, random)
    if (shape.center.x < 1300) continue
    for (const n of samples[0].length % 2 ? [0, 1] : [1, 0]) {
      const terrain = [twin, wet][n]
      const before = terrain.snapshot()
      samples[n].push(time(() => terrain.carve(shape)))
      terrain.restore(before)
    }
  }
  report('  a blast far from it, against one with no fluids', median(samples[1]) / median(samples[0]), '×', {
    atMost: 1.1,
  })
}
