import { box, capsule, circle, findPath, generateMap, polygon, Terrain } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { chunkOf, keysTouching, mapBounds, withChunks } from '../../src/core/land/land.js'
import { terrainError } from '../support/errors.js'
import { checkFlights } from '../support/flights.js'
import { edgesOf, gapOf, legsOf } from '../support/pathOracle.js'
import { anyShape, MATERIALS, mixedEdit, randomFrom, rectangle } from '../support/scenes.js'

/** 800 by 400 px, with ground from y = 300. */
function field(...shapes) {
  const terrain = Terrain.fromPolygons([rectangle(0, 300, 800, 400)], { width: 800, height: 400, materials: MATERIALS })
  for (const [shape, material] of shapes)
    material === 'air' ? terrain.carve(shape) : terrain.fill(shape, { material, over: 'all' })
  return terrain
}
const actions = (path) => path && [...new Set(path.map(({ action }) => action))].sort().join()
const [LEFT, RIGHT] = [
  { x: 100, y: 250 },
  { x: 701, y: 250 },
]

describe('flying', () => {
  test.for([
    [1, 2],
    [2, 6],
    [3, 11],
    [4, 20],
  ])('in clutter is clear, complete and short (seed %d, radius %d)', ([seed, radius]) => {
    const random = randomFrom(seed)
    const terrain = Terrain.fromPolygons([], { width: 650, height: 421 })
    for (let i = 0; i < 200 / Math.sqrt(radius); i++) terrain.fill(anyShape(random, terrain, 45))
    const { found, worst } = checkFlights(terrain, radius, random, 4, 60)
    expect([found > 60, worst]).toEqual([true, expect.toSatisfy((value) => value <= 1.2)])
  })

  test('stays on the map, fits its height, and may start on the ground or in the sky', () => {
    expect(findPath(field([box([400, 200], 2, 400)]), LEFT, RIGHT, { radius: 8 })).toBe(null)
    const slot = field([box([400, 130], 40, 260)])
    expect([30, 45].map((height) => actions(findPath(slot, LEFT, RIGHT, { radius: 8, height })))).toEqual([
      'move',
      null,
    ])
    expect(findPath(slot, [100, 292.3], [700, -50], { radius: 8 }).at(-1)).toEqual({ x: 700, y: -50, action: 'move' })
    expect(findPath(slot, LEFT, [700, 295], { radius: 8 })).toBe(null)
  })

  test('digs where that is cheaper, and goes round what resists', () => {
    const terrain = field([box([400, 220], 60, 160)], [box([400, 290], 70, 130), 'steel'])
    const dig = (options) => findPath(terrain, LEFT, RIGHT, { radius: 10, ...options })
    expect([{}, { digCost: 1.1 }, { digCost: 9 }].map((options) => actions(dig(options)))).toEqual([
      'move',
      'dig,move',
      'move',
    ])
    const lowest = (power) =>
      Math.max(
        ...dig({ digCost: 1.1, power })
          .filter(({ action }) => action === 'dig')
          .map(({ y }) => y),
      )
    expect([lowest(1) < 216, lowest(2) > 235]).toEqual([true, true])
  })

  test.for([1, 2, 3])('has room once its digs are made, also to a buried end (seed %d)', (seed) => {
    const random = randomFrom(seed)
    const terrain = field()
    for (let i = 0; i < 50; i++)
      terrain.fill(anyShape(random, terrain, 60), { material: i % 3 ? 'soil' : 'rock', over: 'all' })
    let digs = 0
    for (let i = 0; i < 20; i++) {
      const [from, to] = [0, 1].map(() => ({ x: random(0, 800), y: random(0, 400) }))
      const path = findPath(terrain, from, to, { radius: 7, digCost: 3 })
      if (!path) continue
      const dug = terrain.clone()
      for (const [a, b] of legsOf(from, path)) if (b.action === 'dig' && ++digs) dug.carve(capsule(a, b, 7))
      const edges = edgesOf(dug)
      expect(Math.min(...legsOf(from, path).map((leg) => gapOf(leg, edges)))).toBeGreaterThan(6.5)
    }
    expect(digs).toBeGreaterThan(10)
  })
})

