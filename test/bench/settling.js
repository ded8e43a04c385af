import { polygon, Terrain } from 'react-destructible-terrain/core'
import { TerrainWorld } from 'react-destructible-terrain/physics'
import { rapier } from '../support/rapier.js'
import { randomFrom } from '../support/scenes.js'
import { median, report, time } from './measure.js'

const PIECES = 500

/** A level with 30 balls that never sleep, in a world of its own. */
function level(image, options) {
  const game = new TerrainWorld(rapier, new rapier.World({ x: 0, y: -9.81, z: 0 }))
  const land = game.add(Terrain.fromImage(image, { islands: 'detach' }), options)
  function addBalls() {
    for (const { x, y } of land.spawnPoints({ count: 30, radius: 0.4 })) {
      const desc = rapier.RigidBodyDesc.dynamic().setTranslation(x, y, 0).setCanSleep(false).lockRotations()
      game.world.createCollider(rapier.ColliderDesc.ball(0.4), game.world.createRigidBody(desc))
    }
  }
  return { game, land, addBalls }
}

/** Cuts a rock out of a ceiling, where a ray up from a random place meets one. */
function dropRock(terrain, random) {
  const from = [random(0, terrain.width), random(0, terrain.height)]
  const hit = terrain.isSolid(from) ? null : terrain.raycast(from, [0, -1])
  if (!hit || hit.normal.y < 0.7 || hit.point.y < 80) return
  const { x, y } = hit.point
  const size = random(16, 30)
  const wedge = (r) => [
    [x - 1.3 * r, y + r / 2],
    [x - r / 2, y - r],
    [x + r / 2, y - r],
    [x + 1.3 * r, y + r / 2],
  ]
  terrain.carve(polygon([...wedge(size + 4), ...wedge(size).reverse()]))
}

export function settling(cave) {
  let settled = 0
  const before = level(cave)
  const after = level(cave, {
    debris: { settleAfter: 0.2 },
    onDebrisRemove: ({ reason }) => (settled += reason === 'settled'),
  })
  const random = randomFrom(1)
  const costs = []
  // A piece that sticks out of the map never settles.
  for (let quiet = 0; settled < PIECES && quiet++ < 3000;) {
    if (settled + after.land.debris.length < PIECES && after.land.debris.length < 12)
      dropRock(after.land.terrain, random)
    const count = settled
    const cost = time(() => after.game.step())
    if (settled === count + 1) costs.push(cost)
    if (settled > count) quiet = 0
  }
  const samples = [before, after].map(({ game, addBalls }) => {
    addBalls()
    for (let i = 0; i < 120; i++) game.step()
    return []
  })
  for (let i = 0; i < 1000; i++) [before, after].forEach(({ game }, n) => samples[n].push(time(() => game.step())))
  report('A step with 30 balls awake', median(samples[0]), 'ms')
  report(`  after ${settled} pieces have settled, against that`, median(samples[1]) / median(samples[0]), '×', {
    atMost: 1.5,
  })
  report('  pieces that are still bodies', after.land.debris.length, '')
  report('  a step in which a piece settles', median(costs), 'ms')
}
