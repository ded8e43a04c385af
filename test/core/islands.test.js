import { box, circle, generateMap, polygon, Terrain } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { areaOf, floodFill } from '../support/oracle.js'
import { anyShape, randomFrom, rectangle } from '../support/scenes.js'

const detaching = (rings, options) =>
  Terrain.fromPolygons(rings, { width: 400, height: 400, islands: 'detach', ...options })
const seeds = Array.from({ length: 60 }, (_, seed) => seed)

test.for(seeds)('what detaches agrees with a flood fill (seed %i)', (seed) => {
  // Everything lies on a grid, so cells are exact and corners often touch.
  const [cell, cells] = [16, 25]
  const random = randomFrom(seed)
  const anchors = [[], ['bottom'], ['left', 'top'], ['top', 'right', 'bottom', 'left']][seed % 4]
  const terrain = detaching([rectangle(0, 0, 400, 400)], { anchors })
  const grid = Array.from({ length: cells }, () => new Array(cells).fill('soil'))
  const anchored = ([x, y]) =>
    grid[y][x] === 'rock' ||
    anchors.some((edge) => ({ top: y === 0, bottom: y === cells - 1, left: x === 0, right: x === cells - 1 })[edge])

  for (let step = 0; step < 70; step++) {
    const whole = (max) => Math.floor(random(0, max))
    const [left, top] = [whole(cells) - 1, whole(cells) - 1]
    const filling = random() < 0.2
    const [across, down] = filling
      ? [1 + whole(3), 1 + whole(3)]
      : random() < 0.5
        ? [1 + whole(14), 1]
        : [1, 1 + whole(14)]
    const shape = polygon(rectangle(left * cell, top * cell, (left + across) * cell, (top + down) * cell))
    const material = seed % 3 === 0 && random() < 0.3 ? 'rock' : 'ice'
    const formerly = floodFill(cells, cells, (x, y) => grid[y][x])
    const held = formerly.filter((group) => group.some(anchored))
    for (let y = Math.max(0, top); y < Math.min(cells, top + down); y++) {
      for (let x = Math.max(0, left); x < Math.min(cells, left + across); x++) {
        grid[y][x] = filling ? (grid[y][x] ?? material) : grid[y][x] === 'rock' ? 'rock' : null
      }
    }
    if (filling) {
      terrain.fill(shape, { material })
      continue
    }
    const { islands } = terrain.carve(shape)
    const solid = ([x, y]) => terrain.isSolid([(x + 0.5) * cell, (y + 0.5) * cell])
    const now = floodFill(cells, cells, (x, y) => grid[y][x])
    // With no anchors the whole map was drawn floating, and all of its soil is left of that.
    const soilIn = (part) => part.filter(([x, y]) => grid[y][x] === 'soil').length
    const [most] = now.toSorted((a, b) => soilIn(b) - soilIn(a) || solid(b[0]) - solid(a[0]))
    const floats = anchors.length === 0 && soilIn(most) > 0 && most
    const fallen = formerly.flatMap((group) => {
      const parts = now.filter(([[x, y]]) => group.some((other) => other[0] === x && other[1] === y))
      if (held.includes(group) || parts.includes(floats))
        return parts.filter((part) => part !== floats && !part.some(anchored))
      // Of equally large parts, any one may stay.
      return parts.sort((a, b) => b.length - a.length || solid(b[0]) - solid(a[0])).slice(1)
    })
    expect(islands.map(({ area }) => Math.round(area / cell ** 2)).sort()).toEqual(
      fallen.map((part) => part.length).sort(),
    )
    for (const [x, y] of fallen.flat()) grid[y][x] = null
    expect(grid.flatMap((row, y) => row.filter((name, x) => Boolean(name) !== solid([x, y])))).toEqual([])
  }
})

test.for(seeds.slice(0, 8))(
  'area before = area after + removed + islands, and nothing is left floating (seed %i)',
  (seed) => {
    const map = generateMap({ seed, width: 600, height: 300, style: 'hills' })
    const terrain = Terrain.fromImage(map, { islands: 'detach', anchors: [] })
    const random = randomFrom(seed)
    const pieces = () => terrain.outlines().filter((ring) => areaOf([ring]) > 0).length
    const atFirst = pieces()
    let fallen = 0
    for (let i = 0; i < 150; i++) {
      const before = terrain.area
      const { area, islands } = terrain.carve(anyShape(random, terrain))
      expect(terrain.area + area + islands.reduce((sum, island) => sum + island.area, 0)).toBeCloseTo(before, 6)
      for (const island of islands) expect(Math.abs(areaOf(island.outlines) - island.area)).toBeLessThan(2)
      expect(pieces()).toBeLessThanOrEqual(atFirst)
      fallen += islands.length
    }
    expect(fallen).toBeGreaterThan(0)
  },
)

