import {
  box,
  capsule,
  circle,
  fieldTerrain,
  findPath,
  mapSpace,
  Terrain,
  tileTerrain,
} from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { areaOf } from '../support/oracle.js'
import { anyShape, randomFrom } from '../support/scenes.js'
import { forgetful, makerOf, mine, mineFields, movedShape, plains, tiledMine } from '../support/worlds.js'

const KINDS = [
  ['a field', mine],
  ['tiles', tiledMine],
]
const WINDOW = { width: 700, height: 600 }
const boxAt = ([x, y], { width, height } = WINDOW) => ({ minX: x, minY: y, maxX: x + width, maxY: y + height })
const moved = (points, [dx, dy]) => points.map(({ x, y }) => ({ x: x - dx, y: y - dy }))

/** Seeded edits in a window whose corner is `at`. `between` runs before each. Returns what they did, as seen from there. */
function editAll(terrain, seed, at, count = 60, between = () => {}) {
  const random = randomFrom(seed)
  return Array.from({ length: count }, () => {
    between()
    const shape = movedShape(anyShape(random, WINDOW, 70), at)
    const pick = (...choices) => choices[Math.floor(random(0, choices.length))]
    const { area, byMaterial, islands } =
      random() < 0.7
        ? terrain.carve(shape, { power: pick(1, 3) })
        : terrain.fill(shape, { material: pick('soil', 'ice', 'gold'), over: pick('air', 'land', 'all') })
    return { area, byMaterial, islands: islands.map(({ outlines }) => outlines.map((ring) => moved(ring, at))) }
  })
}

function answersOf(terrain, seed, [left, top], between = () => {}) {
  const random = randomFrom(seed)
  const place = () => ({ x: left + random(100, WINDOW.width - 100), y: top + random(100, WINDOW.height - 100) })
  const bounds = boxAt([left, top])
  const queries = [
    () => terrain.materialAt(place()),
    () => terrain.raycast(place(), [random(-1, 1), random(-1, 1)], 90),
    () => terrain.sweep(place(), place(), random(1, 20)),
    () => terrain.nearestSurface(place(), 90),
    () => terrain.overlaps(circle(place(), 20)),
  ]
  return [
    ...Array.from({ length: 100 }, (_, i) => between() ?? queries[i % 5]()),
    terrain.outlines({ bounds }),
    terrain.outlines({ bounds, material: 'gold' }),
    terrain.spawnPoints({ count: 4, radius: 8, bounds }),
    ...['fly', 'walk'].map((move) =>
      findPath(terrain, [left + 100, top], [left + 600, top], { radius: 8, move, maxDistance: 600 }),
    ),
  ]
}

