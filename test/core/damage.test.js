import {
  box,
  capsule,
  circle,
  decodeEdit,
  encodeEdit,
  fieldTerrain,
  findPath,
  Terrain,
} from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { depthIn } from '../support/oracle.js'
import { anyShape, randomFrom, rectangle } from '../support/scenes.js'

const MATERIALS = { stone: { health: 3 }, granite: { health: 8, hardness: 2 }, gold: {} }
const SIZE = { width: 300, height: 200 }
const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1)

function block(material = 'stone', options = {}) {
  const terrain = Terrain.fromPolygons([rectangle(0, 0, 300, 200)], { ...SIZE, materials: MATERIALS, ...options })
  terrain.fill(box([150, 100], 400, 300), { material, over: 'land' })
  return terrain.clone()
}

/** What a list of edits leaves at a point, or `undefined` within `margin` of an edge that matters. */
function bruteForce(edits, at, margin) {
  let [material, damage] = ['stone', 0]
  for (const { shape, does, options } of edits) {
    const depth = depthIn(shape, at)
    if (depth < -margin) continue
    const { health = 0, hardness = 1 } = MATERIALS[material] ?? {}
    const matters = {
      carve: () => material && hardness <= options.power && (options.only?.includes(material) ?? true),
      fill: () => (options.over === 'air' ? !material : options.over.includes(material)),
      heal: () => damage > 0,
    }
    if (!matters[does]()) continue
    if (depth < margin) return undefined
    damage = does === 'carve' ? damage + options.damage : 0
    if (does === 'fill') material = options.material
    else if (does === 'carve' && damage >= health) [material, damage] = [null, 0]
  }
  return { material, wear: damage && damage / MATERIALS[material].health }
}

function randomEdits(seed, count) {
  const random = randomFrom(seed)
  const pick = (...choices) => choices[Math.floor(random(0, choices.length))]
  const some = () => ['soil', 'stone', 'granite', 'gold'].filter(() => random() < 0.6)
  return Array.from({ length: count }, () => {
    const does = pick('carve', 'carve', 'carve', 'carve', 'carve', 'fill', 'fill', 'heal')
    const options =
      does === 'fill'
        ? { material: pick('soil', 'stone', 'granite', 'gold'), over: pick('air', some(), some()) }
        : { power: pick(1, 2), damage: pick(0.5, 1, 1, 2, 4), only: pick(undefined, undefined, some()) }
    return { shape: anyShape(random, SIZE, 70), does, options }
  })
}

describe('against brute force', () => {
  test.each(seeds(12))('damage, only, over and heal give the same materials and wear, seed %i', (seed) => {
    const [terrain, edits, random] = [block(), randomEdits(seed, 60), randomFrom(seed)]
    for (const { shape, does, options } of edits) terrain[does](shape, options)
    const points = Array.from({ length: 4000 }, () => ({ x: random(0, 300), y: random(0, 200) }))
    const known = points.map((at) => ({ at, expected: bruteForce(edits, at, 2) })).filter(({ expected }) => expected)
    const wrong = known.filter(
      ({ at, expected }) =>
        terrain.materialAt(at) !== expected.material || Math.abs(terrain.wearAt(at) - expected.wear) > 1e-3,
    )
    expect(wrong).toEqual([])
    expect(known.filter(({ expected }) => expected.wear > 0).length).toBeGreaterThan(100)
  })

  test.each(seeds(6))('area, damaged and resisted add up to the land in the shape, seed %i', (seed) => {
    const terrain = block()
    for (const { shape, does, options } of randomEdits(seed, 40)) {
      const before = terrain.clone()
      const change = terrain[does](shape, options)
      if (does !== 'carve') continue
      const counts = { area: 0, damaged: 0, resisted: 0 }
      const { minX, minY, maxX, maxY } = change.edit.bounds
      for (let y = Math.floor(minY) + 0.4; y < maxY; y++) {
        for (let x = Math.floor(minX) + 0.7; x < maxX; x++) {
          const material = depthIn(shape, { x, y }) > 0 && before.materialAt([x, y])
          if (!material || options.only?.includes(material) === false) continue
          const isHard = MATERIALS[material]?.hardness > options.power
          counts[isHard ? 'resisted' : terrain.isSolid([x, y]) ? 'damaged' : 'area']++
        }
      }
      for (const [name, count] of Object.entries(counts))
        expect(Math.abs(change[name] - count), name).toBeLessThan(0.5 * (maxX - minX + maxY - minY) + 0.02 * count)
    }
  })

  test.each(seeds(4))('saves, snapshots and encoded edits keep it all, seed %i', (seed) => {
    const [terrain, replay, json] = [block(), block(), block()]
    const start = terrain.snapshot()
    for (const { shape, does, options } of randomEdits(seed, 40)) {
      const { edit } = terrain[does](shape, options)
      expect(decodeEdit(encodeEdit(edit))).toEqual(edit)
      replay.apply(decodeEdit(encodeEdit(edit)))
      json.apply(JSON.parse(JSON.stringify(edit)))
    }
    const loaded = Terrain.load(terrain.save())
    for (const each of [terrain, replay, json, loaded]) each.carve(circle([150, 100], 90), { power: 2 })
    expect([replay, json, loaded].map((each) => each.checksum())).toEqual(Array(3).fill(terrain.checksum()))
    terrain.restore(start)
    expect(terrain.checksum()).toBe(block().checksum())
  })
})

