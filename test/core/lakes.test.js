// Fluids on endless maps, and lakes on any.
import { box, capsule, circle, fieldTerrain, Fluids, Terrain } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { anyShape, randomFrom } from '../support/scenes.js'
import { forgetful, makerOf, mine, movedShape } from '../support/worlds.js'

function settle(fluids, most = 6000) {
  for (let ticks = 0; ticks < most; ticks++) if (!fluids.step()) return ticks
  throw new Error('It is still awake.')
}

/** The y of the first fluid from above. */
function surfaceAt(fluids, x, from, to) {
  for (let y = from; y < to; y += 0.25) if (fluids.at([x, y])) return y
}

/** Ground at y = 300, with a basin from x = 200 to 600 down to y = 500, and a sealed room beside it from x = 700 to 900. */
const basinAt = ([dx, dy], options) =>
  fieldTerrain(
    (x, y) =>
      Math.min(
        y - dy - 300,
        Math.max(Math.abs(x - dx - 400) - 200, y - dy - 500),
        Math.max(Math.abs(x - dx - 800) - 100, Math.abs(y - dy - 500) - 100),
      ),
    options,
  )
const lakeAt = ([dx, dy]) => ({ lakes: { water: (x, y) => Math.min(y - dy - 350, 650 - (x - dx)) } })

const MAPS = [
  ['with an end', [0, 0], { width: 1024, height: 768 }],
  ['that is endless along x', [-5000, 0], { height: 768 }],
  ['that is endless along y', [0, -5000], { width: 1024 }],
  ['that is endless, far out', [2 ** 22, -(2 ** 22)], {}],
]

describe.for(MAPS)('on a map %s', ([, shift, size]) => {
  const at = (x, y) => [x + shift[0], y + shift[1]]
  const level = (fluids, x) => surfaceAt(fluids, x + shift[0], shift[1] + 300, shift[1] + 600) - shift[1]

  test('water that is poured falls, levels out and keeps its amount, and sand becomes land', () => {
    const terrain = basinAt(shift, { ...size, materials: { sand: {} } })
    const fluids = new Fluids(terrain)
    expect(fluids.pour(box(at(300, 100), 160, 100))).toBe(16_000)
    settle(fluids)
    expect([fluids.amount(), level(fluids, 220), level(fluids, 580)]).toEqual([
      16_000,
      expect.closeTo(460, -0.5),
      expect.closeTo(460, -0.5),
    ])
    fluids.pour(box(at(100, 250), 40, 40), 'sand')
    settle(fluids)
    expect([fluids.amount('sand'), terrain.materialAt(at(100, 290))]).toEqual([0, 'sand'])
    terrain.carve(box(at(100, 340), 120, 80))
    settle(fluids)
    expect([terrain.materialAt(at(100, 290)), terrain.materialAt(at(100, 375))]).toEqual([null, 'sand'])
  })

  test('a lake rests, and is in no save, until an edit lets it run', () => {
    const terrain = basinAt(shift, { ...size, ...lakeAt(shift) })
    const fluids = new Fluids(terrain)
    expect([level(fluids, 210), fluids.at(at(400, 499)), fluids.at(at(400, 501)), fluids.at(at(800, 550))]).toEqual([
      350,
      'water',
      null,
      null,
    ])
    terrain.carve(circle(at(625, 400), 10))
    terrain.fill(circle(at(400, 320), 10))
    expect([fluids.asleep, fluids.at(at(625, 400)), fluids.save().length < 100]).toEqual([true, null, true])
    if (terrain.area < Infinity) expect(fluids.amount()).toBeCloseTo(400 * 150, -2)

    terrain.carve(box(at(650, 450), 120, 20))
    settle(fluids)
    // The room takes 200 × 140 up to the channel's floor, and the rest stands level in both until it meets the room's roof.
    const expected = 440 - (60_000 - 200 * 160 - 400 * 60 - 100 * 20) / 600
    expect([level(fluids, 210), level(fluids, 890)]).toEqual([
      expect.closeTo(expected, -0.7),
      expect.closeTo(expected, -0.7),
    ])
    expect(fluids.amount()).toBeCloseTo(60_000, -2)

    terrain.reset()
    expect([fluids.asleep, level(fluids, 210), fluids.at(at(800, 550))]).toEqual([true, 350, null])
  })

  test('a save in mid-flow goes on as the original does', () => {
    const make = () => basinAt(shift, { ...size, ...lakeAt(shift) })
    const [terrain, other] = [make(), make()]
    const fluids = new Fluids(terrain)
    terrain.carve(box(at(650, 450), 120, 20))
    for (let i = 0; i < 40; i++) fluids.step()
    const copy = new Fluids(other)
    other.restore(terrain.save())
    copy.restore(fluids.save())
    expect(copy.save()).toEqual(fluids.save())
    for (let i = 0; i < 200; i++) [fluids, copy].forEach((each) => each.step())
    expect([copy.checksum(), copy.amount()]).toEqual([fluids.checksum(), fluids.amount()])
  })

  test('a lake runs that was opened before there were fluids', () => {
    const draft = basinAt(shift, { ...size, ...lakeAt(shift) })
    draft.carve(box(at(650, 450), 120, 20))
    const fluids = new Fluids(draft.area < Infinity ? Terrain.load(draft.clone().save()) : draft.clone())
    settle(fluids)
    expect(fluids.at(at(800, 550))).toBe('water')
  })
})