describe.for(KINDS)('%s', ([, make]) => {
  test.for([1, 2, 3])('nothing depends on what happens to be made (seed %d)', (seed) => {
    const at = [-300 * seed, 150]
    const [roomy, tight] = [forgetful(make({ islands: 'detach' }), Infinity), forgetful(make({ islands: 'detach' }))]
    const random = randomFrom(seed + 50)
    const look = () => void tight.raycast([random(-3000, 3000), random(0, 900)], [random(-1, 1), 1], 400)
    expect(editAll(tight, seed, at, 60, look)).toEqual(editAll(roomy, seed, at))
    expect(answersOf(tight, seed, at, look)).toEqual(answersOf(roomy, seed, at))
    expect([tight.checksum(), tight.save()]).toEqual([roomy.checksum(), roomy.save()])
    expect(makerOf(tight).count).toBeGreaterThan(2 * makerOf(roomy).count)
  })

  test.for([1, 2])('within a window it is the map that has an end (seed %d)', (seed) => {
    const at = [1200, 200]
    const [endless, bounded] = [{}, { width: 3072, height: 2048 }].map((size) => make({ islands: 'detach', ...size }))
    expect(endless.outlines({ bounds: boxAt(at) })).toEqual(bounded.outlines({ bounds: boxAt(at) }))
    const [one, other] = [endless, bounded].map((terrain) => editAll(terrain, seed, at))
    expect(one.map(({ area, islands }) => [area, islands.length])).toEqual(
      other.map(({ area, islands }) => [expect.closeTo(area, 0), islands.length]),
    )
    const [a, b] = [endless, bounded].map((terrain) => terrain.toMask({ bounds: boxAt(at) }))
    expect(a.data.filter((value, i) => value !== b.data[i]).length).toBeLessThan(20)
    expect(
      Math.abs(areaOf(endless.outlines({ bounds: boxAt(at) })) - areaOf(bounded.outlines({ bounds: boxAt(at) }))),
    ).toBeLessThan(1)
  })

  test.for([
    [2 ** 22, 0],
    [-(2 ** 22), 2 ** 22],
    [2 ** 22, -(2 ** 22)],
  ])('the same edits %d, %d px out give the very same shapes', (shift) => {
    const [near, far] = [undefined, shift].map((by) => make({ islands: 'detach', shift: by }))
    const [at, farAt] = [[-300, 150], [shift[0] - 300, shift[1] + 150]] // prettier-ignore
    expect(editAll(far, 4, farAt, 120)).toEqual(editAll(near, 4, at, 120))
    const outlines = (terrain, corner) => terrain.outlines({ bounds: boxAt(corner) }).map((ring) => moved(ring, corner))
    expect(outlines(far, farAt)).toEqual(outlines(near, at))
  })
})

test('it is land wherever its function says, along either axis or both', () => {
  const { field, caves } = mineFields()
  const random = randomFrom(1)
  for (const size of [{}, { height: 1000 }, { width: 1000 }]) {
    const terrain = mine(size)
    expect([terrain.width, terrain.height, terrain.area, terrain.initialArea]).toEqual([
      size.width ?? Infinity,
      size.height ?? Infinity,
      Infinity,
      Infinity,
    ])
    expect(makerOf(terrain).count).toBe(0)
    for (let i = 0; i < 300; i++) {
      const [x, y] = [random(-1, 1) * (i % 2 ? 2000 : 2 ** 22), random(-1, 1) * (i % 3 ? 2000 : 2 ** 22)]
      if (Math.abs(field(x, y)) < 3 || Math.abs(caves(x, y)) < 0.05) continue
      const isOn = (value, side) => side === undefined || (value >= 0 && value < side)
      expect(terrain.isSolid([x, y])).toBe(
        isOn(x, size.width) && isOn(y, size.height) && field(x, y) > 0 && caves(x, y) < 0,
      )
    }
  }
})

test('land that was dug out whole stays gone, and air that was built on and cleared is untouched again', () => {
  const terrain = forgetful(plains())
  const untouched = [terrain.checksum(), terrain.save()]
  terrain.fill(circle([64, -1000], 20))
  terrain.carve(circle([64, -1000], 30))
  expect([terrain.checksum(), terrain.save()]).toEqual(untouched)
  expect(terrain.carve(box([64, 1088], 128, 128)).area).toBe(128 * 128)
  for (let x = 0; x < 5000; x += 128) terrain.isSolid([x, 3000])
  expect([terrain.isSolid([64, 1088]), terrain.checksum() === untouched[0]]).toEqual([false, false])
})