describe('health', () => {
  test.each([
    [1, 3],
    [1 / 60, 180],
    [1 / 256, 768],
    [0.1, 30],
    [Infinity, 1],
  ])('a damage of %f takes a shape out at hit %i, exactly as it takes soil', (damage, hits) => {
    const [stone, soil, shape] = [block(), block('soil'), circle([130.3, 120.7], 20)]
    const areas = Array.from({ length: hits + 1 }, () => stone.carve(shape, { damage }).area)
    expect(areas.findIndex((area) => area > 0)).toBe(hits - 1)
    expect(areas.at(-1)).toBe(0)
    soil.carve(shape)
    expect(stone.outlines()).toEqual(soil.outlines())
  })

  test.each(seeds(8))('a shape that is repeated on worn land goes whole, with no crumbs, seed %i', (seed) => {
    const [terrain, random, shape] = [block('granite'), randomFrom(seed), circle([128, 100], 50)]
    for (let i = 0; i < 40; i++) terrain.carve(circle([random(90, 170), random(60, 140)], random(5, 25)), { power: 2 })
    for (let i = 0; i < 8; i++) terrain.carve(shape, { power: 2 })
    expect(terrain.overlaps(circle([128, 100], 49.5))).toBe(false)
  })

  test('a drill that creeps forward leaves one smooth tunnel', () => {
    const terrain = block('stone', { islands: 'detach' })
    const islands = []
    for (let x = 0; x < 200; x += 0.25) islands.push(...terrain.carve(circle([x, 100], 14), { damage: 0.25 }).islands)
    expect([islands, terrain.outlines().length]).toEqual([[], 1])
    expect(terrain.sweep([0, 100], [190, 100], 12.5)).toBe(null)
    expect(terrain.outlines()[0].length).toBeLessThan(250)
  })

  test('a beam thinner than a pixel cuts too', () => {
    const terrain = block()
    for (let i = 0; i < 3; i++) terrain.carve(capsule([20, 50], [280, 50.1], 0.2))
    expect(terrain.raycast([21, 50.02], [1, 0], 250)).toBe(null)
  })

  test('its room does not grow with the hits', () => {
    const [terrain, random] = [block('stone', { materials: { stone: { health: 50_000 } } }), randomFrom(1)]
    const sizeAfter = (hits) => {
      for (let i = 0; i < hits; i++) terrain.carve(circle([random(40, 60), random(40, 60)], 10), { damage: 1 / 60 })
      return terrain.save().length
    }
    const early = sizeAfter(500)
    expect(sizeAfter(2000)).toBeLessThan(1.3 * early)
  })

  test('a hit that only hurts is a change, and one that only meets resistance is none', () => {
    const [terrain, heard] = [block('granite'), []]
    terrain.subscribe((change) => heard.push(change))
    const [weak, strong] = [1, 2].map((power) => terrain.carve(box([50, 50], 20, 10), { power }))
    expect(weak).toMatchObject({ area: 0, damaged: 0, resisted: 200, bounds: null })
    expect(strong).toMatchObject({ area: 0, damaged: 200, resisted: 0, bounds: { minX: 40, maxY: 55 } })
    expect(heard).toEqual([strong])
    expect(terrain.heal(box([50, 50], 20, 10))).toMatchObject({ kind: 'fill', area: 0, edit: { heals: true } })
    expect(terrain.checksum()).toBe(block('granite').checksum())
  })

  test('it is the same far out on an endless map, on either side of 0', () => {
    const results = [0, -(2 ** 21), 2 ** 21].map((far) => {
      const terrain = fieldTerrain(() => 1, { veins: { stone: () => 1 }, materials: MATERIALS })
      for (const x of [-9, 0, 9, 4]) terrain.carve(circle([far + x, far + 3], 20))
      const row = Array.from({ length: 70 }, (_, i) => [far + i - 34.5, far + 10.5])
      return row.map((at) => (terrain.isSolid(at) ? terrain.wearAt(at) : null))
    })
    expect(results[0]).toEqual(expect.arrayContaining([null, 0, 1 / 3, 2 / 3]))
    expect(results).toEqual(Array(3).fill(results[0]))
  })
})

