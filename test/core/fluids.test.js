import { readFileSync } from 'node:fs'
import * as library from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import {
  block,
  dam,
  dug,
  GOLDEN_FLUIDS,
  goldenFluids,
  hills,
  KINDS,
  playGolden,
  runDown,
  stir,
  uTube,
} from '../support/fluidScenes.js'
import { randomFrom, rectangle } from '../support/scenes.js'

const { box, capsule, circle, Fluids, Terrain } = library
const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1)
const failure = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) })

/** The y of the highest fluid at an x, by asking point by point. */
function surfaceAt(fluids, x, kind) {
  for (let y = 0.25; y < 512; y += 0.5) if (kind ? fluids.at([x, y]) === kind : fluids.at([x, y])) return y
}

function areaOf(terrain, material) {
  const twice = (ring) =>
    ring.reduce((sum, p, i) => sum + p.x * ring[(i + 1) % ring.length].y - ring[(i + 1) % ring.length].x * p.y, 0)
  return Math.abs(terrain.outlines({ material }).reduce((sum, ring) => sum + twice(ring), 0) / 2)
}

describe('amounts', () => {
  test.each(seeds(12))('random pours, drains, carves and fills keep each liquid exactly, seed %i', (seed) => {
    const scene = hills(library, seed, { cellSize: [4, 4, 2, 8][seed % 4] })
    const random = randomFrom(seed)
    const expected = { water: 0, oil: 0, lava: 0 }
    for (let i = 0; i < 60; i++) {
      for (const [kind, area] of Object.entries(stir(scene, random, Object.keys(expected)))) expected[kind] += area
      runDown(scene.fluids, random(0, 12))
      for (const kind in expected) expect(scene.fluids.amount(kind)).toBe(expected[kind])
    }
    expect(runDown(scene.fluids, 8000)).toBeLessThan(8000)
    for (const kind in expected) expect(scene.fluids.amount(kind)).toBe(expected[kind])
  })

  test.each(seeds(12))('sand as grains and as land stays within a hundredth, seed %i', (seed) => {
    const scene = hills(library, seed)
    const random = randomFrom(seed)
    let expected = 0
    scene.terrain.subscribe(({ kind, cause, byMaterial }) => {
      if (kind === 'carve' && !cause) expected -= byMaterial.sand
    })
    for (let i = 0; i < 40; i++) {
      const { sand = 0 } = stir(scene, random, ['sand', 'sand', 'water'])
      expected += sand
      runDown(scene.fluids, random(0, 80))
    }
    expect(runDown(scene.fluids, 8000)).toBeLessThan(8000)
    const [loose, settled] = [scene.fluids.amount('sand'), areaOf(scene.terrain, 'sand')]
    expect(Math.abs((loose + settled) / expected - 1)).toBeLessThan(0.01)
    expect(settled).toBeGreaterThan(0.8 * expected)
  })

  test('pour and drain return the area of air and of fluid in the shape', () => {
    const { fluids } = dug(library, [[100, 0, 500, 400]])
    expect(fluids.pour(block(0, 300, 600, 500))).toBe(400 * 100)
    expect(fluids.pour(block(0, 250, 600, 500), 'oil')).toBe(400 * 50)
    expect(fluids.drain(block(100, 0, 200, 500), 'oil')).toBe(100 * 50)
    expect(fluids.drain(block(400, 0, 500, 500))).toBe(100 * 150)
    expect(fluids.pour(circle([300, 100], 50))).toBeCloseTo(Math.PI * 2500, -2.3)
  })

  test.each(['left', 'right', 'bottom'])('it runs out of the open %s edge, and of no other', (side) => {
    const slope =
      side === 'right'
        ? [
            [0, 60],
            [200, 99],
            [200, 100],
            [0, 100],
          ]
        : [
            [0, 99],
            [200, 60],
            [200, 100],
            [0, 100],
          ]
    for (const open of [[side], []]) {
      const terrain = Terrain.fromPolygons([slope], { width: 200, height: 100 })
      if (side === 'bottom') terrain.carve(block(-9, 0, 20, 110))
      const fluids = new Fluids(terrain, { open })
      const poured = fluids.pour(circle([100, 30], 20))
      runDown(fluids)
      if (open.length > 0) expect(fluids.amount()).toBeLessThan(poured / 50)
      else expect(fluids.amount()).toBe(poured)
    }
  })
})

