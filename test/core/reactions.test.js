import { fieldTerrain, Fluids } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { BEHAVING, built, REACTING, tally } from '../support/behaving.js'
import { terrainError } from '../support/errors.js'
import { block, runDown } from '../support/fluidScenes.js'
import { anyShape, randomFrom } from '../support/scenes.js'

const pit = (material = 'glass') => built([[material, 0, 100, 640, 320], [null, 170, 100, 470, 260]]) // prettier-ignore

function expectRest(fluids, most = 6000) {
  expect(runDown(fluids, most)).toBeLessThan(most)
}

describe('reacts', () => {
  test('water on lava makes one crust from equal parts, which keeps them apart', () => {
    const [terrain, heard] = [pit(), []]
    const fluids = new Fluids(terrain, { kinds: REACTING, onReact: (reaction) => heard.push(reaction) })
    const [taken, rings] = [tally(terrain), terrain.outlines().length]
    const lava = fluids.pour(block(170, 220, 470, 260), 'lava')
    expectRest(fluids)
    const water = fluids.pour(block(170, 170, 470, 215))
    expectRest(fluids)
    const spent = [lava - fluids.amount('lava'), water - fluids.amount()]
    expect(spent[0]).toBeCloseTo(spent[1], 6)
    expect(taken).toEqual({ lava: { obsidian: expect.closeTo(2 * spent[0], -1) } })
    expect(heard.reduce((sum, { area }) => sum + area, 0)).toBeCloseTo(2 * spent[0], 6)
    expect(heard[0]).toMatchObject({ kinds: ['lava', 'water'], point: { y: expect.closeTo(220, -1) } })
    expect(terrain.outlines().length - rings).toBeLessThanOrEqual(2)
    expect([fluids.at([320, 250]), fluids.at([320, 200])]).toEqual(['lava', 'water'])
    for (let x = 171; x < 470; x += 3) expect(terrain.raycast([x, 190], [0, 1]).material).toBe('obsidian')
  })

  test.each([{ kind: 'brine' }, null])('two kinds become %j until one is used up', (product) => {
    const fluids = new Fluids(pit(), {
      kinds: { salt: { density: 2, reacts: { water: product } }, brine: { density: 0.9 } },
    })
    const [salt, water] = [fluids.pour(block(170, 200, 220, 260), 'salt'), fluids.pour(block(350, 180, 470, 260))]
    expectRest(fluids)
    expect([fluids.amount('salt'), fluids.amount(), fluids.amount('brine')]).toEqual([
      0,
      water - salt,
      product ? 2 * salt : 0,
    ])
  })

  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'seed %d: whatever is poured comes to rest, amounts add up, and there is no dust',
    (seed) => {
      const [terrain, random] = [pit(), randomFrom(seed)]
      for (let i = 0; i < 4; i++)
        terrain.carve({ type: 'circle', center: { x: random(170, 470), y: 255 }, radius: random(10, 40) })
      const fluids = new Fluids(terrain, { kinds: REACTING })
      const [poured, taken] = [{ lava: 0, water: 0 }, tally(terrain)]
      for (let i = 0; i < 8; i++) {
        const [kind, x] = [i % 2 ? 'lava' : 'water', random(190, 410)]
        poured[kind] += fluids.pour(block(x, 110, x + random(10, 40), 110 + random(10, 50)), kind)
        runDown(fluids, random(5, 80))
      }
      expectRest(fluids)
      const gone = poured.lava + poured.water - fluids.amount('lava') - fluids.amount()
      expect(poured.lava - fluids.amount('lava')).toBeCloseTo(gone / 2, 6)
      expect(Math.abs(taken.lava.obsidian - gone)).toBeLessThan(4 + gone / 100)
      const areaOf = (ring) =>
        ring.reduce((sum, a, i) => sum + (a.x * ring.at(i - 1).y - a.y * ring.at(i - 1).x) / -2, 0)
      const crumbs = terrain
        .outlines()
        .map(areaOf)
        .filter((area) => area > 0 && area < 30)
      expect(crumbs.reduce((a, b) => a + b, 0)).toBeLessThan(gone / 20)
    },
  )
})