test.each([
  [(terrain) => terrain.carve(circle([9, 9], 5), { only: ['wood'] }), /Each of only.*"wood"/],
  [(terrain) => terrain.carve(circle([9, 9], 5), { only: 'soil' }), /only must be/],
  [(terrain) => terrain.fill(circle([9, 9], 5), { over: ['air'] }), /Each of over.*"air"/],
  [(terrain) => terrain.carve(circle([9, 9], 5), { damage: 0 }), /damage must be/],
  [(terrain) => terrain.carve(circle([9, 9], 5), { damage: NaN }), /damage must be/],
  [() => block('stone', { materials: { stone: { health: 0 } } }), /materials.stone.health must be from/],
  [() => block('stone', { materials: { stone: { burnSpeed: -1 } } }), /materials.stone.burnSpeed/],
])('mistake %# is named, and changes nothing', (act, message) => {
  const terrain = block()
  expect(() => act(terrain)).toThrow(message)
  expect(terrain.checksum()).toBe(block().checksum())
})

describe('findPath', () => {
  /** Soil with a wall across the straight way, which ends `depth` px down. */
  function walled(material, depth) {
    const terrain = Terrain.fromPolygons([rectangle(0, 0, 600, 400)], { width: 600, height: 400, materials: MATERIALS })
    terrain.fill(box([300, 0], 120, 2 * depth), { material, over: 'land' })
    return terrain
  }
  const dug = (terrain, from, path, material) =>
    path.reduce((sum, to, i) => {
      const shape = capsule(path[i - 1] ?? from, to, 8)
      return sum + terrain.carve(shape, { damage: Infinity, power: 2 }).byMaterial[material]
    }, 0)

  test.each([
    ['stone', 150, false],
    ['stone', 380, true],
    ['granite', 380, false],
    ['gold', 150, true],
  ])('digs by the cheaper of through and around %s that is %i px deep', (material, depth, isThrough) => {
    const terrain = walled(material, depth)
    const path = findPath(terrain, [100, 60], [500, 60], { radius: 8, digCost: 2, power: 2 })
    expect(dug(terrain, [100, 60], path, material) > 0).toBe(isThrough)
  })

  test.each([
    ['gold', true],
    ['granite', false],
  ])('a walker digs through a hill of %s, or climbs it', (material, digs) => {
    const hill = [...rectangle(0, 300, 600, 400)].toSpliced(1, 0, [200, 300], [300, 180], [400, 300])
    const terrain = Terrain.fromPolygons([hill], { width: 600, height: 400, materials: MATERIALS })
    terrain.fill(box([300, 200], 600, 400), { material, over: 'land' })
    const path = findPath(terrain, [100, 290], [500, 290], { radius: 8, move: 'walk', digCost: 1.05, power: 2 })
    expect(path.some(({ action }) => action === 'dig')).toBe(digs)
  })
})