describe('liquid', () => {
  test.each([
    ['a dam', dam, [14, 200, 500, 800, 1010], 390],
    ['a U-tube', uTube, [102, 178, 422, 498], 310],
  ])('%s comes level and sleeps within 600 ticks', (_, make, places, level) => {
    const { fluids } = make(library)
    expect(runDown(fluids)).toBeLessThanOrEqual(600)
    expect(fluids.asleep).toBe(true)
    for (const x of places) expect(Math.abs(surfaceAt(fluids, x) - level)).toBeLessThan(2)
  })

  test.each(seeds(12))('it never crosses a wall a tenth of a pixel thick, seed %i', (seed) => {
    const random = randomFrom(seed)
    const [top, bottom] = [random(60, 340), random(60, 340)]
    const wall = [
      [top, 0],
      [top + 0.1, 0],
      [bottom + 0.1, 200],
      [bottom, 200],
    ]
    const fluids = new Fluids(Terrain.fromPolygons([wall], { width: 400, height: 200 }))
    const poured = fluids.pour({
      type: 'polygon',
      outline: [
        [0, 0],
        [top - 1, 0],
        [(top + bottom) / 2 - 1, 100],
        [0, 100],
      ],
      holes: [],
    })
    runDown(fluids, 1500)
    expect(
      fluids.drain({
        type: 'polygon',
        outline: [
          [top + 0.2, 0],
          [400, 0],
          [400, 200],
          [bottom + 0.2, 200],
        ],
        holes: [],
      }),
    ).toBe(0)
    expect(fluids.amount()).toBe(poured)
  })

  test('land that is built in it raises it, and digging that away lowers it again', () => {
    const { terrain, fluids } = dug(library, [[100, 0, 500, 400]])
    fluids.pour(block(0, 300, 600, 500))
    runDown(fluids)
    const before = terrain.snapshot()
    terrain.fill(block(200, 320, 300, 400))
    runDown(fluids)
    expect(surfaceAt(fluids, 120)).toBeCloseTo(280, -0.5)
    expect(fluids.at([250, 350])).toBe(null)
    terrain.restore(before)
    runDown(fluids)
    expect(surfaceAt(fluids, 120)).toBeCloseTo(300, -0.5)
    terrain.reset()
    expect(fluids.amount()).toBe(0)
  })

  test('liquids layer by density, whichever is poured first', () => {
    const { fluids } = dug(library, [[100, 0, 300, 400]])
    for (const kind of ['oil', 'water', 'lava']) {
      fluids.pour(block(150, 20, 250, 120), kind)
      runDown(fluids)
    }
    for (const x of [102, 200, 298])
      expect([240, 275, 325, 375].map((y) => fluids.at([x, y]))).toEqual([null, 'oil', 'water', 'lava'])
  })

  test.for([
    [16, 32],
    [16, 64],
    [24, 32],
    [40, 64],
  ])('over a wall of %i px, a pour of %i px parts evenly', ([wall, pour]) => {
    const { terrain, fluids } = dug(library, [[0, 0, 1024, 500]])
    terrain.fill(box([512, 400], wall, 200))
    const poured = fluids.pour(box([512, 100], pour, 160))
    runDown(fluids, 300)
    expect(fluids.drain(block(0, 0, 512, 512)) / poured).toBeCloseTo(0.5, 1.5)
  })

  test('a viscous one creeps', () => {
    const [water, lava] = ['water', 'lava'].map((kind) => {
      const { fluids } = dug(library, [[0, 0, 1024, 400]])
      fluids.pour(block(0, 300, 100, 400), kind)
      runDown(fluids, 120)
      return seeds(1000).findLast((x) => fluids.at([x, 399])) - 100
    })
    expect(lava).toBeGreaterThan(20)
    expect(lava).toBeLessThan(water / 3)
  })

  test('a lake sleeps through a blast far away, and wakes at one in its wall', () => {
    const { terrain, fluids } = dug(library, [[100, 0, 300, 400]])
    fluids.pour(block(0, 300, 600, 500))
    runDown(fluids)
    terrain.carve(circle([800, 300], 40))
    expect(fluids.step()).toBe(false)
    terrain.carve(capsule([290, 380], [500, 460], 15))
    runDown(fluids)
    expect(fluids.at([500, 460])).toBe('water')
  })
})