describe('a save', () => {
  test('holds the edits alone, and opens on a terrain that is made the same way, without making any land', () => {
    const terrain = mine({ islands: 'detach' })
    for (let x = 0; x < 50_000; x += 100) terrain.raycast([x, 0], [0, 1])
    expect(terrain.save().length).toBeLessThan(1000)
    editAll(terrain, 1, [-300, 200])
    terrain.carve(box([-90_000, 5000], 600, 600), { power: 3 })
    const other = mine({ islands: 'detach' })
    const { bounds } = other.restore(terrain.save())
    expect([makerOf(other).count, bounds.minX]).toEqual([0, -90_368])
    expect([other.checksum(), other.save()]).toEqual([terrain.checksum(), terrain.save()])
    expect(answersOf(other, 1, [-300, 200])).toEqual(answersOf(terrain, 1, [-300, 200]))
    expect(other.restore(terrain.save()).bounds).toBe(null)
    other.reset()
    expect(other.checksum()).toBe(mine({ islands: 'detach' }).checksum())
  })

  test('still opens after the function has changed, and so does a snapshot', () => {
    const terrain = plains()
    terrain.carve(circle([0, 1000], 50))
    for (const state of [terrain.save(), terrain.snapshot()]) {
      const flat = fieldTerrain((x, y) => y - 500)
      flat.restore(state)
      expect([[0, 1000], [0, 1060], [3000, 400], [3000, 600]].map((at) => flat.isSolid(at))).toEqual([false, true, false, true]) // prettier-ignore
      expect(flat.checksum()).not.toBe(terrain.checksum())
    }
  })

  test('of a clone has its start', () => {
    const draft = plains()
    draft.carve(circle([0, 1000], 50))
    const [level, other] = [draft.clone(), plains()]
    level.carve(circle([500, 1000], 50))
    other.restore(level.save())
    other.reset()
    expect(other.checksum()).toBe(draft.checksum())
  })

  test('says what to do where it cannot be opened', () => {
    const save = plains().save()
    expect(() => Terrain.load(save)).toThrow(terrainError('invalid-argument', /endless.*restore/))
    expect(() => plains({ height: 500 }).restore(save)).toThrow(terrainError('size-mismatch', /made as it was/))
    expect(() => plains({ islands: 'detach' }).restore(save)).toThrow(
      terrainError('invalid-argument', /made as it was/),
    )
  })
})

describe('islands', () => {
  test.for([
    [2000, 1],
    [2100, 0],
  ])('of a bridge of %d px that is cut at both ends, %d falls', ([length, count]) => {
    const terrain = forgetful(
      fieldTerrain((x, y) => Math.max(y - 500, Math.abs(x) - 1200, 20 - Math.abs(y)), { islands: 'detach' }),
    )
    expect(terrain.carve(box([-length / 2 - 5, 0], 10, 100)).islands).toEqual([])
    const { islands } = terrain.carve(box([length / 2 + 5, 0], 10, 100))
    expect(islands.map(({ area }) => area)).toEqual(Array(count).fill(expect.closeTo(40 * length, -1)))
  })

  test('a cut through an endless beam frees nothing, and looks only so far', () => {
    const terrain = fieldTerrain((x, y) => 300 - Math.abs(y), { islands: 'detach' })
    expect(terrain.carve(box([0, 0], 10, 700)).islands).toEqual([])
    expect(makerOf(terrain).count).toBeLessThan(250)
  })

  test('what the function left floating stays, less what is cut off it', () => {
    const terrain = forgetful(fieldTerrain((x, y) => 200 - Math.hypot(x, y), { islands: 'detach' }))
    const { islands } = terrain.carve(capsule([100, -300], [100, 300], 5))
    expect([islands.length, islands[0].bounds.minX > 100, terrain.isSolid([0, 0])]).toEqual([1, true, true])
  })
})

test('a ray, the nearest surface and a path look 8,192 px far, unless they are told otherwise', () => {
  const terrain = fieldTerrain((x, y) => y, { cellSize: 128 })
  expect([8100, 8300].map((y) => terrain.raycast([0, -y], [0, 1])?.distance)).toEqual([8100, undefined])
  expect([8100, 8300].map((y) => terrain.nearestSurface([0, -y])?.distance)).toEqual([8100, undefined])
  expect(terrain.raycast([0, -20_000], [0, 1], 1e9).distance).toBe(20_000)
  const walk = (x, more) =>
    findPath(terrain, [4e6, -20], [4e6 + x, -20], { radius: 8, move: 'walk', ...more })?.at(-1).x
  expect([walk(8100), walk(8300), walk(8300, { maxDistance: 9000 }), walk(500, { maxDistance: 400 })]).toEqual([
    4e6 + 8100,
    undefined,
    4e6 + 8300,
    undefined,
  ])
})

