import { box, capsule, circle, mapSpace, polygon, Terrain } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { difference } from '../../src/core/geometry/clip.js'
import { regionArea } from '../../src/core/geometry/ring.js'
import { cosSin } from '../../src/core/geometry/trig.js'
import { terrainError } from '../support/errors.js'
import { areaOf } from '../support/oracle.js'
import { imageOf, randomFrom, rectangle, silhouette } from '../support/scenes.js'

const ground = () => Terrain.fromPolygons([rectangle(0, 100, 400, 300)], { width: 400, height: 300 })

describe('tracing', () => {
  test('an anti-aliased disc is traced to a fraction of a pixel, with few vertices', () => {
    const alpha = (x, y) => 255 * (0.5 + 100 - Math.hypot(x + 0.5 - 140.3, y + 0.5 - 130.7))
    const [ring, ...others] = Terrain.fromImage(imageOf(300, 300, (x, y) => [0, 0, 0, alpha(x, y)])).outlines()
    expect(others).toEqual([])
    expect(ring.length).toBeLessThan(90)
    for (const { x, y } of ring) expect(Math.abs(Math.hypot(x - 140.3, y - 130.7) - 100)).toBeLessThan(0.25)
  })

  test.for([
    ['level', (x, y) => y === 50],
    ['upright', (x) => x === 50],
    ['before a seam', (x, y) => y === 127],
    ['after a seam', (x) => x === 128],
    ['diagonal through chunk corners', (x, y) => x === y],
    ['diagonal', (x, y) => x + y === 290],
    ['shallow', (x, y) => y === 100 + Math.floor(x / 7)],
  ])('a one-pixel rope survives in one piece: %s', ([, onRope]) => {
    const terrain = Terrain.fromImage(silhouette(300, 300, onRope))
    expect(terrain.outlines()).toHaveLength(1)
    for (let y = 0; y < 300; y++) {
      for (let x = 0; x < 300; x++)
        if (onRope(x, y)) expect(terrain.overlaps(circle([x + 0.5, y + 0.5], 0.4))).toBe(true)
    }
  })

  test('a rope that is barely opaque enough survives too', () => {
    const terrain = Terrain.fromImage(imageOf(200, 20, (x, y) => [0, 0, 0, y === 9 ? 130 : 0]))
    expect(terrain.area).toBeGreaterThan(190)
  })

  test.for([127, 128, 129])('level ground at y = %i is one flat edge', (top) => {
    expect(Terrain.fromImage(silhouette(400, 200, (x, y) => y >= top)).outlines()[0]).toHaveLength(4)
  })

  test('no land is an empty terrain, and no transparency is all land', () => {
    const empty = Terrain.fromImage(silhouette(130, 1, () => false))
    expect([empty.area, empty.outlines(), empty.nearestSurface([1, 1]), empty.raycast([0, 0], [1, 1])]).toEqual([
      0,
      [],
      null,
      null,
    ])
    expect(empty.carve(circle([5, 5], 9)).bounds).toBeNull()
    expect(Terrain.fromImage(silhouette(129, 3, () => true)).area).toBe(129 * 3)
  })

  test('alphaThreshold decides what is land', () => {
    const faint = imageOf(10, 10, () => [0, 0, 0, 100])
    expect([Terrain.fromImage(faint).area, Terrain.fromImage(faint, { alphaThreshold: 100 }).area]).toEqual([0, 100])
  })

  test('an image of noise is refused against a stated limit', () => {
    const random = randomFrom(1)
    expect(() => Terrain.fromImage(silhouette(2048, 1024, () => random() < 0.5))).toThrow(
      terrainError('limit-exceeded', /500000/),
    )
  })
})

describe('carving', () => {
  test('the triangle pair that unguarded clipper2-js gets wrong', () => {
    expect(regionArea(difference([[89, 24, 19, 86, 82, 7]], [[82, 7, 41, 59, 7, 91]]))).toBeCloseTo(790, -1)
  })

  test.for([
    [circle([200, 200], 40), Math.PI * 1600],
    [capsule([100, 180], [160, 260], 20), Math.PI * 400 + 4000],
    [box([128, 200], 60, 30, 1), 1800],
    [
      polygon(rectangle(100, 150, 200, 250).reverse(), [rectangle(120, 170, 140, 190), rectangle(130, 170, 150, 190)]),
      9400,
    ],
  ])('removes the area of its shape: %#', ([shape, area]) => {
    const terrain = ground()
    const change = terrain.carve(shape)
    expect(change.area / area).toBeCloseTo(1, 3)
    expect(change).toMatchObject({
      kind: 'carve',
      origin: 'local',
      islands: [],
      byMaterial: { soil: change.area, rock: 0 },
    })
    expect(terrain.area).toBe(terrain.initialArea - change.area)
    expect(areaOf(terrain.outlines())).toBeCloseTo(terrain.area, 0)
    expect(terrain.carve(shape).bounds).toBeNull()
  })

  test('a miss changes nothing and tells nobody; a blast larger than the map takes it all', () => {
    const terrain = ground()
    const heard = []
    terrain.subscribe((change) => heard.push(change.area))
    for (const miss of [circle([50, 20], 10), circle([-1e8, 0], 5), circle([200, 200], 0)]) {
      expect(terrain.carve(miss)).toMatchObject({ area: 0, bounds: null })
    }
    terrain.carve(circle([0, 0], 1e9))
    expect(heard).toEqual([80_000])
  })

  test('subscribers hear nested edits in order, even when one of them throws', () => {
    const terrain = ground()
    const heard = []
    terrain.subscribe(({ bounds }) => {
      if (bounds.minX < 100) terrain.carve(circle([300, 200], 10))
      else throw new Error('mine')
    })
    terrain.subscribe(({ bounds }) => heard.push(Math.round(bounds.minX)))
    expect(() => terrain.carve(circle([50, 200], 10))).toThrow('mine')
    expect(heard).toEqual([40, 290])
  })

  test('reset goes back to construction, and a clone starts from the present', () => {
    const terrain = ground()
    terrain.carve(circle([200, 200], 40))
    const clone = terrain.clone()
    expect(terrain.reset()).toMatchObject({ kind: 'reset', edit: null })
    expect(terrain.checksum()).toBe(ground().checksum())
    expect(clone.reset().bounds).toBeNull()
    expect(clone.initialArea).toBeLessThan(terrain.initialArea)
  })

  test('an edit survives JSON', () => {
    const [a, b] = [ground(), ground()]
    const changes = [
      a.carve(circle([99.3, 200], 40), { power: Infinity }),
      a.fill(box([99, 200], 80, 9, 1), { paint: 'girder' }),
    ]
    for (const { edit } of changes) {
      expect(JSON.parse(JSON.stringify(edit))).toEqual(edit)
      b.apply(JSON.parse(JSON.stringify(edit)))
    }
    expect(b.checksum()).toBe(a.checksum())
  })
})