test.for(seeds(8))('a mirrored scene ends as the mirror image, seed %i', (seed) => {
  const kind = ['water', 'water', 'lava', 'sand'][seed % 4]
  const [share, mirrored] = [1, -1].map((way) => {
    const random = randomFrom(seed)
    const { terrain, fluids } = dug(library, [[0, 0, 1024, 500]])
    const wall = block(512 - 4 * Math.ceil(random(0, 5)), 300, 512 + 4 * Math.ceil(random(0, 5)), 500)
    const cloud = box([512 + random(-8, 8), random(60, 200)], random(20, 80), random(40, 160))
    for (const { center } of [wall, cloud]) center.x = 512 + way * (center.x - 512)
    terrain.fill(wall)
    const poured = fluids.pour(cloud, kind)
    runDown(fluids, 300)
    const side = box([512 - way * 256, 256], 512, 512)
    return (fluids.drain(side) + terrain.carve(side).byMaterial.sand) / poured
  })
  expect(Math.abs(share - mirrored)).toBeLessThan(0.04)
})

describe('sand', () => {
  test.for([6, 30])('each of %i piles that come to rest together becomes land', (count) => {
    const { terrain, fluids } = dug(library, [[0, 0, 4096, 400]], { width: 4096 })
    for (let i = 0; i < count; i++) fluids.pour(box([80 + 128 * i, 380], 16, 20), 'sand')
    runDown(fluids)
    expect([fluids.amount('sand'), terrain.outlines({ material: 'sand' }).length]).toEqual([0, count])
  })

  test('a wide band that is undermined comes loose in narrow edits, few in a tick, and all of it falls', () => {
    const { terrain, fluids } = dug(library, [[0, 0, 4096, 400]], { width: 4096 })
    terrain.fill(block(0, 200, 4096, 260), { material: 'sand' })
    terrain.fill(block(0, 260, 4096, 270))
    terrain.carve(block(0, 259, 4096, 280))
    let [width, widest] = [0, 0]
    terrain.subscribe(({ kind, bounds }) => kind === 'carve' && (width += bounds.maxX - bounds.minX))
    for (; fluids.step(); width = 0) widest = Math.max(widest, width)
    expect(widest).toBeLessThan(1024)
    expect(terrain.overlaps(block(0, 0, 4096, 300))).toBe(false)
    expect(areaOf(terrain, 'sand') / (4096 * 59)).toBeCloseTo(1, 2)
  })

  test('it sinks in water, piles at its slope, and becomes land in few edits and vertices', () => {
    const { terrain, fluids } = dug(library, [[0, 0, 1024, 480]])
    fluids.pour(block(0, 400, 1024, 480))
    const changes = []
    terrain.subscribe((change) => changes.push(change))
    for (let i = 0; i < 300; i++) {
      fluids.pour(box([512, 50], 24, 4), 'sand')
      fluids.step()
    }
    runDown(fluids)
    expect(fluids.amount('sand')).toBeLessThan(1)
    expect(new Set(changes.map(({ cause }) => cause))).toEqual(new Set(['grains']))
    expect(changes.length).toBeLessThan(10)
    expect(terrain.outlines({ material: 'sand' }).flat().length).toBeLessThan(40)
    const top = (x) => terrain.raycast([x, 0], [0, 1]).point.y
    for (const way of [-1, 1]) expect((top(512 + 80 * way) - top(512 + 30 * way)) / 50).toBeCloseTo(0.66, 1)
  })

  test('sandy land pours when it is undermined, and other land stays', () => {
    const { terrain, fluids } = dug(library, [
      [300, 0, 700, 220],
      [100, 260, 900, 480],
    ])
    terrain.fill(block(300, 60, 700, 220), { material: 'sand' })
    expect(fluids.asleep).toBe(true)
    terrain.carve(block(488, 221, 512, 270))
    terrain.carve(block(488, 215, 512, 225))
    const soil = areaOf(terrain, 'soil')
    runDown(fluids)
    expect(
      [
        [500, 150],
        [500, 400],
        [310, 200],
      ].map((at) => terrain.materialAt(at)),
    ).toEqual([null, 'sand', 'sand'])
    expect(areaOf(terrain, 'soil') / soil).toBeCloseTo(1, 3)
  })

  test('a pile that settles stays, also while grains that are squeezed below it cannot', () => {
    const read = (name) => readFileSync(new URL(`../fixtures/two-piles/${name}.save`, import.meta.url))
    const fluids = new library.Fluids(library.Terrain.load(read('terrain')))
    fluids.restore(read('fluids'))
    for (let i = 0; i < 1000; i++) fluids.step()
    expect(fluids.asleep).toBe(true)
  })

  test('pour says so where the terrain has no such material', () => {
    const fluids = new Fluids(Terrain.fromPolygons([rectangle(0, 50, 100, 100)], { width: 100, height: 100 }))
    expect(() => fluids.pour(circle([50, 20], 9), 'sand')).toThrow(failure('unknown-material', 'material "sand"'))
  })
})

