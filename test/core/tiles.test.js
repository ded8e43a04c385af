import { Terrain, tileTerrain } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { areaOf, depthInRings, edgesOf } from '../support/oracle.js'
import { randomFrom, rectangle } from '../support/scenes.js'
import { falseWalls, ringFaults, wallEdges } from '../support/wallOracle.js'

const SHAPES = {
  '#': [0, 0, 1, 0, 1, 1, 0, 1],
  i: [0, 0, 1, 0, 1, 1, 0, 1],
  '/': [0, 1, 1, 0, 1, 1],
  L: [0, 0, 1, 1, 0, 1],
  _: [0, 0.5, 1, 0.5, 1, 1, 0, 1],
  V: [0, 0, 1, 0, 79 / 256, 1],
}
const pointsOf = (flat) => flat.flatMap((x, i) => (i % 2 ? [] : { x, y: flat[i + 1] }))
const LEGEND = {
  '#': 'soil',
  i: 'ice',
  '/': { polygon: pointsOf(SHAPES['/']) },
  L: { material: 'rubber', polygon: pointsOf(SHAPES.L).reverse() },
  _: { material: 'ice', polygon: pointsOf(SHAPES._), cave: true },
  V: { polygon: pointsOf(SHAPES.V) },
  c: { cave: true },
}
const lengthOf = (edges) => edges.reduce((sum, [a, b]) => sum + Math.hypot(b.x - a.x, b.y - a.y), 0)

/** Of half edges on the grid, those that only one tile has. Every shape here is made of such. */
function perimeterOf(tiles) {
  const halves = new Map()
  for (const [a, b] of tiles.flatMap(({ ring }) => edgesOf([ring]))) {
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }
    const isHalf = a.x === b.x && Math.abs(b.y - a.y) < tiles[0].height
    for (const part of isHalf ? [[a, b]] : [a, b].map((end) => [end, middle])) {
      const key = part
        .map(({ x, y }) => `${x},${y}`)
        .sort()
        .join()
      if (!halves.delete(key)) halves.set(key, part)
    }
  }
  return lengthOf([...halves.values()])
}

describe('random grids (seeds 1 to 12)', () => {
  test.for([32, 16, 7, 48, [24, 10], 200].flatMap((size) => ['#i c', '#i/L_V c'].map((keys) => [size, keys])))(
    "tiles of %s px from '%s' have their area, perimeter and materials, and no inner wall",
    ([tileSize, keys]) => {
      const [width, height] = [tileSize].flat().concat(tileSize)
      for (let seed = 1; seed <= 12; seed++) {
        const random = randomFrom(seed)
        const row = () => Array.from({ length: 22 }, () => keys[Math.floor(random(0, keys.length))]).join('')
        const rows = Array.from({ length: 15 }, row)
        const terrain = tileTerrain(rows, { legend: LEGEND, tileSize })
        const tiles = rows.flatMap((text, j) =>
          [...text].flatMap((key, i) => {
            const ring = pointsOf(SHAPES[key] ?? []).map(({ x, y }) => ({ x: (i + x) * width, y: (j + y) * height }))
            return ring.length > 0 ? { key, ring, height } : []
          }),
        )
        // Where a slope crosses a seam, it is rounded to 1/256 px.
        const digits = keys.includes('/') && 128 % width !== 0 ? 4 : 12
        expect(terrain.area / areaOf(tiles.map(({ ring }) => ring))).toBeCloseTo(1, digits)
        expect(lengthOf(wallEdges(terrain)) / perimeterOf(tiles)).toBeCloseTo(1, digits)
        // A slope's tip may touch the very middle of a wall.
        expect([ringFaults(terrain), falseWalls(terrain, 1, 0.4321)], `seed ${seed}`).toEqual([[], []])
        for (const { key, ring } of tiles) {
          const inside = [0.3, 0.7].map((share) => ({
            x: ring[0].x * share + (ring[1].x + ring[2].x) * ((1 - share) / 2),
            y: ring[0].y * share + (ring[1].y + ring[2].y) * ((1 - share) / 2),
          }))
          const material = LEGEND[key].material ?? (key === 'i' ? 'ice' : 'soil')
          expect(inside.map((point) => terrain.materialAt(point))).toEqual([material, material])
        }
      }
    },
  )
})