describe('dissolves', () => {
  test('it eats at its speed, and spends as much as it eats', () => {
    const terrain = built([['glass', 0, 0, 640, 320], ['soil', 170, 200, 470, 320], [null, 170, 0, 470, 200]]) // prettier-ignore
    const [fluids, taken] = [new Fluids(terrain, { kinds: REACTING }), tally(terrain)]
    const poured = fluids.pour(block(170, 140, 470, 200), 'acid')
    runDown(fluids, 120)
    for (const x of [180, 256, 333, 460]) expect(terrain.raycast([x, 100], [0, 1]).point.y).toBeCloseTo(224, -0.8)
    expect(taken.acid.soil).toBeCloseTo(poured - fluids.amount('acid'), -0.5)
    expectRest(fluids)
    expect(fluids.amount('acid')).toBeLessThan(poured / 100)
    expect(taken).toEqual({ acid: { soil: expect.closeTo(poured - fluids.amount('acid'), -1.5) } })
  })

  test.each([1, 2, 3, 4, 5, 6])(
    'seed %d: it leaves what is not in its table or is indestructible, and comes to rest',
    (seed) => {
      const [terrain, random] = [pit('soil'), randomFrom(seed)]
      for (let i = 0; i < 20; i++)
        terrain.fill(anyShape(random, terrain, 60), {
          material: ['glass', 'rock', 'stone', 'wood'][i % 4],
          over: 'land',
        })
      terrain.fill(block(0, 310, 640, 320), { material: 'glass', over: 'all' })
      const [fluids, taken] = [new Fluids(terrain, { kinds: REACTING }), tally(terrain)]
      const poured = fluids.pour(block(250, 120, 390, 200), 'acid')
      expectRest(fluids, 9000)
      const eaten = Object.values(taken.acid).reduce((a, b) => a + b)
      expect((taken.acid.glass ?? 0) + (taken.acid.rock ?? 0)).toBeLessThan(4)
      expect(Math.abs(poured - fluids.amount('acid') - eaten)).toBeLessThan(poured / 100)
      expect(eaten).toBeGreaterThan(poured / 4)
    },
  )
})

test('on an endless map, a lake of lava hardens where water falls on it', () => {
  const terrain = fieldTerrain((x, y) => y - (Math.abs(x + 5000) < 150 ? 80 : 0), {
    lakes: { lava: (x, y) => y - 40 },
    materials: BEHAVING,
  })
  const [fluids, taken] = [new Fluids(terrain, { kinds: REACTING }), tally(terrain)]
  fluids.pour(block(-5100, 0, -4900, 20))
  expectRest(fluids)
  expect(taken.lava.obsidian).toBeGreaterThan(800)
})

test.each([
  [{ reacts: { mud: null } }, 'invalid-argument', /key of kinds.x.reacts.*"mud"/],
  [{ reacts: { x: null } }, 'invalid-argument', /key of kinds.x.reacts/],
  [{ reacts: { water: { kind: 'mud' } } }, 'invalid-argument', /kinds.x.reacts.water.kind/],
  [{ reacts: { water: { material: 'mud' } } }, 'unknown-material', /kinds.x.reacts.water.material/],
  [{ reacts: { water: 'glass' } }, 'invalid-argument', /kinds.x.reacts.water/],
  [{ dissolves: { mud: 3 } }, 'unknown-material', /kinds.x.dissolves/],
  [{ dissolves: { soil: -1 } }, 'invalid-argument', /kinds.x.dissolves.soil/],
  [{ fire: 'hot' }, 'invalid-argument', /kinds.x.fire/],
])('the kind %j is refused', (x, code, message) => {
  expect(() => new Fluids(pit(), { kinds: { x } })).toThrow(terrainError(code, message))
})