test('a walker gives up over a pit with no bottom, and a digger finds its way down', () => {
  const terrain = fieldTerrain((x, y) => Math.min(y, Math.abs(x) - 300), { cellSize: 32 })
  const options = { radius: 8, move: 'walk', jumpHeight: 60, maxDistance: 1500 }
  expect(findPath(terrain, [-400, -20], [400, -20], options)).toBe(null)
  expect(findPath(terrain, [-400, -20], [-500, 200], { ...options, digCost: 3 }).at(-1)).toMatchObject({
    x: -500,
    y: 200,
    action: 'dig',
  })
})

test('what would make an absurd amount of land is refused before any is made', () => {
  const terrain = plains()
  const huge = { minX: -1e5, minY: -1e5, maxX: 1e5, maxY: 1e5 }
  for (const act of [
    () => terrain.carve(circle([0, 0], 1e5)),
    () => terrain.fill(box([0, 0], 1e6, 10)),
    () => terrain.overlaps(circle([0, 0], 1e9)),
    () => terrain.outlines({ bounds: huge }),
    () => terrain.toMask({ bounds: huge }),
    () => terrain.spawnPoints({ count: 1, radius: 5, bounds: huge }),
    () => findPath(terrain, [0, 0], [9, 0], { radius: 5, maxDistance: 1e6 }),
  ])
    expect(act).toThrow(terrainError('limit-exceeded', /endless/))
  expect(makerOf(terrain).count).toBe(0)
  expect(() => terrain.sweep([0, -500], [1e6, -1e6], 5)).toThrow(terrainError('limit-exceeded', /smaller area/))
  expect(() => terrain.raycast([0, -500], [0, -1], 1e7)).toThrow(terrainError('limit-exceeded', /maxDistance/))
  expect(() => fieldTerrain(() => 1, { width: 1e6 })).toThrow(terrainError('limit-exceeded', /too large/))
})

test('what covers a whole map needs bounds here, and takes them on any', () => {
  const terrain = mine()
  for (const name of ['outlines', 'toMask', 'spawnPoints'])
    expect(() => terrain[name]({ count: 1, radius: 5 })).toThrow(
      terrainError('invalid-argument', new RegExp(`${name} needs bounds`)),
    )
  const bounded = mine({ width: 1000, height: 1000 })
  const bounds = boxAt([130, 250], { width: 400, height: 500 })
  const [whole, part] = [bounded.toMask(), bounded.toMask({ bounds })]
  const row = (y) => [...whole.data.subarray(4 * ((250 + y) * 1000 + 130)).subarray(0, 1600)]
  expect([part.width, part.height, [...part.data].join()]).toEqual([
    400,
    500,
    Array.from({ length: 500 }, (_, y) => row(y)).join(),
  ])
  for (const each of [terrain, bounded]) {
    const places = each.spawnPoints({ count: 5, radius: 8, bounds })
    expect(places.filter(({ x, y }) => x > 130 && x < 530 && y > 250 && y < 750)).toHaveLength(5)
  }
})

test('a mistake in a function names its place when that is first needed, and loses nothing', () => {
  const terrain = tileTerrain((column, row) => (column === -9 ? '?' : row > 0 ? '#' : '.'), { legend: { '#': 'soil' } })
  terrain.carve(circle([100, 40], 10))
  const save = terrain.save()
  expect(() => terrain.carve(box([0, 64], 800, 20))).toThrow(terrainError('invalid-argument', /-9/))
  expect(terrain.save()).toEqual(save)
})

test('mapSpace puts pixel 0 of an endless axis at the origin', () => {
  expect(mapSpace({ width: Infinity, height: 640, pixelsPerUnit: 16 }).toWorld([32, 0])).toEqual({ x: 2, y: 20 })
  expect(() => mapSpace({ width: Infinity, height: 640, worldWidth: 3 })).toThrow(
    terrainError('invalid-argument', /pixelsPerUnit/),
  )
})
