import { readFileSync } from 'node:fs'
import {
  box,
  capsule,
  circle,
  decodeEdit,
  encodeEdit,
  generateMap,
  stamp,
  Terrain,
} from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { contains } from '../../src/core/geometry/ring.js'
import { chunksOf } from '../support/chunks.js'
import { terrainError } from '../support/errors.js'
import { areaOf, depthIn, materialAfter } from '../support/oracle.js'
import { anyShape, imageOf, MATERIALS, randomFrom, rectangle, silhouette } from '../support/scenes.js'
import { falseWalls } from '../support/wallOracle.js'

const SIZE = { width: 300, height: 280 }
const ground = () => Terrain.fromPolygons([rectangle(0, 128, 300, 280)], { ...SIZE, materials: MATERIALS })
const vertices = (terrain) => terrain.outlines().flat().length

const seeds = Array.from({ length: 40 }, (_, seed) => seed)

test.for(seeds)('carves and fills over several materials agree with brute force (seed %i)', (seed) => {
  const random = randomFrom(seed)
  const pick = (...choices) => choices[Math.floor(random(0, choices.length))]
  const terrain = ground()
  const edits = []
  for (let i = 0; i < 60; i++) {
    const shape = anyShape(random, SIZE, 60, seed % 2 ? 16 : 0)
    const edit =
      random() < 0.5
        ? { shape, power: pick(0.5, 1, 2) }
        : { shape, fill: pick('soil', 'ice', 'steel', 'rock'), over: pick('air', 'land', 'all') }
    const before = terrain.area
    const change = edit.fill
      ? terrain.fill(shape, { material: edit.fill, over: edit.over })
      : terrain.carve(shape, edit)
    expect(Math.abs(terrain.area - before)).toBeCloseTo(Math.abs(change.area), 6)
    if (!edit.fill) expect(change.byMaterial.rock).toBe(0)
    edits.push(edit)
  }
  const wrong = []
  for (let i = 0; i < 1500; i++) {
    const p = { x: random(0, 300), y: random(0, 280) }
    const expected = materialAfter(p.y > 128 ? 'soil' : null, edits, p, 1)
    if (expected !== undefined && terrain.materialAt(p) !== expected) wrong.push([p, expected])
  }
  expect(wrong).toEqual([])
  expect(Math.abs(areaOf(terrain.outlines()) - terrain.area)).toBeLessThan(10)
  expect(Terrain.load(terrain.save()).checksum()).toBe(terrain.checksum())
})

test('a mask gives materials, air and, under other colours, what the image has', () => {
  const colors = [
    [0, 0, 0, 255],
    [255, 255, 255, 255],
    [255, 0, 0, 255],
    [0, 0, 255, 255],
    [0, 255, 0, 255],
    [1, 2, 3, 255],
    [9, 9, 9, 255],
    [0, 0, 0, 0],
  ]
  const mask = imageOf(400, 100, (x, y) => (y < 20 ? colors[7] : colors[Math.floor(x / 50)]))
  const terrain = Terrain.fromImage(
    silhouette(400, 100, (x, y) => y < 80),
    { mask, format: 'hedgewars', materials: { gold: { maskColor: '#010203', hardness: 3 } } },
  )
  const row = (read) => colors.map((_, i) => read(25 + 50 * i))
  expect(row((x) => terrain.materialAt([x, 50]))).toEqual([
    'soil',
    'object',
    'rock',
    'ice',
    'rubber',
    'gold',
    'soil',
    null,
  ])
  expect(row((x) => terrain.raycast([x, 0], [0, 1])?.material ?? null)).toEqual(row((x) => terrain.materialAt([x, 50])))
  expect(row((x) => terrain.sweep([x, 0], [x, 99], 4)?.material ?? null)).toEqual(
    row((x) => terrain.materialAt([x, 50])),
  )
  expect([terrain.materialAt([25, 90]), terrain.materialAt([325, 90])]).toEqual(['soil', null])

  const everything = box([200, 50], 900, 900)
  const about = (area) => expect.closeTo(area, -2)
  expect(terrain.carve(everything).byMaterial).toEqual({
    soil: about(7000),
    object: about(4000),
    ice: about(4000),
    rubber: about(4000),
    rock: 0,
    gold: 0,
  })
  expect(terrain.carve(everything, { power: 3 }).byMaterial.gold).toEqual(about(4000))
  expect(terrain.outlines()).toHaveLength(1)
})

test('a girder set into a slope at any angle leaves no gap and no buried wall', () => {
  for (let angle = 0; angle < Math.PI; angle += Math.PI / 90) {
    const terrain = Terrain.fromPolygons(
      [
        [
          [0, 80],
          [300, 193],
          [300, 280],
          [0, 280],
        ],
      ],
      SIZE,
    )
    terrain.fill(box([128, 128], 120, 14, angle), { material: 'rock' })
    expect(terrain.outlines()).toHaveLength(1)
    expect(falseWalls(terrain, 0.5)).toEqual([])
    terrain.fill(box([128, 128], 120, 14, angle + 0.5), { material: 'rock' })
    terrain.carve(circle([128, 128], 400))
    expect(falseWalls(terrain, 3)).toEqual([])
  }
})