describe('walking', () => {
  const walk = (terrain, options, from = LEFT, to = RIGHT) =>
    findPath(terrain, from, to, { radius: 10, move: 'walk', ...options })

  test('drops both ends, and takes one leg over level ground', () => {
    expect(walk(field())).toEqual([{ x: 701, y: 289, action: 'move' }])
    expect(walk(field(), { height: 40 }, [100, 300], [100, 0])).toEqual([{ x: 100, y: 279, action: 'move' }])
    expect(walk(field([box([700, 350], 60, 120), 'air']))).toBe(null)
  })

  test('climbs slopes up to its limit, falls off ledges, and ducks nothing', () => {
    const hill = field([
      polygon([
        [300, 300],
        [400, 200],
        [400, 300],
      ]),
    ])
    expect([0.82, 0.75].map((maxSlope) => actions(walk(hill, { maxSlope })))).toEqual(['fall,move', null])
    expect(walk(hill, {}, RIGHT, LEFT)).toBe(null)
    const roof = field([box([400, 135], 100, 270)])
    expect([26, 32].map((height) => actions(walk(roof, { height })))).toEqual(['move', null])
  })

  test('jumps as high and as far as it can, and only if it must', () => {
    const wall = field([box([400, 300], 40, 160)])
    expect([undefined, 70, 100].map((jumpHeight) => actions(walk(wall, { jumpHeight })))).toEqual([
      null,
      null,
      expect.stringContaining('jump'),
    ])
    const chasm = field([box([400, 350], 160, 120), 'air'])
    expect([130, 190].map((jumpDistance) => actions(walk(chasm, { jumpDistance })))).toEqual([null, 'jump,move'])
    expect(actions(walk(field(), { jumpHeight: 100 }))).toBe('move')
  })

  test.for([200, 201, 202])('jumps out of a steep V at x = %d', (x) => {
    const pit = field([
      polygon([
        [x - 20, 300],
        [x, 360],
        [x + 20, 300],
      ]),
      'air',
    ])
    expect(walk(pit, { jumpHeight: 100 }, [x, 250])[0].action).toBe('jump')
  })

  test('tunnels through a wall, but not through rock, and down to a buried point', () => {
    const through = (material) => walk(field([box([400, 150], 90, 300), material]), { digCost: 3 })
    expect(actions(through('soil'))).toBe('dig,move')
    expect(walk(field([box([400, 200], 90, 400), 'rock']), { digCost: 3 })).toBe(null)
    expect(walk(field(), { digCost: 3 }, LEFT, [500, 370]).at(-1)).toEqual({ x: 500, y: 370, action: 'dig' })
    expect(walk(field(), { digCost: 3 }, [500, 350]).map(({ action }) => action)[0]).toBe('dig')
  })
})

test.for([
  { radius: 8 },
  { radius: 8, digCost: 4 },
  { radius: 8, move: 'walk', jumpHeight: 90 },
  { radius: 8, move: 'walk', jumpHeight: 90, digCost: 4 },
])('a graph that has followed edits and restores answers as a new one does: %o', (options) => {
  const terrain = Terrain.fromImage(generateMap({ seed: 3, width: 768, height: 384, style: 'hills' }), {
    materials: MATERIALS,
  })
  const [random, start] = [randomFrom(2), terrain.snapshot()]
  let found = 0
  for (let i = 0; i < 30; i++) {
    if (i === 20) terrain.restore(start)
    else mixedEdit(terrain, random)
    const [from, to] = terrain.spawnPoints({ count: 2, radius: 10, seed: i })
    const path = findPath(terrain, from, to, options)
    expect(path).toEqual(findPath(terrain.clone(), from, to, options))
    if (path) found++
  }
  expect(found).toBeGreaterThan(10)
})

test.for(['fly', 'walk'])('a search for a closed pocket reads little of a large map: %s', (move) => {
  const terrain = Terrain.fromPolygons([rectangle(0, 1800, 16384, 2048)], { width: 16384, height: 2048 })
  terrain.carve(circle([9000, 1920], 60))
  const read = new Set()
  const { state } = terrain.model
  const watched = (key) => new Proxy(chunkOf(state.land, key), { get: (chunk, name) => read.add(key) && chunk[name] })
  const keys = keysTouching(state.land, mapBounds(state.land))
  terrain.model.state = { ...state, land: withChunks(state.land, new Map(keys.map((key) => [key, watched(key)]))) }
  read.clear()
  expect(findPath(terrain, [3000, 1700], [9000, 1920], { radius: 10, move })).toBe(null)
  expect(read.size).toBeLessThan(keys.length / 8)
})

test.for([8, 16, 24])('a walker of radius %i climbs any ramp that is dug 2 px wider than it', (radius) => {
  for (const top of [450, 600, 750, 900]) {
    const terrain = Terrain.fromPolygons([rectangle(0, 200, 1024, 512)], { width: 1024, height: 512 })
    terrain.carve(capsule([100, 450], [top, 150], radius + 2))
    for (const share of [0.1, 0.35, 0.6]) {
      const from = [100 + (top - 100) * share, 450 - 300 * share]
      expect(findPath(terrain, from, [1000, 170], { radius, move: 'walk' }), `${top} ${share}`).not.toBe(null)
    }
  }
})

test('bad arguments are refused by name', () => {
  const terrain = field()
  for (const [options, cause] of [
    [{}, /radius/],
    [{ radius: 5, move: 'swim' }, /move/],
    [{ radius: 5, height: 9 }, /height/],
    [{ radius: 5, maxSlope: 45 }, /maxSlope/],
    [{ radius: 5, jumpHeight: -1 }, /jumpHeight/],
    [{ radius: 5, jumpHeight: 30 }, /Pass move: 'walk'/],
    [{ radius: 5, digCost: 0 }, /digCost/],
  ]) {
    expect(() => findPath(terrain, LEFT, RIGHT, options)).toThrow(terrainError('invalid-argument', cause))
  }
  expect(() => findPath(terrain, LEFT, RIGHT, { radius: 999 })).toThrow(terrainError('limit-exceeded', /radius/))
  expect(() => findPath(terrain, [NaN, 0], RIGHT, { radius: 5 })).toThrow(/from/)
  expect(() => findPath(terrain, LEFT, [1e9, 0], { radius: 5 })).toThrow(terrainError('limit-exceeded', /^to /))
  expect(() => findPath(null, LEFT, RIGHT, { radius: 5 })).toThrow(/source/)
})
