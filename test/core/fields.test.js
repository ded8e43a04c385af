import { circle, fieldTerrain, noise, Terrain } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { edgesOf, materialAfter } from '../support/oracle.js'
import { anyShape, randomFrom } from '../support/scenes.js'
import { falseWalls, ringFaults } from '../support/wallOracle.js'

const SIZE = { width: 500, height: 300 }
const MATERIALS = { stone: {}, gold: {}, steel: { hardness: 2 } }

function world(seed) {
  const [hills, holes, ore] = [noise(seed, { octaves: 2 }), noise(seed + 100), noise(seed + 200)]
  return {
    field: (x, y) => y - 100 - 70 * hills(x / 150, y / 200),
    caves: (x, y) => holes(x / 90, y / 60) - 0.3,
    veins: { stone: (x, y) => y - 180 + x / 9, gold: (x, y) => ore(x / 50, y / 50) - 0.3 },
  }
}

function truth({ field, caves, veins }, x, y) {
  if (field(x, y) <= 0 || caves(x, y) > 0) return null
  return Object.keys(veins).findLast((name) => veins[name](x, y) > 0) ?? 'soil'
}

/** What the functions say everywhere within `reach` of a point, or undefined if that is not one thing. */
function truthAround(fields, { x, y }, reach) {
  const steps = [-1, -0.5, 0, 0.5, 1]
  const all = new Set(steps.flatMap((i) => steps.map((j) => truth(fields, x + i * reach, y + j * reach))))
  return all.size === 1 ? [...all][0] : undefined
}

const terrainOf = ({ field, ...fields }, options) =>
  fieldTerrain(field, { ...SIZE, ...fields, materials: MATERIALS, ...options })

describe('fieldTerrain', () => {
  test.for([1, 2.5, 4, 5, 16])('with cells of %d px, it agrees with its fields, and has whole walls', (cellSize) => {
    for (let seed = 1; seed <= 4; seed++) {
      const [fields, random] = [world(seed), randomFrom(seed)]
      const terrain = terrainOf(fields, { cellSize })
      const points = Array.from({ length: 1500 }, () => ({ x: random(0, 500), y: random(0, 300) }))
      const clear = points.filter((point) => truthAround(fields, point, cellSize) !== undefined)
      expect(clear.length).toBeGreaterThan(200)
      expect(clear.filter((point) => terrain.materialAt(point) !== truth(fields, point.x, point.y))).toEqual([])
      expect([ringFaults(terrain), falseWalls(terrain, 1)]).toEqual([[], []])
    }
  })

  test('the edge lies between samples: a disc is round to a fifth of a pixel, whatever the scale of its cave', () => {
    const distance = (x, y) => Math.hypot(x - 251.3, y - 140.7)
    const caves = (x, y) => (50 - distance(x, y)) / 1e6
    const rings = fieldTerrain((x, y) => 120 - distance(x, y), { ...SIZE, caves }).outlines()
    expect(rings).toHaveLength(2)
    const middles = edgesOf(rings).map(([a, b]) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }))
    const errors = [...rings.flat(), ...middles].map(({ x, y }) => Math.abs(Math.abs(distance(x, y) - 85) - 35))
    expect(Math.max(...errors)).toBeLessThan(0.2)
  })

  test.for([0, 100, 101.5, 128, 256, 300])('a level field at y = %d gives exactly one rectangle', (top) => {
    const terrain = fieldTerrain((x, y) => y - top, SIZE)
    expect(terrain.area).toBe(500 * (300 - top))
    expect(terrain.outlines().map((ring) => ring.length)).toEqual(top < 300 ? [4] : [])
  })

  test('values that are rough, tiny or exactly 0 still give whole walls, that carves can work on (seeds 1 to 30)', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const random = randomFrom(seed)
      const choices = [-1, 0, 1, 1e-9, -1e-9, 0.02, -0.02, 1e300, -1e300]
      const values = Array.from({ length: 4000 }, () => choices[Math.floor(random(0, seed % 2 ? 9 : 3))])
      const field = (x, y) => values[Math.ceil(x / 8) + 50 * Math.ceil(y / 8)]
      const terrain = fieldTerrain(field, { width: 260, height: 140, cellSize: 8 })
      expect(ringFaults(terrain), `seed ${seed}`).toEqual([])
      terrain.carve(circle([128, 100], 40))
      expect([ringFaults(terrain), terrain.overlaps(circle([128, 100], 39))], `seed ${seed}`).toEqual([[], false])
    }
  })

  test.for([1, 2, 3])('fills and carves leave the veins beside them as they were, also in a save (seed %d)', (seed) => {
    const [fields, random] = [world(seed), randomFrom(seed)]
    let terrain = terrainOf(fields)
    const edits = Array.from({ length: 24 }, (_, i) => {
      const [shape, fill] = [anyShape(random, SIZE, 25), ['stone', 'gold', 'soil', undefined][i % 4]]
      if (fill) terrain.fill(shape, { material: fill, over: 'all' })
      else terrain.carve(shape)
      if (i === 9) terrain = Terrain.load(terrain.save())
      return { shape, fill, over: 'all', power: 1 }
    })
    const points = Array.from({ length: 3000 }, () => ({ x: random(0, 500), y: random(0, 300) }))
    const wrong = points.filter((point) => {
      const expected = materialAfter(truthAround(fields, point, 4), edits, point)
      return expected !== undefined && expected !== terrain.materialAt(point)
    })
    expect(wrong).toEqual([])
    expect(Terrain.load(terrain.save()).save()).toEqual(terrain.save())
  })

  test('it names what is wrong', () => {
    const ground = (x, y) => y - 100
    for (const [field, options, code, message] of [
      [(x, y) => (x === 8 && y === 132 ? NaN : 1), {}, 'invalid-argument', /field\(8, 132\).*NaN/],
      [(x, y) => y > 100, {}, 'invalid-argument', /field\(0, 0\).*false/],
      [ground, { caves: () => {} }, 'invalid-argument', /caves\(0, 0\).*undefined/],
      [ground, { veins: { ice: () => Infinity } }, 'invalid-argument', /veins.ice\(0, 0\)/],
      [ground, { veins: { gold: ground } }, 'unknown-material', /veins.*"gold"/],
      [ground, { veins: { ice: 3 } }, 'invalid-argument', /veins.ice must be a function/],
      [ground, { cellSize: 0 }, 'invalid-argument', /cellSize/],
      [ground, { width: 1e6 }, 'limit-exceeded', /1000000×300/],
      [[], {}, 'invalid-argument', /field must be a function/],
    ]) {
      expect(() => fieldTerrain(field, { ...SIZE, ...options })).toThrow(terrainError(code, message))
    }
  })
})

