import { box, polygon, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { convexParts } from '../../src/physics/debris/convexParts.js'
import { regionArea, ringPoints } from '../../src/core/geometry/ring.js'
import { outlinesOf } from '../../src/core/land/outlines.js'
import { inRapier, rapier } from '../support/rapier.js'
import { anyShape, randomFrom, rectangle, silhouette } from '../support/scenes.js'

const WIDTH = 128 * 23
const RIDERS = {
  'a rolling ball': () => rapier.ColliderDesc.ball(0.25),
  'a frictionless capsule': () => slippery(rapier.ColliderDesc.capsule(0.1, 0.15)),
  'a frictionless box': () => slippery(rapier.ColliderDesc.cuboid(0.25, 0.25, 0.25)),
}
const slippery = (desc) => desc.setFriction(0).setFrictionCombineRule(rapier.CoefficientCombineRule.Min)

/** The speed that a rider has left after crossing 20 chunks of ground whose surface is at y = 0. */
function finalSpeed(world, rider) {
  const rolls = rider.includes('ball')
  const desc = rapier.RigidBodyDesc.dynamic()
    .setTranslation(2, 0.25, 0)
    .setLinvel(6, 0, 0)
    .setAngvel({ x: 0, y: 0, z: rolls ? -24 : 0 })
  const body = world.createRigidBody(
    desc.enabledTranslations(true, true, false).enabledRotations(false, false, !rider.includes('capsule')),
  )
  world.createCollider(RIDERS[rider](), body)
  for (let i = 0; i < 1200 && body.translation().x < 83; i++) world.step()
  return body.translation().x < 83 ? 0 : body.linvel().x
}

const GROUNDS = {
  polygons: () => [Terrain.fromPolygons([rectangle(0, 100, WIDTH, 256)], { width: WIDTH, height: 256 }), 100],
  'an image whose surface lies on a seam': () => [Terrain.fromImage(silhouette(WIDTH, 256, (x, y) => y >= 128)), 128],
  'changing materials': () => {
    const terrain = Terrain.fromPolygons([rectangle(0, 100, WIDTH, 256)], {
      width: WIDTH,
      height: 256,
      materials: { tar: { friction: 0.5 } },
    })
    for (let x = 100; x < WIDTH; x += 170) terrain.fill(box([x, 100], 70, 70, 0.5), { over: 'land', material: 'tar' })
    return [terrain, 100]
  },
}

test.for(Object.keys(RIDERS).flatMap((rider) => Object.keys(GROUNDS).map((ground) => [rider, ground])))(
  '%s keeps its speed across 20 seams of %s',
  ([rider, ground]) => {
    const [terrain, surface] = GROUNDS[ground]()
    const { world } = inRapier(terrain, [1 / 32, 0, 0, -1 / 32, 0, surface / 32])
    const reference = new rapier.World({ x: 0, y: -9.81, z: 0 })
    const corners = Float32Array.of(0, 0, 1, 92, 0, 1, 92, 0, -1, 0, 0, -1)
    reference.createCollider(
      rapier.ColliderDesc.trimesh(corners, Uint32Array.of(0, 1, 2, 0, 2, 3), rapier.TriMeshFlags.FIX_INTERNAL_EDGES),
    )
    expect(Math.abs(finalSpeed(world, rider) / finalSpeed(reference, rider) - 1)).toBeLessThan(0.01)
  },
)

test('a carve that ends on a seam gives the next chunk a wall', () => {
  const terrain = Terrain.fromPolygons([rectangle(0, 0, 256, 128)], { width: 256, height: 128 })
  const { world, flush } = inRapier(terrain, [1, 0, 0, 1, 0, 0])
  terrain.carve(box([108, 50], 40, 40))
  flush()
  world.step()
  const reach = (y) => world.castRay(new rapier.Ray({ x: 100, y, z: 0 }, { x: 1, y: 0, z: 0 }), 500, true).timeOfImpact
  expect([reach(50), reach(100)]).toEqual([expect.closeTo(28), expect.closeTo(156)])
})

test.for([1, 2, 3, 4, 5])('convex parts are convex and add up to their region (seed %i)', (seed) => {
  const terrain = Terrain.fromPolygons([rectangle(0, 0, 300, 300)], { width: 300, height: 300 })
  const random = randomFrom(seed)
  for (let i = 0; i < 20; i++) terrain.carve(anyShape(random, terrain))
  const region = outlinesOf(terrain.model.state.land)
  const parts = convexParts(region)
  expect(regionArea(parts) / regionArea(region)).toBeCloseTo(1, 5)
  for (const points of parts.map((part) => ringPoints(part))) {
    points.forEach((c, i) => {
      const [a, b] = [points.at(i - 2), points.at(i - 1)]
      expect((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)).toBeGreaterThan(0)
    })
  }
})

test('the corners on seams are those of a fresh body, whichever side was edited last', () => {
  const meshesIn = ({ colliders }) =>
    colliders
      .getAll()
      .map((collider) => `${collider.translation().x} ${collider.translation().y} ${collider.vertices()}`)
      .sort()
  const [random, toWorld] = [randomFrom(1), [1 / 32, 0, 0, -1 / 32, 0, 0]]
  const terrain = Terrain.fromPolygons([rectangle(0, 250, 256, 256)], { width: 256, height: 256 })
  const { world, flush } = inRapier(terrain, toWorld)
  const onGrid = () => [0, 1].map(() => 128 + 16 * Math.floor(random(-2, 3)))
  for (let i = 0; i < 200; i++) {
    const [a, b, c] = [onGrid(), onGrid(), onGrid()]
    if ((b[0] - a[0]) * (c[1] - a[1]) === (b[1] - a[1]) * (c[0] - a[0])) continue
    terrain[i % 3 ? 'carve' : 'fill'](polygon([a, b, c]))
    flush()
    const fresh = inRapier(terrain, toWorld).world
    expect(meshesIn(world), `edit ${i}`).toEqual(meshesIn(fresh))
    fresh.free()
  }
})
