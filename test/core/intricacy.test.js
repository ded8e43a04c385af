import { box, circle, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import * as second from 'clipper2-ts'
import { figureRegion } from '../../src/core/edit/figureRegion.js'
import { cleanCut } from '../../src/core/geometry/cleanCut.js'
import { segmentDistance } from '../../src/core/geometry/point.js'
import { difference, evenOdd, union } from '../../src/core/geometry/clip.js'
import { reworkRegion } from '../../src/core/geometry/rework.js'
import { forEachEdge, regionArea, regionBounds, ringPoints } from '../../src/core/geometry/ring.js'
import { sweepAreas } from '../../src/core/geometry/sweepAreas.js'
import { chunksOf } from '../support/chunks.js'
import { terrainError } from '../support/errors.js'
import { comb, solidLand } from '../support/intricate.js'
import { depthIn } from '../support/oracle.js'
import { anyShape, randomFrom } from '../support/scenes.js'
import { falseWalls, ringFaults } from '../support/wallOracle.js'

test.for([1, 2, 3, 4])('clipping in a window agrees with clipper2-ts on the whole (seed %i)', (seed) => {
  const random = randomFrom(seed)
  const blank = Terrain.fromPolygons([], { width: 128, height: 128 })
  const paths = (region) => region.map((ring) => ringPoints(ring))
  let region = chunksOf(solidLand(128, 128).model.state.land)[0].land
  for (let i = 0; i < 400; i++) {
    const shape = figureRegion(
      blank.carve(anyShape(random, blank, 12, seed % 2 ? 0 : 2)).edit.figure,
      blank.model.state.land,
    )
    if (shape.length === 0) continue
    const [ours, theirs] = i % 3 ? [difference, second.difference] : [union, second.union]
    const expected = theirs(paths(region), paths(shape), second.FillRule.NonZero)
    region = reworkRegion(region, regionBounds(shape), (part) => ours(part, shape))
    const apart = second.xor(paths(region), expected, second.FillRule.NonZero)
    expect(Math.abs(regionArea(region) - second.areaPaths(expected)) / 256 ** 2).toBeLessThan(0.5)
    expect(second.areaPaths(apart) / 256 ** 2).toBeLessThan(1)
  }
})

test.for([1, 2, 3, 4])(
  'a clean cut agrees with clipper2-ts, keeps every mark, and is seldom in doubt (seed %i)',
  (seed) => {
    const random = randomFrom(seed)
    const blank = Terrain.fromPolygons([], { width: 128, height: 128 })
    const paths = (region) => region.map((ring) => ringPoints(ring))
    const terrain = solidLand(128, 128)
    let [tried, clean] = [0, 0]
    for (let i = 0; i < 600; i++) {
      const shape = anyShape(random, blank, seed > 2 ? 30 : 10, seed % 2 || i % 3 ? 0 : 2)
      const [cutter, ...more] = figureRegion(blank.carve(shape).edit.figure, blank.model.state.land)
      const { land } = chunksOf(terrain.model.state.land)[0]
      terrain[i % 2 ? 'carve' : 'fill'](shape)
      if (!cutter || more.length > 0) continue
      tried++
      const numbers = land.map((ring) => Uint8Array.from({ length: ring.length / 2 }, (_, edge) => edge % 200))
      const cut = cleanCut(land, numbers, cutter, 255)
      if (!cut) continue
      clean++
      const rings = [...cut.kept.rings, ...cut.made.rings]
      const expected = second.difference(paths(land), paths([cutter]), second.FillRule.NonZero)
      expect(Math.abs(regionArea(rings) - second.areaPaths(expected)) / 256 ** 2).toBeLessThan(0.5)
      expect(second.areaPaths(second.xor(paths(rings), expected, second.FillRule.NonZero)) / 256 ** 2).toBeLessThan(1)
      forEachEdge(cut.made.rings, (ax, ay, bx, by, edge, ring) => {
        const mark = cut.made.marks[ring][edge]
        let gap = Infinity
        forEachEdge(mark === 255 ? [cutter] : land, (cx, cy, dx, dy, number) => {
          if (mark === 255 || number % 200 === mark)
            gap = Math.min(gap, segmentDistance((ax + bx) / 2, (ay + by) / 2, cx, cy, dx, dy))
        })
        if (gap > 1) expect(gap).toBeLessThanOrEqual(1)
      })
    }
    expect(clean / tried).toBeGreaterThan(0.8)
  },
)

test.for(['stay', 'detach'])("a chunk takes 1,500 small holes, each once, with '%s' (seed 1)", (islands) => {
  const random = randomFrom(1)
  const terrain = solidLand(256, 256, { islands })
  const holes = Array.from({ length: 1500 }, () => circle([random(0, 128), random(0, 128)], random(1, 2.5)))
  let [gone, repeated] = [0, 0]
  for (const hole of holes) {
    const change = terrain.carve(hole)
    gone += change.islands.reduce((sum, { area }) => sum + area, change.area)
    repeated += terrain.carve(hole).area
  }
  expect(terrain.area + gone + repeated).toBeCloseTo(256 * 256, 4)
  expect(repeated / holes.length).toBeLessThan(0.002)
  expect([ringFaults(terrain), falseWalls(terrain, 0.5).length < 10]).toEqual([[], true])
  for (let i = 0; i < 2000; i++) {
    const p = { x: random(0, 130), y: random(0, 130) }
    const depth = holes.reduce((deepest, hole) => Math.max(deepest, depthIn(hole, p)), -Infinity)
    if (depth > 0.5) expect(terrain.isSolid(p)).toBe(false)
    if (depth < -1.2 && islands === 'stay') expect(terrain.isSolid(p)).toBe(true)
  }
})

test('crossed combs free each of their islands, which holds only the chunks around it', () => {
  const terrain = solidLand(16384, 8192, { islands: 'detach' })
  let held = 0
  terrain.model.transitions.subscribe(({ islands }) =>
    islands.forEach((land) => (held = Math.max(held, chunksOf(land).length))),
  )
  terrain.carve(comb([600, 500], 1020, false))
  const { islands } = terrain.carve(comb([600, 500], 1020, true))
  expect([islands.length, new Set(islands.map(({ area }) => area))]).toEqual([127 * 127, new Set([16])])
  expect(held).toBeLessThanOrEqual(4)
})

test.for(['carve', 'fill'])('crossed combs in one chunk are refused as a %s, and nothing changes', (kind) => {
  const terrain = kind === 'carve' ? solidLand(256, 256) : Terrain.fromPolygons([], { width: 256, height: 256 })
  terrain[kind](comb([2, 2], 124, false))
  const checksum = terrain.checksum()
  expect(() => terrain[kind](comb([2, 2], 124, true))).toThrow(terrainError('limit-exceeded', /one chunk.*16384/))
  expect(terrain.checksum()).toBe(checksum)
})

test('a chunk refuses to grow past its limit, and can still be made simpler', () => {
  const terrain = Terrain.fromPolygons([], { width: 256, height: 256 })
  terrain.fill(comb([2, 2], 124, false))
  const grow = () => {
    for (let y = 3; y < 126; y++) terrain.fill(box([64, y], 124, 0.4), { material: 'ice' })
  }
  expect(grow).toThrow(terrainError('limit-exceeded', /vertices in one 128 px chunk.*60000/))
  expect(terrain.carve(circle([64, 64], 30)).area).toBeGreaterThan(100)
})

test.for([1, 2])('a sweep finds the areas that clipper2-ts cuts out, also where edges coincide (seed %i)', (seed) => {
  const random = randomFrom(seed)
  const { NonZero } = second.FillRule
  const paths = (region) => region.map((ring) => ringPoints(ring))
  // On the coarse grid, many edges and corners meet. It lies far out, where there are fewer bits to spare.
  const [step, origin] = seed === 1 ? [1, 0] : [4096, 2 ** 30]
  const coordinate = () => step * Math.floor(random(0, 32768 / step))
  const anyRegion = () => evenOdd([Array.from({ length: 2 * Math.floor(random(3, 9)) }, coordinate)])
  const moved = (regions) => regions.map((region) => region.map((ring) => ring.map((value) => value + origin)))
  for (let i = 0; i < 200; i++) {
    const [masks, layers] = [2, 3].map((length) => Array.from({ length }, anyRegion))
    const found = sweepAreas(moved(masks), moved(layers))
    let rest = second.intersect(paths(masks[0]), paths(masks[1]), NonZero)
    for (const [layer, region] of [...layers.entries()].reverse()) {
      const covered = second.areaPaths(second.intersect(rest, paths(region), NonZero))
      expect(Math.abs(found[layer + 1] - covered) / 256 ** 2).toBeLessThan(1)
      rest = second.difference(rest, paths(region), NonZero)
    }
    expect(Math.abs(found[0] - second.areaPaths(rest)) / 256 ** 2).toBeLessThan(1)
  }
})
