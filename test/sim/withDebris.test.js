import { box, circle, polygon, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { detaching, dropPillar, playDebris } from '../support/debris.js'
import { play } from '../support/play.js'
import { MATERIALS, randomFrom } from '../support/scenes.js'

test('a drill and a blast count the ore of a piece, and leave what resists', () => {
  const { step, land } = playDebris(detaching({ materials: MATERIALS }), {}, 0)
  land.fill(box([0, 3.5], 1, 1), { material: 'ice' })
  land.fill(box([0, 2.5], 1, 1), { material: 'steel' })
  dropPillar(land, 0)
  // Before its first batch too.
  const drilled = land.withDebris.carve(box([0.5, 2], 0.5, 6))
  expect(drilled).toMatchObject({ area: 512, debris: { area: 512, byMaterial: { soil: 256, ice: 256, steel: 0 } } })
  step()
  expect(land.carve(box([0, 3.5], 2, 1)).area).toBe(0)
  const blast = land.explode([0, 3], { shape: box([0, 0], 2, 1), power: 2, knockback: 0 })
  expect(blast).toMatchObject({ area: 0, changes: [], debris: { area: 896, byMaterial: { ice: 384, steel: 512 } } })
  expect(land.explode([5, 0])).not.toHaveProperty('debris')
  expect(land.withDebris.carve(circle([-5, 0], 1))).not.toHaveProperty('debris')
})

test.for([1, 2, 3])('queries agree with a terrain that has the pieces drawn in where they lie (seed %d)', (seed) => {
  const random = randomFrom(seed)
  const place = { width: 14, position: [3, -2], angle: 0.2 }
  const { step, land } = playDebris(detaching(), place, 0)
  const drawn = play(Terrain.load(land.save()), place).land
  const corners = []
  for (const x of [60, 220, 380, 540]) {
    land.terrain.fill(box([x, 110], 40, 100), { material: x < 300 ? 'ice' : 'soil' })
    land.terrain.carve(box([x, 140], 50, 40))
    corners.push(
      [
        [-20, 60],
        [20, 60],
        [20, 120],
        [-20, 120],
      ].map(([dx, y]) => land.toWorld([x + dx, y])),
    )
  }
  step()
  land.debris.forEach(({ body }, i) => {
    const [from, turn, to] = [body.translation(), random(0, 6), land.toWorld([60 + 160 * i, random(50, 100)])]
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)]
    const moved = corners[i].map(({ x, y }) => [
      to.x + cos * (x - from.x) - sin * (y - from.y),
      to.y + sin * (x - from.x) + cos * (y - from.y),
    ])
    drawn.fill(polygon(moved), { material: i < 2 ? 'ice' : 'soil' })
    const angle = turn + 2 * Math.atan2(body.rotation().z, body.rotation().w)
    body.setTranslation(to, true)
    body.setRotation({ x: 0, y: 0, z: Math.sin(angle / 2), w: Math.cos(angle / 2) }, true)
  })
  step()

  let onDebris = 0
  const anywhere = () => land.toWorld([random(5, 635), random(5, 200)])
  for (let i = 0; i < 400; i++) {
    const [a, b, radius] = [anywhere(), anywhere(), random(0.05, 0.4)]
    // A circle is a polygon, and its corners lie elsewhere in each piece's own frame.
    if (Math.abs(drawn.nearestSurface(a).distance - radius) < 0.003) continue
    for (const [name, ...args] of [
      ['materialAt', a],
      ['isSolid', a],
      ['overlaps', circle(a, radius)],
    ]) {
      expect(land.withDebris[name](...args)).toBe(drawn[name](...args))
    }
    for (const [name, ...args] of [
      ['raycast', a, [b.x - a.x, b.y - a.y], 6],
      ['sweep', a, b, radius],
      ['nearestSurface', a, 1.5],
    ]) {
      const [hit, expected] = [land.withDebris[name](...args), drawn[name](...args)]
      expect(hit && [hit.distance, hit.material]).toEqual(
        expected && [expect.closeTo(expected.distance, 2), expected.material],
      )
      if (!hit || hit.distance === 0) continue
      const { x, y } = land.toMap(hit.point)
      expect(hit.debris).toBe(y < 159 && x > 1 ? land.debris[Math.round((x - 60) / 160)] : null)
      if (hit.debris) onDebris++
    }
  }
  expect(onDebris).toBeGreaterThan(100)
})

test('spawn points lie on debris, and never in it', () => {
  const { step, land } = playDebris()
  dropPillar(land, 0, 12)
  step(120)
  const places = land.withDebris.spawnPoints({ count: 30, radius: 0.25 })
  expect(places.filter(({ y }) => y > 3).length).toBeGreaterThan(5)
  expect(places.filter((at) => land.withDebris.overlaps(circle(at, 0.25)))).toEqual([])
})

test('bad arguments change nothing, and a removed terrain misses', () => {
  const { step, land } = playDebris()
  dropPillar(land, 0)
  step()
  expect(() => land.withDebris.carve(circle([0, 2], 3), { power: -1 })).toThrow(/power/)
  expect(() => land.withDebris.raycast([0, 0], [0, 1], NaN)).toThrow(/maxDistance/)
  expect(land.debris[0].area).toBe(3072)
  land.remove()
  expect([land.withDebris.isSolid([0, 2]), land.withDebris.carve(circle([0, 2], 3)).bounds]).toEqual([false, null])
})
