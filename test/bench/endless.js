import { circle } from 'react-destructible-terrain/core'
import { rapier } from '../support/rapier.js'
import { blastOn, randomFrom } from '../support/scenes.js'
import { mine } from '../support/worlds.js'
import { inGame } from './inGame.js'
import { median, quantile, report, time } from './measure.js'

const SIZE = { width: 2048, height: 1536 }

/** The same blasts in one window of three maps, which take turns. All of the window has its colliders. */
function blasts() {
  const [bounded, fresh, worn] = [mine(SIZE), mine(), mine()].map((terrain) => inGame(terrain))
  const sizes = []
  for (let i = 1; i <= 100_000; i++) {
    worn.terrain.fill(circle([128 * (i % 1000) + 64, -128 * Math.ceil(i / 1000) - 960], 3))
    if (i === 1000 || i === 10_000 || i === 100_000) sizes.push(worn.terrain.save().length / i)
  }
  for (const { land } of [fresh, worn])
    land.keepColliders({ minX: 0, maxX: SIZE.width / 32, minY: -SIZE.height / 32, maxY: 0 })
  const random = randomFrom(1)
  const all = [bounded, fresh, worn].map((each) => ({ ...each, start: each.terrain.snapshot(), costs: [] }))
  for (let i = 0; i < 2400; i++) {
    const shape = blastOn(bounded.terrain, random)
    for (const { game, terrain, land, start, costs } of i % 2 ? all : all.toReversed()) {
      costs.push(time(() => land.flush(terrain.carve(shape))))
      if (i % 20 === 19) land.flush(terrain.restore(start))
      if (i % 20 === 19) game.step()
    }
  }
  const [base, ...others] = all.map(({ costs }) => median(costs.slice(400)))
  report('A blast on a field with an end, with its colliders', base, 'ms')
  report('  on an endless one, against that', others[0] / base, '×', { atMost: 1.2 })
  report('  after 100,000 chunks were edited', others[1] / base, '×', { atMost: 1.2 })
  report('A save of an endless map that is untouched', fresh.terrain.save().length, 'B', { atMost: 1000 })
  report('  for each edited chunk, of 1,000', sizes[0], 'B')
  report('  of 100,000, against that', sizes[2] / sizes[0], '×', { atMost: 1.1 })
}

/** Eight probes fly over the surface and through the ground at 1,000 px a second. */
function travel() {
  const { game, land } = inGame(mine())
  const { world } = game
  const probes = Array.from({ length: 8 }, (_, i) => {
    const body = world.createRigidBody(
      rapier.RigidBodyDesc.kinematicVelocityBased()
        .setTranslation(0, -10 - 4 * i, 0)
        .setLinvel(1000 / 32, 0, 0),
    )
    world.createCollider(rapier.ColliderDesc.ball(0.5), body)
    return body
  })
  const costs = new Float64Array(60_000)
  const readings = []
  for (let step = 1; step <= costs.length; step++) {
    if (probes[0].translation().x > 100) land.recenter([100, 0])
    costs[step - 1] = time(() => game.beforeStep())
    world.step()
    game.afterStep()
    if (step !== 600 && step !== costs.length) continue
    globalThis.gc()
    readings.push({ heap: process.memoryUsage().heapUsed, colliders: world.colliders.len() })
  }
  report('Colliders for 8 bodies at 1,000 px/s: the mean step', costs.reduce((a, b) => a + b) / costs.length, 'ms')
  report('  p99', quantile([...costs], 0.99), 'ms')
  report('  heap after 1,000,000 px, against after 10,000', readings[1].heap / readings[0].heap, '×', { atMost: 1.1 })
  report('  colliders', readings[1].colliders / readings[0].colliders, '×', { atMost: 1.1 })
}

export function endless() {
  travel()
  blasts()
}
