import { readFileSync } from 'node:fs'
import { box, stamp, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { linkEdges } from '../../src/core/geometry/link.js'
import { terrainError } from '../support/errors.js'
import { areaOf } from '../support/oracle.js'
import { REAL_MAPS, realMap } from '../support/outsideFiles.js'
import { blastOn, randomFrom, rectangle, silhouette } from '../support/scenes.js'
import { seamCase } from '../support/seamCases.js'
import { leaks, pathsAtSeams, ringFaults } from '../support/wallOracle.js'

const solid = () => Terrain.fromPolygons([rectangle(0, 0, 256, 256)], { width: 256, height: 256 })
const oldSave = (name) => Terrain.load(readFileSync(new URL(`../fixtures/geometry-1/${name}.save`, import.meta.url)))

const posts = silhouette(100, 160, (x, y) => y >= 128 || (y >= 118 && ((x >= 5 && x < 15) || (x >= 75 && x < 85))))
const table = silhouette(40, 140, (x, y) => y >= 100 && (y < 128 || x < 10 || x >= 30))

test.for([
  ['traced', () => Terrain.fromImage(posts)],
  ['saved by 0.1.0', () => oldSave('posts')],
])('a floor on a seam between two posts has its wall: %s', ([, make]) => {
  expect(make().sweep([45, 50], [45, 150], 8).center).toEqual({ x: 45, y: 120 })
  expect(ringFaults(make())).toEqual([])
})

test('a ceiling on a seam between two legs has its wall', () => {
  const stamped = Terrain.fromPolygons([], { width: 300, height: 300 }).fill(stamp(table, [150, 150]))
  for (const area of [areaOf(Terrain.fromImage(table).outlines()), areaOf(oldSave('table').outlines()), stamped.area]) {
    expect(area).toBeCloseTo(1360, 0)
  }
})

test('a hole that ends one clip unit from a seam has its wall', () => {
  const terrain = solid()
  terrain.carve(box([144.004, 60], 32, 32))
  for (const each of [terrain, oldSave('hole')]) {
    expect(each.sweep([144, 60], [100, 60], 4).distance).toBeCloseTo(12)
    each.carve(box([112, 60], 32, 20))
    expect(each.raycast([144, 60], [-1, 0]).distance).toBeCloseTo(48)
  }
})

test('edges that do not close are an error', () => {
  expect(() => linkEdges([0, 0, 9, 0, 9, 0, 9, 9, 9, 9, 0, 9])).toThrow(terrainError('clip-failed', /close/))
})

test('a crossing on the border that is too fine for Clipper leaves the walls closed', () => {
  const { terrain, edits } = seamCase(8394)
  for (const edit of edits) {
    edit()
    expect(ringFaults(terrain)).toEqual([])
  }
})

// SEAM_CASES=50000 runs the long version.
const CASES = Number(process.env.SEAM_CASES ?? 600)

test.for(Array.from({ length: CASES / 200 }, (_, batch) => 200 * batch))(
  'walls close, hold the area and stop rays after traces and edits at seams (200 seeds from %i)',
  (first) => {
    let tried = 0
    for (let seed = first; seed < first + 200; seed++) {
      const { terrain, edits, random } = seamCase(seed)
      for (const edit of [() => {}, ...edits]) {
        edit()
        expect(ringFaults(terrain), `seed ${seed}`).toEqual([])
      }
      const found = leaks(terrain, pathsAtSeams(terrain, random, 150))
      expect(found.missed, `seed ${seed}`).toEqual([])
      expect(Terrain.load(terrain.save()).checksum(), `seed ${seed}`).toBe(terrain.checksum())
      tried += found.tried
    }
    expect(tried).toBeGreaterThan(2000)
  },
)

test.for(REAL_MAPS.flatMap((name) => ['alpha', 'hedgewars'].map((format) => [name, format])))(
  'the walls of %s as %s close, hold the area and stop rays, also after blasts',
  async ([name, format], context) => {
    const image = await realMap(context, `${name}.png`)
    const terrain = name.endsWith('.mask')
      ? Terrain.fromImage(null, { mask: image, format })
      : Terrain.fromImage(image, { format })
    const random = randomFrom(1)
    expect(ringFaults(terrain)).toEqual([])
    for (let i = 0; i < 100; i++) terrain.carve(blastOn(terrain, random))
    expect(ringFaults(terrain)).toEqual([])
    const { missed, tried } = leaks(terrain, pathsAtSeams(terrain, random, 60_000))
    expect(missed).toEqual([])
    expect(tried).toBeGreaterThan(100)
  },
)

test('a wall keeps its material where it meets a seam at a low angle', () => {
  for (const angle of [0.02, -0.17, 0.4, 1.5, -1.4, 3]) {
    const terrain = Terrain.fromPolygons([], { width: 256, height: 256 })
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
    terrain.fill(box([128 - 40 * sin, 128 + 40 * cos], 200, 80, angle), { material: 'ice' })
    for (let along = -4; along < 4; along += 0.05) {
      const above = [128 + along * cos + 5 * sin, 128 + along * sin - 5 * cos]
      expect([terrain.nearestSurface(above).material, terrain.raycast(above, [-sin, cos]).material]).toEqual([
        'ice',
        'ice',
      ])
    }
  }
})