test('fromPolygons is even-odd, takes any winding and cuts off what leaves the map', () => {
  const rings = [rectangle(-50, -50, 350, 350), rectangle(50, 50, 250, 250), rectangle(100, 100, 200, 200).reverse()]
  const terrain = Terrain.fromPolygons(rings, { width: 300, height: 300 })
  expect(terrain.area).toBe(90_000 - 40_000 + 10_000)
  expect(terrain.outlines().map((ring) => ring.length)).toEqual([4, 4, 4])
})

test('mapSpace is centred with y up', () => {
  const space = mapSpace({ width: 640, height: 320, worldWidth: 10 })
  expect([space.toWorld([0, 0]), space.toMap({ x: 5, y: -2.5 })]).toEqual([
    { x: -5, y: 2.5 },
    { x: 640, y: 320 },
  ])
  expect([space.toMapLength(1), mapSpace({ width: 640, height: 320 }).toWorldLength(32)]).toEqual([64, 1])
})

test('cosSin agrees with Math', () => {
  for (let angle = -20; angle < 20; angle += 0.037) {
    expect(cosSin(angle)).toEqual([expect.closeTo(Math.cos(angle), 13), expect.closeTo(Math.sin(angle), 13)])
  }
})

const scribble = () => Array.from({ length: 500 }, (_, i) => [200 + 99 * Math.cos(i * 3), 200 + 99 * Math.sin(i * 3)])

test.for([
  ['invalid-argument', /center\.x.*NaN/, (t) => t.carve(circle([NaN, 0], 5))],
  ['invalid-argument', /radius.*-5/, (t) => t.carve({ type: 'circle', center: { x: 0, y: 0 }, radius: -5 })],
  [
    'invalid-argument',
    /outline.*3 points/,
    (t) =>
      t.carve(
        polygon([
          [0, 0],
          [9, 9],
        ]),
      ),
  ],
  ['invalid-argument', /shape/, (t) => t.carve(undefined)],
  ['invalid-argument', /power/, (t) => t.carve(circle([9, 200], 5), { power: NaN })],
  ['invalid-argument', /over/, (t) => t.fill(circle([9, 9], 5), { over: 'sea' })],
  ['invalid-argument', /direction/, (t) => t.raycast([0, 0], [0, 0])],
  ['invalid-argument', /point\.y/, (t) => t.isSolid([1])],
  ['invalid-argument', /edit/, (t) => t.apply(null)],
  ['invalid-argument', /data must hold/, () => Terrain.fromImage({ width: 2, height: 2, data: new Uint8Array(4) })],
  [
    'invalid-argument',
    /hardness/,
    () => Terrain.fromPolygons([], { width: 9, height: 9, materials: { a: { hardness: -1 } } }),
  ],
  ['limit-exceeded', /40000×10 px/, () => Terrain.fromImage({ width: 40_000, height: 10, data: new Uint8Array(0) })],
  ['limit-exceeded', /crosses itself/, (t) => t.carve(polygon(scribble()))],
  ['limit-exceeded', /from the map/, (t) => t.carve(circle([1e300, 0], 5))],
  ['unknown-material', /"soil".*"lava"/, (t) => t.fill(circle([9, 9], 5), { material: 'lava' })],
  [
    'unknown-format',
    /"liero"/,
    () =>
      Terrain.fromImage(
        silhouette(2, 2, () => true),
        { format: 'liero' },
      ),
  ],
  [
    'size-mismatch',
    /3×2.*2×2/,
    () =>
      Terrain.fromImage(
        silhouette(2, 2, () => true),
        { mask: silhouette(3, 2, () => true) },
      ),
  ],
])('bad input gives %s naming %s, and changes nothing', ([code, cause, act]) => {
  const terrain = ground()
  expect(() => act(terrain)).toThrow(terrainError(code, cause))
  expect(terrain.checksum()).toBe(ground().checksum())
  expect(terrain.carve(circle([200, 200], 9)).area).toBeGreaterThan(0)
})
