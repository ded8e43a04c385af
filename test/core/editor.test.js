import { box, circle, decodeEdit, encodeEdit, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { chunksOf } from '../support/chunks.js'
import { terrainError } from '../support/errors.js'
import { areaOf } from '../support/oracle.js'
import { edgesOf, gapOf } from '../support/pathOracle.js'
import { mixedEdit, randomFrom, rectangle } from '../support/scenes.js'

const MATERIALS = { steel: { hardness: 2, maskColor: '#808080' } }
const NAMES = ['soil', 'ice', 'object', 'steel']

function worked(seed, materials = MATERIALS) {
  const terrain = Terrain.fromPolygons([rectangle(0, 100, 400, 300)], { width: 400, height: 300, materials })
  const random = randomFrom(seed)
  for (let i = 0; i < 120; i++) mixedEdit(terrain, random)
  return { terrain, random }
}

const holds = (rings, { x, y }) =>
  rings.flatMap((ring) =>
    ring.filter((a, i) => {
      const b = ring[(i + 1) % ring.length]
      return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)
    }),
  ).length %
    2 ===
  1

test('paint colours land and changes nothing else, and its edit is of version 2', () => {
  const { terrain } = worked(1)
  const [copy, before] = [terrain.clone(), terrain.model.state.land]
  const change = terrain.paint(circle([200, 150], 90), '#f08')
  expect(change).toMatchObject({
    kind: 'fill',
    area: 0,
    bounds: {},
    edit: { version: 2, kind: 'fill', paintOnly: true },
  })
  chunksOf(terrain.model.state.land).forEach((chunk, i) =>
    expect({ ...chunk, paints: 0 }).toEqual({ ...chunksOf(before)[i], paints: 0 }),
  )
  expect(terrain.checksum()).not.toBe(copy.checksum())
  copy.apply(decodeEdit(encodeEdit(JSON.parse(JSON.stringify(change.edit)))))
  expect([copy.checksum(), Terrain.load(terrain.save()).checksum()]).toEqual([terrain.checksum(), terrain.checksum()])

  expect([
    terrain.paint(circle([200, 150], 90), '#f08').bounds,
    terrain.paint(circle([200, -99], 9), 'red').bounds,
  ]).toEqual([null, null])
  const others = [terrain.fill(circle([9, 9], 9)).edit, terrain.carve(circle([9, 9], 9)).edit]
  expect(others.map((edit) => [edit.version, encodeEdit(edit)[0], 'paintOnly' in edit])).toEqual([
    [1, 1, false],
    [3, 3, false],
  ])
  expect(() => terrain.paint(circle([0, 0], 1))).toThrow(terrainError('invalid-argument', /paint/))
})

test.for([1, 2, 3])('outlines of a box and a material hold just the points that they should (seed %d)', (seed) => {
  const { terrain, random } = worked(seed)
  for (let i = 0; i < 30; i++) {
    const snap = (value) => (i % 3 === 0 ? 64 * Math.round(value / 64) : value)
    const [minX, minY] = [snap(random(-50, 350)), snap(random(-50, 250))]
    const bounds = { minX, minY, maxX: snap(minX + random(1, 250)), maxY: snap(minY + random(1, 250)) }
    const material = [undefined, ...NAMES][i % 5]
    const rings = terrain.outlines({ bounds, material })
    const edges = rings.flatMap((ring) => ring.map((a, j) => [a, ring[(j + 1) % ring.length]]))
    for (let j = 0; j < 200; j++) {
      const at = { x: random(bounds.minX - 9, bounds.maxX + 9), y: random(bounds.minY - 9, bounds.maxY + 9) }
      const isInBox = at.x > bounds.minX && at.x < bounds.maxX && at.y > bounds.minY && at.y < bounds.maxY
      const expected = isInBox && terrain.isSolid(at) && (!material || terrain.materialAt(at) === material)
      if (holds(rings, at) !== expected) expect(gapOf([at, at], edges)).toBeLessThan(0.02)
    }
  }
  const areas = NAMES.map((material) => areaOf(terrain.outlines({ material })))
  expect(areas.reduce((a, b) => a + b) / terrain.area).toBeCloseTo(1, 3)
})

test('outlines of a box have no seams, and bad options are refused', () => {
  const terrain = Terrain.fromPolygons([rectangle(0, 100, 400, 300)], { width: 400, height: 300 })
  const [ring, ...rest] = terrain.outlines({
    bounds: { minX: 50, minY: -Infinity, maxX: 350, maxY: 290 },
    material: 'soil',
  })
  expect([ring.length, areaOf([ring]), rest]).toEqual([4, 300 * 190, []])
  expect(terrain.outlines({ bounds: { minX: 500, minY: 0, maxX: 600, maxY: 9 } })).toEqual([])
  expect(() => terrain.outlines({ bounds: { minX: 9, minY: 0, maxX: 0, maxY: 9 } })).toThrow(/bounds/)
  expect(() => terrain.outlines({ material: 'cheese' })).toThrow(terrainError('unknown-material', /cheese/))
})

test.for([1, 2, 3])(
  'a mask, loaded again, has the same materials more than a pixel from any edge (seed %d)',
  (seed) => {
    const { terrain, random } = worked(seed)
    const loaded = Terrain.fromImage(null, { mask: terrain.toMask(), materials: MATERIALS })
    const edges = NAMES.flatMap((material) => edgesOf({ outlines: () => terrain.outlines({ material }) }))
    let differing = 0
    for (let i = 0; i < 200_000; i++) {
      const at = { x: random(0, 400), y: random(0, 300) }
      if (loaded.materialAt(at) === terrain.materialAt(at)) continue
      differing++
      expect(gapOf([at, at], edges), JSON.stringify(at)).toBeLessThanOrEqual(1)
    }
    expect(differing).toBeGreaterThan(100)
  },
)

test('a mask is refused while land has a material that it could not name', () => {
  const { terrain } = worked(1, { steel: { hardness: 2 }, unused: {} })
  expect(() => terrain.toMask()).toThrow(terrainError('invalid-argument', /"steel".*maskColor/))
  terrain.fill(box([200, 150], 400, 300), { over: 'land' })
  expect(terrain.toMask().data).toHaveLength(4 * 400 * 300)
  expect(() => worked(1, { steel: { maskColor: '#0000FF' } }).terrain.toMask()).toThrow(/"ice".*stands for "steel"/)
})