test('rows of characters, of numbers and a function give the same land', () => {
  const legend = { '#': 'soil', 1: 'soil', '🧊': 'ice', 2: 'ice' }
  const numbers = [[0, null, 1], Uint8Array.of(1, 2, 1, 1), [2]]
  const terrains = [
    tileTerrain(['. #', '#🧊##', '🧊'], { legend }),
    tileTerrain(numbers, { legend }),
    tileTerrain((column, row) => numbers[row][column], { legend, width: 128, height: 96 }),
  ]
  expect(terrains.map(({ width, height, area }) => [width, height, area])).toEqual(Array(3).fill([128, 96, 6 * 1024]))
  expect(new Set(terrains.map((terrain) => terrain.checksum())).size).toBe(1)
  expect(tileTerrain([[0, 1]], { legend: { 0: 'soil', 1: null } }).isSolid([5, 5])).toBe(true)
})

describe('rows as people type them', () => {
  const options = { legend: { '#': 'soil' } }
  const sum = (rows) => tileTerrain(rows, options).checksum()

  test.for([' ', '.'])("with '%s' for air", (air) => {
    const clean = ['..#.', '.##.', '####'].map((row) => row.replaceAll('.', air))
    const indented = (indent) => clean.map((row) => indent + row)
    for (const text of [
      `\n${indented('    ').join('\n')}\n  `,
      `\n${indented('\t\t').join('\n')}\n\t`,
      `\r\n${indented('  ').join('\r\n')}\r\n`,
      `\n${clean.join('\n')}`,
      `\ufeff${clean.join('\r\n')}\r\n`,
      indented('\t').join('\n'),
    ]) {
      expect([sum(text.split('\n')), sum(text)], JSON.stringify(text)).toEqual([sum(clean), sum(clean)])
    }
  })

  test('a margin of spaces in plain rows is air, but not where air is dots', () => {
    expect(tileTerrain(['   ', ' # '], options).outlines()[0]).toContainEqual({ x: 32, y: 32 })
    expect(sum(['  .#', '  ##'])).toBe(sum(['.#', '##']))
    expect(() => sum(['.#', '  ##', '  ##'])).toThrow(terrainError('invalid-argument', /trim\(\)/))
  })
})

test('it names what is wrong', () => {
  for (const [tiles, options, code, message] of [
    [['##', '#x'], {}, 'invalid-argument', /column 1, row 1 is "x"/],
    [['#\t#'], {}, 'invalid-argument', /is a tab/],
    [['#\u00a0#'], {}, 'invalid-argument', /U\+00A0/],
    [(column) => (column === 5 ? 7 : 0), { width: 300, height: 32 }, 'invalid-argument', /column 5, row 0 is 7/],
    [['#'], { legend: { '#': 'gold' } }, 'unknown-material', /legend\["#"\].*"gold"/],
    [['#'], { legend: { '#': { polygon: rectangle(0, 0, 32, 32) } } }, 'invalid-argument', /from 0 to 1/],
    [['#'], { legend: { '#': { polygon: rectangle(0, 0, 0, 1) } } }, 'invalid-argument', /no area/],
    [['#'], { legend: { '#': { shape: [] } } }, 'invalid-argument', /"shape"/],
    [['#'], { legend: { '#': true } }, 'invalid-argument', /legend\["#"\]/],
    [['#'], { tileSize: 1.5 }, 'invalid-argument', /tileSize/],
    [['#'], { width: 20 }, 'invalid-argument', /32×32/],
    [[1, 2], {}, 'invalid-argument', /tiles\[0\]/],
    [[], {}, 'invalid-argument', /at least one/],
    [['#'.repeat(2000)], {}, 'limit-exceeded', /2000×1 tiles/],
  ]) {
    expect(() => tileTerrain(tiles, { legend: { '#': 'soil' }, ...options })).toThrow(terrainError(code, message))
  }
})

test("with overlap: 'union', rings of any winding add up, also those that cross themselves (seeds 1 to 10)", () => {
  for (let seed = 1; seed <= 10; seed++) {
    const random = randomFrom(seed)
    const place = () => ({ x: Math.round(random(-2, 20)) * 16, y: Math.round(random(-2, 20)) * 16 })
    const rings = Array.from({ length: 12 }, (_, i) => {
      const [a, b] = [place(), place()]
      return i % 4 === 0 ? [a, b, place(), place()] : rectangle(a.x, a.y, b.x, b.y)
    })
    const terrain = Terrain.fromPolygons(rings, { width: 300, height: 300, overlap: 'union' })
    const wrong = Array.from({ length: 500 }, () => ({ x: random(0, 300), y: random(0, 300) })).filter((point) => {
      const depth = Math.max(...rings.map((ring) => depthInRings([ring], point)))
      return Math.abs(depth) > 0.1 && terrain.isSolid(point) !== depth > 0
    })
    expect([wrong, ringFaults(terrain), falseWalls(terrain, 1)], `seed ${seed}`).toEqual([[], [], []])
  }
  expect(() => Terrain.fromPolygons([], { width: 9, height: 9, overlap: 'or' })).toThrow(/overlap/)
})