test('a crater can be filled exactly, and repeating a fill is no change', () => {
  const terrain = ground()
  const shape = circle([131.3, 200.2], 50)
  terrain.carve(shape)
  terrain.fill(shape)
  expect(terrain.outlines().map((ring) => ring.length)).toEqual([4])
  for (const over of ['air', 'land', 'all']) {
    terrain.fill(box([100, 130], 90, 30, 0.3), { material: 'ice', over })
    expect(terrain.fill(box([100, 130], 90, 30, 0.3), { material: 'ice', over }).bounds).toBeNull()
  }
})

test('replacing rock leaves no hairline of it behind', () => {
  for (let angle = 0; angle < 1.6; angle += 0.05) {
    const terrain = ground()
    terrain.fill(box([128, 190], 90, 40, angle), { material: 'rock', over: 'all' })
    terrain.fill(box([128, 190], 90, 40, angle), { over: 'land' })
    terrain.carve(circle([128, 190], 400))
    expect(terrain.outlines()).toEqual([])
  }
})

test('a stamp is its sprite: placed, scaled and turned', () => {
  const ell = silhouette(40, 40, (x, y) => x < 10 || y >= 30)
  const terrain = Terrain.fromPolygons([], SIZE)
  expect(terrain.fill(stamp(ell, [128, 128], { width: 80, angle: Math.PI / 2 })).area).toBeCloseTo(2800, -1)
  expect(
    [
      [95, 95],
      [160, 95],
      [95, 160],
      [160, 160],
    ].map((p) => terrain.isSolid(p)),
  ).toEqual([true, true, true, false])
  expect(terrain.overlaps(stamp(ell, [130, 130]))).toBe(false)
  expect(terrain.overlaps(stamp(ell, [125, 130]))).toBe(true)
})

test.for([
  [
    'a winding tunnel in steps of 1 px',
    (i) => ({ x: 520 + (470 - i / 32) * Math.cos(i / 330), y: 520 + (470 - i / 32) * Math.sin(i / 330) }),
  ],
  ['a wave in steps of 0.1 px', (i) => ({ x: 30 + i / 11, y: 500 + 90 * Math.sin(i / 1300) })],
  ['a scribble that crosses itself', (i) => ({ x: 520 + 400 * Math.sin(i / 310), y: 520 + 400 * Math.sin(i / 437) })],
])('10,000 drill steps stay within twice the vertices of the traced tunnel: %s', ([, path]) => {
  const size = 1040
  const terrain = Terrain.fromPolygons([rectangle(0, 0, size, size)], { width: size, height: size })
  const depth = new Float32Array(size * size).fill(-9)
  for (let i = 0; i < 10_000; i++) {
    const step = capsule(path(i), path(i + 1), 10)
    terrain.carve(step)
    for (let y = Math.floor(step.from.y) - 14; y < step.from.y + 14; y++) {
      for (let x = Math.floor(step.from.x) - 14; x < step.from.x + 14; x++) {
        depth[y * size + x] = Math.max(depth[y * size + x], depthIn(step, { x: x + 0.5, y: y + 0.5 }))
      }
    }
  }
  const traced = Terrain.fromImage(imageOf(size, size, (x, y) => [0, 0, 0, 255 * (0.5 - depth[y * size + x])]))
  expect(vertices(terrain) / vertices(traced)).toBeLessThanOrEqual(2)
  expect(
    depth.some(
      (d, i) => Math.abs(d) > 0.75 && terrain.isSolid([(i % size) + 0.5, Math.floor(i / size) + 0.5]) !== d < 0,
    ),
  ).toBe(false)
  expect(terrain.outlines().filter((ring) => Math.abs(areaOf([ring])) < 4)).toEqual([])
})

test.for([100, 128])('a speck left between cuts at x = %i goes with them', (x) => {
  const terrain = ground()
  terrain.carve({
    type: 'polygon',
    outline: rectangle(x - 20, 180, x + 20, 220),
    holes: [rectangle(x - 0.8, 200, x + 0.8, 201)],
  })
  expect(terrain.outlines()).toHaveLength(2)
})

test('generateMap gives other land for another seed or style, and other art for another theme', () => {
  const size = { width: 400, height: 200 }
  const land = (options) => Terrain.fromImage(generateMap({ seed: 1, ...size, ...options }))
  const variants = [{}, { seed: 2 }, { seed: 'a' }, { style: 'hills' }, { style: 'caverns' }].map(land)
  expect(new Set(variants.map((terrain) => terrain.checksum())).size).toBe(5)
  for (const { area } of variants) expect(area / 80_000).toSatisfy((share) => share > 0.15 && share < 0.8)
  const soil = (theme) =>
    generateMap({ seed: 1, ...size, style: 'hills', theme })
      .data.slice(-4)
      .join()
  expect(new Set(['meadow', 'snow', 'desert', 'alien'].map(soil)).size).toBe(4)
})