test.for([1, 2, 3])('lakes keep their amount through edits, pours and drains (seed %d)', (seed) => {
  const size = { width: 1024, height: 1024 }
  const lakes = { water: (x, y) => y - 450, lava: (x, y) => y - 800 }
  const terrain = mine({ seed, lakes, ...size })
  const fluids = new Fluids(terrain, { kinds: { lava: { density: 3, viscosity: 0.5 } } })
  const random = randomFrom(seed)
  let [water, lava] = ['water', 'lava'].map((kind) => fluids.amount(kind))
  expect(Math.min(water, lava)).toBeGreaterThan(5000)
  for (let i = 0; i < 60; i++) {
    const shape = anyShape(random, size, 60)
    if (i % 5 === 0) water += fluids.pour(shape)
    else if (i % 5 === 1) lava -= fluids.drain(shape, 'lava')
    else if (i % 5 === 2) terrain.fill(shape)
    else terrain.carve(shape, { power: 3 })
    for (let tick = 0; tick < 10; tick++) fluids.step()
  }
  expect([fluids.amount(), fluids.amount('lava')]).toEqual([expect.closeTo(water, -1), expect.closeTo(lava, -1)])
})

test.for([1, 2])('fluid does not depend on what happens to be made or known (seed %d)', (seed) => {
  const make = () => mine({ seed, lakes: { water: (x, y) => y - 500 } })
  const [roomy, tight] = [make(), forgetful(make(), 30)]
  const all = [roomy, tight].map((terrain) => ({ terrain, fluids: new Fluids(terrain), random: randomFrom(seed) }))
  for (let i = 0; i < 20; i++) {
    for (const { terrain, fluids, random } of all) {
      const shape = movedShape(anyShape(random, { width: 800, height: 500 }, 60), [-400, 250])
      if (i % 4 === 0) fluids.pour(shape)
      else terrain[i % 4 === 1 ? 'fill' : 'carve'](shape)
      for (let tick = 0; tick < 10; tick++) fluids.step()
    }
    all[1].fluids.restore(all[1].fluids.save())
    expect(all[1].fluids.checksum(), `round ${i}`).toBe(all[0].fluids.checksum())
  }
})

test('a splash stirs an endless sea only nearby, and that falls asleep again', () => {
  const terrain = fieldTerrain((x, y) => y - 200, { lakes: { water: (x, y) => y } })
  const fluids = new Fluids(terrain)
  expect([fluids.at([-3e6, 100]), makerOf(terrain).count]).toEqual(['water', 1])
  fluids.pour(circle([0, -50], 10))
  settle(fluids)
  expect(fluids.amount() / 200).toBeLessThan(1500)
  expect([0, 300, 5000].map((x) => surfaceAt(fluids, x, -20, 20))).toEqual(Array(3).fill(expect.closeTo(0, -0.5)))
})

test('a lake presses on through a flooded passage', () => {
  // Two wells, joined at the bottom.
  const wells = (x, y) =>
    Math.min(
      y,
      Math.max(Math.abs(Math.abs(x) - 300) - 40, y - 400),
      Math.max(Math.abs(x) - 300, Math.abs(y - 370) - 30),
    )
  const fluids = new Fluids(fieldTerrain(wells, { lakes: { water: (x, y) => y - 200 } }))
  fluids.pour(box([-300, 150], 80, 100))
  settle(fluids)
  expect([-300, 300].map((x) => surfaceAt(fluids, x, 0, 300))).toEqual(Array(2).fill(expect.closeTo(150, -0.8)))
  fluids.drain(box([300, 200], 80, 200))
  settle(fluids)
  expect([-300, 300].map((x) => surfaceAt(fluids, x, 0, 400))).toEqual(Array(2).fill(expect.closeTo(225, -0.8)))
})

test('fluid goes no further than 8,192 px from an edit or a pour, and goes on when there is one', () => {
  const terrain = fieldTerrain((x) => Math.abs(x) - 20, { cellSize: 16 })
  const fluids = new Fluids(terrain)
  const depth = () => {
    for (let y = 0; y < 20_000; y += 16) if (fluids.at([0, y])) return y
  }
  fluids.pour(box([0, 100], 40, 40))
  settle(fluids)
  const first = depth()
  expect([fluids.amount(), first > 6000 && first < 8292]).toEqual([1600, true])
  terrain.carve(capsule([40, first], [60, first], 5))
  settle(fluids)
  expect([fluids.amount(), depth() > first + 4000 && depth() < first + 8192]).toEqual([1600, true])
})

test('an edge that is open lets fluid out, but an endless axis has none', () => {
  const slab = (size) =>
    new Fluids(
      fieldTerrain((x, y) => Math.min(y - 100, 130 - y, 100 - Math.abs(x - 128)), size),
      { open: ['bottom', 'left'] },
    )
  for (const [size, isLost] of [
    [{ height: 256 }, true],
    [{ width: 256 }, true],
    [{}, false],
  ]) {
    // prettier-ignore
    const fluids = slab(size)
    fluids.pour(box([128, 60], 60, 60))
    for (let i = 0; i < 1500; i++) fluids.step()
    expect(fluids.amount() < 3599).toBe(isLost)
  }
})

test('mistakes are named, and fluids that are disposed have no lakes', () => {
  const terrain = fieldTerrain((x, y) => y - 200, { lakes: { lava: (x, y) => y } })
  expect(() => new Fluids(terrain)).toThrow(terrainError('invalid-argument', /lakes of "lava".*kinds/))
  expect(() => fieldTerrain(() => 1, { lakes: { water: 3 } })).toThrow(terrainError('invalid-argument', /lakes.water/))
  expect(() => fieldTerrain(() => 1, { lakes: { water: () => NaN } }).isSolid([0, 0])).toThrow(
    terrainError('invalid-argument', /lakes.water\(0, 0\)/),
  )
  const fluids = new Fluids(terrain, { kinds: { lava: {} } })
  expect(() => fluids.pour(circle([0, 0], 1e5))).toThrow(terrainError('limit-exceeded'))
  fluids.dispose()
  expect(fluids.at([0, 100])).toBe(null)
})