test.for([100, 128])('a bar hanging by one point at x = %i is not connected', (x) => {
  const terrain = detaching([rectangle(0, 50, 300, 70)])
  const { islands } = terrain.carve(
    polygon([
      [x, 70],
      [x - 30, 40],
      [x + 30, 40],
    ]),
  )
  expect(islands).toHaveLength(1)
  expect(islands[0].bounds).toEqual({ minX: x, minY: 50, maxX: 300, maxY: 70 })
})

test.for(seeds.slice(0, 24))('in a crowded chunk, a cut that only touches a hole frees land (seed %i)', (seed) => {
  const random = randomFrom(seed)
  const terrain = detaching([rectangle(0, 0, 400, 400)])
  for (let i = 0; i < 60; i++) terrain.carve(circle([134 + 6 * (i % 20), 134 + 6 * Math.floor(i / 20)], 2))
  const [left, top] = [Math.floor(random(140, 200)), Math.floor(random(170, 210))]
  // Pairs of x and y from that corner.
  const cut = (...flat) =>
    terrain.carve(polygon(flat.flatMap((x, i) => (i % 2 ? [] : [[left + x, top + flat[i + 1]]])))).islands
  // A trench in the shape of a U around 20×20 px, and a lid that meets it in two points.
  const square = [0, 0, 10, 0, 10, 20, 30, 20, 30, 0, 40, 0, 40, 30, 0, 30]
  const pointed = [0, 10, 10, 0, 10, 20, 30, 20, 30, 0, 40, 10, 40, 30, 0, 30]
  const [trench, lid, area] = [
    [square, [10, 0, 10, -10, 30, -10, 30, 0], 400],
    [square, [5, 0, 20, -10, 35, 0, 20, -4], 460],
    [pointed, [0, 0, 0, -10, 40, -10, 40, 0], 400],
  ][seed % 3]
  expect(cut(...trench)).toEqual([])
  expect(cut(...lid).map((island) => island.area)).toEqual([area])
})

test("an island drawn floating keeps floating, and 'stay' drops nothing", () => {
  const terrain = detaching([rectangle(50, 50, 350, 100)])
  expect(terrain.carve(circle([200, 50], 20)).islands).toEqual([])
  expect(terrain.carve(box([100, 75], 10, 90)).islands.map(({ area }) => area)).toEqual([45 * 50])
  expect(detaching([rectangle(50, 50, 350, 100)], { islands: 'stay' }).carve(box([100, 75], 10, 90)).islands).toEqual(
    [],
  )
})

test('a tower falls with its last anchor, but not by an edit of version 1', () => {
  const tower = () => detaching([rectangle(100, 50, 120, 256)], { width: 256, height: 256 })
  const [now, then] = [tower(), tower()]
  const { islands, edit } = now.carve(circle([110, 250], 20))
  expect([islands.length, now.area]).toEqual([1, 0])
  expect([then.apply({ ...edit, version: 1 }).islands, then.isSolid([110, 100])]).toEqual([[], true])
})

describe.for([
  ['drawn', () => detaching([rectangle(0, 350, 400, 400), rectangle(100, 100, 300, 140)])],
  [
    'built before a clone',
    () => {
      const terrain = detaching([rectangle(0, 350, 400, 400)])
      terrain.fill(box([200, 120], 200, 40), { paint: '#c84' })
      return terrain.clone()
    },
  ],
])('an island that was %s floating', ([, make]) => {
  const areasOf = ({ islands }) => islands.map(({ area }) => Math.round(area))

  test('stays when what joined it to the ground is cut, also after a save', () => {
    const first = make()
    first.fill(box([120, 245], 20, 230))
    for (const terrain of [Terrain.load(first.save()), first]) {
      expect(areasOf(terrain.carve(box([120, 300], 40, 20)))).toEqual([])
      expect(areasOf(terrain.carve(box([120, 150], 40, 10)))).toEqual([20 * 135])
    }
  })

  test('stays where a cut leaves a crumb of it on what joined it, and a crumb that is cut off falls', () => {
    const terrain = make()
    terrain.fill(box([110, 245], 20, 230))
    expect(areasOf(terrain.carve(box([280, 120], 10, 60)))).toEqual([15 * 40])
    expect(areasOf(terrain.carve(box([130, 120], 10, 60)))).toEqual([])
  })

  test('stays, and the larger heap that was built on it falls', () => {
    const terrain = make()
    terrain.fill(box([200, 170], 10, 60))
    terrain.fill(box([200, 250], 380, 100))
    expect(areasOf(terrain.carve(box([200, 190], 30, 20)))).toEqual([380 * 100])
  })

  test('holds up nothing that is built in its place once it has gone', () => {
    const terrain = make()
    terrain.carve(box([200, 120], 220, 60))
    terrain.fill(box([200, 220], 100, 260))
    expect(areasOf(terrain.carve(box([200, 340], 120, 20)))).toEqual([100 * 240])
  })
})

test('two islands that were joined both stay when they are parted', () => {
  const terrain = detaching([rectangle(20, 100, 120, 140), rectangle(200, 100, 380, 140)])
  terrain.fill(box([160, 120], 100, 10))
  expect(terrain.carve(box([160, 120], 10, 30)).islands).toEqual([])
})
