import fc from 'fast-check'
import { box, circle, generateMap, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { depthInRings, edgesOf, segmentDistance } from '../support/oracle.js'
import { anyShape, randomFrom, rectangle } from '../support/scenes.js'

const terrain = Terrain.fromImage(generateMap({ seed: 3, width: 600, height: 400, style: 'hills' }))
const random = randomFrom(3)
for (let i = 0; i < 60; i++) terrain.carve(anyShape(random, terrain, 40, i % 2 ? 16 : 0))
const rings = terrain.outlines()
const edges = edgesOf(rings)

const coordinate = (size) => fc.integer({ min: -50_000, max: (size + 50) * 1000 }).map((value) => value / 1000 + 0.0137)
const anyPoint = fc.record({ x: coordinate(600), y: coordinate(400) })
const check = (...args) => fc.assert(fc.property(...args), { seed: 11, numRuns: 400 })
const between = (a, b, t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t })

/** Advances a circle by its clearance until it touches land. */
function march(from, to, radius) {
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  for (let gone = 0; gone <= length;) {
    const clearance = -depthInRings(rings, between(from, to, gone / length)) - radius
    if (clearance < 1e-5) return gone
    gone += clearance
  }
  return null
}

test('isSolid and nearestSurface agree with the outlines (seed 11)', () =>
  check(anyPoint, (p) => {
    const depth = depthInRings(rings, p)
    const { point, normal, distance } = terrain.nearestSurface(p)
    expect(terrain.isSolid(p)).toBe(depth > 0)
    expect(distance).toBeCloseTo(Math.abs(depth), 1)
    expect(point.x - normal.x * depth).toBeCloseTo(p.x, 1)
    expect(terrain.nearestSurface(p, distance * 0.99)).toBeNull()
  }))

test.for([0, 7])('a cast of radius %i agrees with marching (seed 11)', (radius) =>
  check(anyPoint, anyPoint, (from, to) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y)
    fc.pre(length > 0)
    const hit = radius ? terrain.sweep(from, to, radius) : terrain.raycast(from, [to.x - from.x, to.y - from.y], length)
    const expected = march(from, to, radius)
    if (expected === null) return void expect(hit).toBeNull()
    expect(hit.distance).toBeCloseTo(expected, 0)
    if (expected === 0) return
    expect(Math.min(...edges.map(([a, b]) => segmentDistance(hit.point, a, b)))).toBeLessThan(0.02)
    expect(hit.normal.x * (to.x - from.x) + hit.normal.y * (to.y - from.y)).toBeLessThan(0)
    expect(hit.material).toBe('soil')
  }),
)

test('overlaps agrees with the distance to land (seed 11)', () =>
  check(anyPoint, fc.integer({ min: 1, max: 60 }), (p, radius) => {
    const reach = depthInRings(rings, p) + radius
    fc.pre(Math.abs(reach) > 0.3)
    expect(terrain.overlaps(circle(p, radius))).toBe(reach > 0)
  }))

test('seams are invisible to queries', () => {
  const flat = Terrain.fromPolygons([rectangle(0, 100, 400, 300)], { width: 400, height: 300 })
  const surface = { point: { x: expect.closeTo(128), y: expect.closeTo(100) }, normal: { x: 0, y: -1 } }
  expect(flat.raycast([128, 0], [0, 1])).toMatchObject(surface)
  expect(flat.raycast([118, 90], [1, 1])).toMatchObject(surface)
  expect(flat.raycast([138, 90], [-1, 1])).toMatchObject(surface)
  expect(flat.nearestSurface([128, 128])).toMatchObject({ ...surface, distance: 28 })
  expect([flat.isSolid([128, 128]), flat.overlaps(box([128, 90], 50, 20))]).toEqual([true, false])
  expect(flat.sweep([10, 94], [390, 94], 5)).toBeNull()
})

test('a carve that ends on a seam bares a wall in the next chunk', () => {
  const flat = Terrain.fromPolygons([rectangle(0, 0, 256, 128)], { width: 256, height: 128 })
  flat.carve(box([108, 50], 40, 40))
  expect(flat.sweep([100, 50], [200, 50], 3)).toMatchObject({ point: { x: 128, y: 50 }, normal: { x: -1, y: 0 } })
  expect(flat.nearestSurface([129, 100]).distance).toBeGreaterThan(20)
})

test.for(['islands', 'caverns', 'hills'])(
  'spawnPoints on %s are spread out, with ground below and room above',
  (style) => {
    const level = Terrain.fromImage(generateMap({ seed: 8, width: 1200, height: 600, style }))
    const places = level.spawnPoints({ count: 8, radius: 10, seed: 1 })
    expect(places).toHaveLength(8)
    expect(level.spawnPoints({ count: 8, radius: 10, seed: 1 })).toEqual(places)
    expect(level.spawnPoints({ count: 8, radius: 10, seed: 2 })).not.toEqual(places)
    for (const { x, y } of places) {
      expect(level.sweep([x, y], [x, y - 19], 10)).toBeNull()
      expect(level.raycast([x, y], [0, 1]).distance).toBeLessThan(14)
      expect(places.filter((other) => Math.hypot(other.x - x, other.y - y) < 80)).toHaveLength(1)
    }
    expect(level.spawnPoints({ count: 3, radius: 900 })).toEqual([])
  },
)

test.for([0, 0.01, 3, 20])(
  'a sweep of radius %f leaves or slides along what it touches, but cannot enter it',
  (radius) => {
    const corners = [0, 40, 400, 188, 400, 300, 0, 300]
    const slope = Terrain.fromPolygons([[0, 2, 4, 6].map((i) => corners.slice(i, i + 2))], { width: 400, height: 300 })
    const along = { x: 100 / Math.hypot(100, 37), y: 37 / Math.hypot(100, 37) }
    for (let x = 60; x < 340; x += 1.37) {
      const { center, normal } = slope.sweep([x, 0], [x, 300], radius)
      const go = (way, far) => slope.sweep(center, [center.x + way.x * far, center.y + way.y * far], radius)
      expect([go(normal, 30), go(along, 40), go(along, -40)]).toEqual([null, null, null])
      expect(go(normal, -1).distance).toBeCloseTo(0, 6)
      if (radius === 0) expect(slope.raycast(center, normal)).toBeNull()
    }
  },
)

test('a bounce off any land is free (seed 11)', () =>
  check(anyPoint, anyPoint, (from, to) => {
    const hit = terrain.sweep(from, to, 3)
    fc.pre(hit?.distance > 0)
    const away = { x: hit.center.x + hit.normal.x, y: hit.center.y + hit.normal.y }
    const again = terrain.sweep(hit.center, away, 3)
    // In a gap it may meet the other side.
    if (again) expect(again.normal.x * hit.normal.x + again.normal.y * hit.normal.y).toBeLessThan(0)
  }))

test('nearestSurface with inside leads a buried point to air on the map', () => {
  const flat = Terrain.fromPolygons([rectangle(0, 100, 400, 300)], { width: 400, height: 300 })
  expect(flat.nearestSurface([5, 290]).point).toEqual({ x: 0, y: 290 })
  expect(flat.nearestSurface([5, 290], undefined, { inside: true })).toMatchObject({
    point: { x: 5, y: 100 },
    distance: 190,
  })
  expect(flat.nearestSurface([5, 290], 100, { inside: true })).toBeNull()
  expect(() => flat.nearestSurface([5, 290], 9, { inside: 1 })).toThrow(/inside/)
})
