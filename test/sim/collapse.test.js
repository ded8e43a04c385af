import { box, capsule, circle, fieldTerrain, Terrain } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { built, inWorld, REACTING, tally } from '../support/behaving.js'
import { leastCut } from '../support/cutOracle.js'
import { terrainError } from '../support/errors.js'
import { block } from '../support/fluidScenes.js'
import { expectSameLevel } from '../support/following.js'
import { hosted } from '../support/hosted.js'
import { play } from '../support/play.js'
import { randomFrom, rectangle } from '../support/scenes.js'

const MATERIALS = {
  soil: { maxLoad: 500 },
  steel: { maxLoad: 20_000 },
  chalk: { maxLoad: 50 },
  wood: { maxLoad: 500, burnSpeed: 6 },
  stone: {},
}
const [ROOF, GROUND] = [['soil', 0, 0, 640, 40], ['soil', 0, 280, 640, 320]] // prettier-ignore
const scene = (boxes, options) => built(boxes, { materials: MATERIALS, islands: 'detach', ...options })

/** `fallen` gets the area of each part that breaks off. */
function stand(terrain, collapse, options) {
  const [cracks, fallen] = [[], []]
  terrain.subscribe(({ by, islands }) => by === 'collapse' && fallen.push(...islands.map(({ area }) => area)))
  const game = play(terrain, { collapse: { onCrack: (crack) => cracks.push(crack), ...collapse }, ...options })
  return { ...game, terrain, cracks, fallen }
}

/** What falls after these boxes are dug. */
function fallenAfter(terrain, ...boxes) {
  const { step, fallen } = stand(terrain, {}, { colliders: false })
  for (const sides of boxes) terrain.carve(block(...sides))
  step(120)
  return fallen
}

const about = (area) => expect.closeTo(area, -Math.log10(area / 5))

/** 8,000 px² on a stem of 40 px, which needs 16. */
const lamp = (...more) => scene([ROOF, ['soil', 300, 40, 340, 100], ['soil', 270, 100, 370, 180], ...more])
const notch = (left) => [300 + left, 60, 345, 70]