describe('noise', () => {
  const line = (read, step = 0.01) => Array.from({ length: 40_000 }, (_, i) => read((i - 20_000) * step, 0))

  test('it fills −1 to 1, smoothly, with features about 1 wide', () => {
    const values = line(noise(1))
    expect([Math.min(...values), Math.max(...values)].map((end) => Math.abs(end) > 0.9 && Math.abs(end) <= 1)).toEqual([
      true,
      true,
    ])
    expect(Math.max(...values.slice(1).map((value, i) => Math.abs(value - values[i])))).toBeLessThan(0.06)
    const crossings = values.slice(1).filter((value, i) => value > 0 !== values[i] > 0).length
    expect(400 / crossings).toBeCloseTo(1, 0.7)
  })

  test('seeds differ, also at the origin, and octaves add detail within the range', () => {
    expect(new Set([0, 1, 2, 1.5, -1, 'a', 'b'].map((seed) => noise(seed)(0, 0))).size).toBe(7)
    const turns = (values) => values.filter((value, i) => value > values[i - 1] && value > values[i + 1]).length
    const rough = line(noise(1, { octaves: 4 }))
    expect(turns(rough)).toBeGreaterThan(3 * turns(line(noise(1))))
    expect(Math.max(...rough.map(Math.abs))).toBeLessThanOrEqual(1)
    expect(() => noise()).toThrow(terrainError('invalid-argument', /seed/))
    expect(() => noise(1, { octaves: 0 })).toThrow(terrainError('invalid-argument', /octaves/))
  })

  test('its bits never change, because the saves of endless maps depend on them', () => {
    expect([noise(1)(0.3, 7), noise('cave', { octaves: 3 })(-4e4, 1e6)]).toMatchInlineSnapshot(`
      [
        0.6038615550980903,
        -0.3272480836797097,
      ]
    `)
  })
})