test('generateMap can leave out the plants, and keeps the same ground', () => {
  const land = (plants) => Terrain.fromImage(generateMap({ seed: 1, width: 900, height: 500, style: 'hills', plants }))
  const [bare, planted] = [land(false), land(true)]
  expect(planted.area - bare.area).toSatisfy((area) => area > 100 && area < bare.area / 20)
})

test('rock that is filled over leaves nothing behind (seed 1)', () => {
  const random = randomFrom(1)
  for (let i = 0; i < 150; i++) {
    const terrain = Terrain.fromPolygons([], { ...SIZE, islands: i % 2 ? 'detach' : 'stay' })
    const near = () => anyShape(random, { width: 50, height: 50 }, 40)
    const shapes =
      i === 0 ? [circle([60, 60], 20), circle([80, 65], 20)] : [near(), near(), circle([random(20, 128), 40], 30)]
    for (const material of ['rock', 'soil']) for (const shape of shapes) terrain.fill(shape, { material, over: 'all' })
    terrain.carve(circle([70, 60], 400))
    expect(terrain.area, `case ${i}`).toBe(0)
  }
})

test('rock that cannot be seen holds nothing up, and goes from an old save', () => {
  const terrain = Terrain.fromPolygons([rectangle(50, 55, 300, 70)], { ...SIZE, islands: 'detach' })
  for (const material of ['rock', 'soil']) {
    for (const center of [
      [60, 60],
      [80, 65],
    ])
      terrain.fill(circle(center, 20), { material, over: 'all' })
  }
  expect(terrain.carve(box([200, 60], 10, 60)).islands).toHaveLength(1)

  const old = Terrain.load(readFileSync(new URL('../fixtures/geometry-1/invisible-rock.save', import.meta.url)))
  expect(old.area).toBeGreaterThan(0)
  old.carve(circle([70, 60], 60))
  expect(old.area).toBe(0)
})

test('steel that was drilled out exactly leaves no hairline to stop a weaker blast', () => {
  const terrain = ground()
  terrain.fill(circle([100, 200], 20), { material: 'steel', over: 'land' })
  terrain.carve(circle([100, 200], 20), { power: 2 })
  terrain.carve(circle([115, 200], 25))
  expect(terrain.sweep([100, 200], [135, 200], 2)).toBeNull()
})

test.for(['red', '#f00', 'rgb(255 0 0)', '#ff000080', 'hsl(0 100% 50%)'])(
  '64 tiles of %s and blue keep their colours',
  (red) => {
    const terrain = Terrain.fromPolygons([], SIZE)
    const tiles = Array.from({ length: 64 }, (_, i) => [8 + 14 * (i % 8), 8 + 14 * (i >> 3), i % 2 ? 'blue' : red])
    for (const [x, y, paint] of tiles) terrain.fill(box([x, y], 10, 10), { paint })
    const { paints } = chunksOf(terrain.model.state.land)[0]
    const paintAt = (x, y) => paints.findLast(({ region }) => contains(region, x * 256, y * 256)).label.name
    expect(tiles.map(([x, y]) => [x, y, paintAt(x, y)])).toEqual(tiles)
  },
)

test.for(['currentColor', 'color-mix(in srgb, red, blue)', 'oklch(63% 0.26 29)', 'var(--ink)', 'rgb(1 2)'])(
  'the paint %s is refused by name',
  (paint) => {
    expect(() => ground().fill(circle([9, 9], 5), { paint })).toThrow(JSON.stringify(paint))
  },
)

test('half an emoji in a name is refused at once, and opens in an edit that was stored', () => {
  const half = 'gem 💎'.slice(0, -1)
  expect(() => Terrain.fromPolygons([], { ...SIZE, materials: { [half]: {} } })).toThrow(
    terrainError('invalid-argument', /half of an emoji/),
  )
  expect(() => ground().fill(circle([9, 9], 5), { paint: half })).toThrow(
    terrainError('invalid-argument', /paint.*half of an emoji/),
  )

  const terrain = Terrain.fromPolygons([], { ...SIZE, materials: { 'gem 💎': {} } })
  const { edit } = terrain.clone().fill(circle([9, 9], 5), { material: 'gem 💎' })
  expect(terrain.clone().apply(decodeEdit(encodeEdit(edit))).area).toBeGreaterThan(70)
  expect(terrain.apply(JSON.parse(JSON.stringify({ ...edit, paint: half }))).area).toBeGreaterThan(70)
})