describe('the rule', () => {
  test.each([
    [24, []],
    [12, [about(9200)]],
  ])('on a neck of %d px, %j falls', (left, expected) => {
    expect(fallenAfter(lamp(), notch(left))).toEqual(expected)
  })

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
    'seed %d: a blob falls from half the least cut that it needs, and not from twice',
    (seed) => {
      const random = randomFrom(seed)
      const ring = Array.from({ length: 24 }, (_, i) =>
        [Math.cos((i * Math.PI) / 12), Math.sin((i * Math.PI) / 12)].map((way) => way * random(52, 60)),
      )
      const stems = [[0], [-25, 25], [-36, 0, 36]][seed % 3].map((x) => [x, x + random(-12, 12), random(5, 8)])
      const bites = stems.map(([x, top, radius]) => [
        (x + top) / 2 + radius + 9 - random(0.3, 1.4) * radius,
        random(-80, -72),
      ])
      function make(maxLoad, [dx, dy], flip) {
        const at = (x, y) => [dx + flip * x, dy + y]
        const roof = Terrain.fromPolygons([rectangle(0, 0, 384, dy - 100)], {
          width: 384,
          height: 320,
          islands: 'detach',
          anchors: ['top'],
          materials: { soil: { maxLoad } },
        })
        for (const [x, top, radius] of stems) roof.fill(capsule(at(top, -105), at(x, -30), radius))
        roof.fill({ type: 'polygon', outline: ring.map((point) => at(...point)), holes: [] })
        return {
          terrain: roof.clone(),
          bite: (terrain) => bites.forEach((point) => terrain.carve(circle(at(...point), 9))),
        }
      }
      const { terrain: sample, bite } = make(1, [100, 120], 1)
      bite(sample)
      const { cut, area } = leastCut(
        { width: 200, height: 190 },
        (x, y) => sample.isSolid([x, y]),
        (x, y) => y > 110,
        (x, y) => y < 15,
      )
      for (const share of [0.5, 2]) {
        const results = [[[100, 120], 1], [[128, 203], 1], [[256.3, 128], -1]].map(([place, flip]) => {
        const { terrain, bite } = make((share * area) / cut, place, flip)
        const { step, fallen } = stand(terrain, {}, { colliders: false })
        bite(terrain)
        step(120)
        return fallen.reduce((a, b) => a + b, 0)
      }) // prettier-ignore
        expect(results).toEqual(results.map(() => (share < 1 ? about(area) : 0)))
        expect(Math.max(...results) - Math.min(...results)).toBeLessThan(area / 50)
      }
    },
  )

  test('piers count together, also those far from the carve', () => {
    const deck = () =>
      scene([GROUND, ['soil', 60, 150, 580, 180], ...[100, 314, 528].map((x) => ['soil', x, 180, x + 14, 280])])
    expect(fallenAfter(deck(), [310, 220, 316, 230])).toEqual([])
    expect(fallenAfter(deck(), [300, 180, 340, 280])).toEqual([about(17_000)])
  })

  test('a pillar that is too thin is crushed, so that its load comes down', () => {
    const terrain = scene([GROUND, ['soil', 310, 180, 330, 280], ['soil', 220, 110, 420, 180]])
    const { land, step } = stand(terrain)
    terrain.carve(block(328, 220, 335, 230))
    step(90)
    expect(land.toMap(land.debris[0].body.worldCom()).y).toBeGreaterThan(165)
  })

  test('the weakest material across a neck decides', () => {
    const stem = (material, ...more) => fallenAfter(lamp([material, 300, 40, 340, 100], ...more), [306, 40, 345, 100])
    expect([stem('steel'), stem('stone'), stem('soil').length]).toEqual([[], [], 1])
    expect(stem('steel', ['chalk', 300, 40, 302, 100])).toHaveLength(1)
    expect(stem('steel', ['chalk', 300, 60, 340, 80])).toHaveLength(1)
  })

  test('a cantilever breaks at its root where a block of the same area holds', () => {
    const wall = ['soil', 0, 0, 100, 320]
    const [long, short] = [
      scene([wall, ['soil', 100, 150, 400, 170]]),
      scene([wall, ['soil', 100, 150, 110, 170], ['soil', 110, 85, 150, 230]]),
    ]
    expect(fallenAfter(short, [104, 148, 108, 151])).toEqual([])
    expect(fallenAfter(long, [104, 148, 108, 151])).toEqual([about(5800)])
  })

  test.each([0, 0.3, -0.77])('a long girder that is built out from a wall at %f radians breaks off there', (angle) => {
    const { terrain, step, fallen } = stand(scene([['soil', 0, 0, 100, 640]], { height: 640 }))
    terrain.fill(box([90 + 150 * Math.cos(angle), 320 + 150 * Math.sin(angle)], 320, 12, angle))
    step(60)
    expect(fallen).toEqual([about(3500)])
  })

  test('what was drawn stands until it is disturbed, and indestructible land holds', () => {
    const hair = (...more) => scene([ROOF, GROUND, ['soil', 318, 40, 320, 100], ['soil', 220, 100, 420, 180], ...more])
    expect(fallenAfter(hair(), [100, 270, 140, 300], [400, 170, 440, 190])).toEqual([])
    expect(fallenAfter(hair(), [322, 30, 330, 45])).toHaveLength(1)
    expect(fallenAfter(hair(['rock', 300, 135, 310, 145]), [322, 30, 330, 45])).toEqual([])
  })

  test('from an island that floats, the smaller end falls', () => {
    const terrain = scene([['soil', 100, 100, 300, 220], ['soil', 300, 140, 330, 180], ['soil', 330, 130, 410, 190]]) // prettier-ignore
    expect(fallenAfter(terrain, [310, 144, 320, 185])).toEqual([about(5200)])
  })

  test('it works far out on an endless map', () => {
    const dx = 3_000_000
    const terrain = fieldTerrain((x, y) => -y, { materials: MATERIALS, islands: 'detach' })
    terrain.fill(block(dx - 20, -5, dx + 20, 60))
    terrain.fill(block(dx - 50, 60, dx + 50, 140))
    expect(fallenAfter(terrain, [dx - 12, 20, dx + 25, 30])).toEqual([about(9200)])
  })
})