describe('state', () => {
  test('1,000 ticks give the golden checksum', () => {
    expect(goldenFluids(library)).toBe(GOLDEN_FLUIDS)
  })

  test.each([137, 504, 851])('a save from tick %i replays to the same, in other objects', (tick) => {
    const first = hills(library, 'golden', { open: ['left'] })
    playGolden(first, 0, tick)
    const terrain = Terrain.load(first.terrain.save())
    const fluids = new Fluids(terrain, { kinds: KINDS, open: ['left'] })
    fluids.restore(first.fluids.save())
    expect(playGolden({ terrain, fluids }, tick, 1000)).toBe(GOLDEN_FLUIDS)
  })

  test('a snapshot replays to the same', () => {
    const scene = hills(library, 3)
    playGolden(scene, 0, 200)
    const [land, water] = [scene.terrain.snapshot(), scene.fluids.snapshot()]
    const end = playGolden(scene, 200, 400)
    scene.terrain.restore(land)
    scene.fluids.restore(water)
    expect(playGolden(scene, 200, 400)).toBe(end)
  })

  test('damaged bytes and those of other options are refused, with nothing changed', () => {
    const { terrain, fluids } = uTube(library)
    runDown(fluids, 50)
    const [save, checksum] = [fluids.save(), fluids.checksum()]
    for (let at = 0; at < save.length; at += 37) {
      expect(() => fluids.restore(save.with(at, save[at] ^ 16))).toThrow(library.TerrainError)
      expect(() => fluids.restore(save.subarray(0, at))).toThrow(library.TerrainError)
    }
    expect(() => fluids.restore(terrain.save())).toThrow(failure('corrupt-data', 'not a save of fluids'))
    expect(fluids.checksum()).toBe(checksum)
    expect(() => new Fluids(terrain, { cellSize: 8 }).restore(save)).toThrow('cellSize of 4')
    expect(() => hills(library, 1).fluids.restore(save)).toThrow(failure('size-mismatch', '1024×512'))
  })

  test.each([
    [{ cellSize: 0.5 }, 'cellSize'],
    [{ open: ['down'] }, 'open'],
    [{ kinds: { oil: { density: 0 } } }, 'kinds.oil.density'],
    [{ kinds: { oil: { viscosity: 2 } } }, 'kinds.oil.viscosity'],
    [{ kinds: { oil: { color: 'oily' } } }, 'kinds.oil.color'],
    [{ kinds: Object.fromEntries(seeds(15).map((i) => [`kind${i}`, {}])) }, 'kinds of fluid'],
  ])('%j is refused by name', (options, words) => {
    expect(() => dug(library, [], options)).toThrow(words)
  })

  test('after dispose it is empty, and refuses to pour', () => {
    const { fluids } = uTube(library)
    expect(() => fluids.pour(circle([1, 1], 1), 'milk')).toThrow('kind')
    fluids.dispose()
    expect([fluids.amount(), fluids.step()]).toEqual([0, false])
    expect(() => fluids.pour(circle([1, 1], 1))).toThrow('disposed')
  })
})