describe('cracking', () => {
  test.each([0, 0.5, 2])('a neck cracks for a delay of %f s, and says so once', (delay) => {
    const { terrain, land, step, cracks, fallen } = stand(lamp(), { delay }, { position: [9, 0] })
    terrain.carve(block(...notch(8)))
    step(Math.max(1, 60 * delay))
    expect([cracks, fallen]).toEqual([[{ point: expect.anything(), area: about(9200) }], []])
    expect(land.toMap(cracks[0].point)).toEqual({ x: expect.closeTo(304), y: expect.closeTo(65, -1.1) })
    step(3)
    expect([cracks.length, land.debris.length]).toEqual([1, 1])
  })

  test('a drill that goes on does not put the break off', () => {
    const { terrain, step, fallen, cracks } = stand(lamp())
    for (let i = 0; i < 34; i++) {
      terrain.carve(block(...notch(12 - i / 10)))
      step()
    }
    expect([cracks.length, fallen.length]).toEqual([1, 1])
  })

  test.each([
    ['steel', 0],
    ['chalk', 1],
  ])('a prop of %s leaves %d parts to fall', (material, count) => {
    const { terrain, step, fallen } = stand(lamp(GROUND))
    terrain.carve(block(...notch(8)))
    step(20)
    terrain.fill(block(315, 175, 325, 285), { material })
    step(200)
    expect(fallen).toHaveLength(count)
  })

  test('one break overloads the next neck, and then it ends', () => {
    const spans = [0, 1, 2].flatMap((i) => [['soil', 130 + 150 * i, 150, 240 + 150 * i, 180], ['soil', 90 + 150 * i, 160, 130 + 150 * i, 166]]) // prettier-ignore
    const { terrain, land, step, fallen } = stand(
      scene([GROUND, ['soil', 0, 100, 90, 280], ['soil', 540, 160, 580, 176], ['soil', 580, 100, 640, 280], ...spans]),
    )
    terrain.carve(block(545, 150, 575, 180))
    step(300)
    expect([fallen.reduce((a, b) => a + b), terrain.isSolid([180, 165])]).toEqual([about(10_500), false])
    expect(land.save()).toEqual(land.restore(land.save()) && land.save())
  })

  test.each(['fire', 'acid'])('it follows %s', (by) => {
    const terrain = scene([
      ['stone', 0, 280, 640, 320],
      ['wood', 300, 200, 340, 280],
      ['stone', 260, 120, 380, 200],
      ['stone', 280, 240, 284, 280],
    ])
    const taken = tally(terrain)
    const { land, step, fallen } = stand(
      terrain,
      { delay: 0.1 },
      { fire: {}, fluids: { kinds: { acid: { ...REACTING.acid, dissolves: { wood: 8 } } } } },
    )
    if (by === 'fire') land.fire.ignite(inWorld(land, circle([300, 240], 3)))
    for (let i = 0; i < 900 && fallen.length === 0; i++) {
      if (by === 'acid' && i % 30 === 0) land.fluids.pour(inWorld(land, block(284, 265, 300, 280)), 'acid')
      step()
    }
    expect([fallen[0] > 9600, taken.collapse.wood > 10]).toEqual([true, true])
  })

  test.each([0, 1, 15])('a save from step %d breaks at the same step, in the same way', (middle) => {
    const [first, other] = [stand(lamp()), stand(lamp())]
    first.terrain.carve(block(...notch(8)))
    first.step(middle)
    other.land.restore(first.land.save())
    for (let i = 0; i < 40; i++) {
      for (const { step } of [first, other]) step()
      expect(other.terrain.checksum()).toBe(first.terrain.checksum())
    }
    expect(other.fallen).toHaveLength(1)
  })

  test('a reset forgets a crack', () => {
    const { terrain, land, step, fallen } = stand(lamp())
    terrain.carve(block(...notch(8)))
    step(10)
    land.reset()
    step(60)
    expect([fallen, land.save()]).toEqual([[], stand(lamp()).land.save()])
  })

  test('followers hear the crack and get the break, and break nothing themselves', async () => {
    const { server, join, step, rest } = hosted(lamp(GROUND), { collapse: { shatterSpeed: 3 } })
    const [cracks, causes] = [[], []]
    const player = await join({ fluids: undefined, collapse: { delay: 0, onCrack: (crack) => cracks.push(crack) } })
    player.land.subscribe(({ by }) => causes.push(by))
    server.land.terrain.carve(block(...notch(8)))
    await step(20)
    expect([cracks.length, causes]).toEqual([1, [undefined]])
    await rest()
    expect([causes, server.land.debris.length > 1]).toEqual([[undefined, 'collapse'], true])
    expectSameLevel(player.land, server.land)
  })

  test.each([
    [{ delay: -1 }, /delay/],
    [{ onCrack: 1 }, /onCrack/],
    [{ shatterSpeed: 'fast' }, /shatterSpeed/],
  ])('%j is refused', (collapse, message) => {
    expect(() => play(lamp(), { collapse })).toThrow(terrainError('invalid-argument', message))
  })

  test('it needs islands that detach', () => {
    expect(() => play(built([]), { collapse: {} })).toThrow(terrainError('invalid-argument', /Collapse.*islands/))
  })
})

describe('shattering', () => {
  function drop(shatterSpeed, debris, sideways = 0) {
    const game = stand(lamp(GROUND), { shatterSpeed }, { debris })
    game.terrain.carve(block(290, 50, 350, 100))
    game.step()
    game.land.debris[0].body.setLinvel({ x: sideways, y: 0, z: 0 }, true)
    game.step(56)
    return game
  }

  test('a piece that lands hard becomes a few, with nearly all its area and its motion', () => {
    const { land, step } = drop(5, {}, 6)
    for (const { body } of land.debris) expect(body.linvel().x).toBeGreaterThan(0.5)
    step(300)
    expect(land.debris.length).toBe(3)
    expect(land.debris.reduce((sum, { area }) => sum + area, 0)).toBeGreaterThan(0.96 * 8000)
    expect(land.debris.every(({ body }) => body.isSleeping())).toBe(true)
  })

  test('one that lands softly stays whole, and none crowds out another', () => {
    expect([drop(9), drop(5, { max: 1 }), drop(5, { max: 2 })].map(({ land }) => land.debris.length)).toEqual([1, 1, 2])
  })

  test('a blast that throws a piece is no landing', () => {
    const { land, step } = drop(9)
    step(100)
    land.explode([0, -4], { carve: false, knockback: 14, reach: 9, falloff: 0 })
    step(20)
    expect(land.debris).toHaveLength(1)
  })
})
