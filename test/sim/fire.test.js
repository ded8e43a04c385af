import { box, circle, fieldTerrain } from 'react-destructible-terrain/core'
import { describe, expect, test, vi } from 'vitest'
import { BEHAVING, built, inWorld, REACTING, tally } from '../support/behaving.js'
import { terrainError } from '../support/errors.js'
import { block } from '../support/fluidScenes.js'
import { expectSameLevel } from '../support/following.js'
import { hosted } from '../support/hosted.js'
import { play } from '../support/play.js'
import { anyShape, randomFrom } from '../support/scenes.js'

const GROUND = ['soil', 0, 280, 640, 320]

function burn(terrain, options) {
  const scene = play(terrain, { fire: {}, ...options })
  const { land, step } = scene
  return {
    ...scene,
    light: (x, y, radius = 2) => land.fire.ignite(inWorld(land, circle([x, y], radius))),
    isAlight: (x, y) => land.fire.at(land.toWorld([x, y])),
    pour: (kind, ...sides) => land.fluids.pour(inWorld(land, block(...sides)), kind),
    burnOut(most = 6000) {
      let steps = 0
      for (; steps < most && land.fire.burning; steps++) step()
      expect(land.fire.burning).toBe(false)
      return steps
    },
  }
}

describe('spreading', () => {
  test.each([3, 20, 60, 400])('its front is within 15% of a burnSpeed of %d in every direction', (burnSpeed) => {
    const terrain = built([['wood', 0, 0, 512, 512]], { width: 512, height: 512, materials: { wood: { burnSpeed } } })
    const { light, isAlight, step } = burn(terrain, { colliders: false, fire: { burnTime: 600 } })
    const reach = Math.min(200, 20 * burnSpeed)
    light(251, 263, 0.5)
    step((60 * reach) / burnSpeed)
    for (let turn = 0; turn < 64; turn++) {
      const at = (far) => [251 + far * Math.cos((turn * Math.PI) / 32), 263 + far * Math.sin((turn * Math.PI) / 32)]
      expect([isAlight(...at(0.85 * reach)), isAlight(...at(1.15 * reach))]).toEqual([true, false])
    }
  })

  test.each([0.5, 1.5, 4])('land is gone %f s after it caught', (burnTime) => {
    const { land, light, isAlight, step } = burn(built([['wood', 100, 100, 400, 130]]), { fire: { burnTime } })
    light(100, 115)
    while (!isAlight(200, 115)) step()
    step(Math.floor(60 * burnTime) - 2)
    expect(land.terrain.isSolid([200, 115])).toBe(true)
    step(18)
    expect(land.terrain.isSolid([200, 115])).toBe(false)
  })

  test.each([1, 2, 3, 4, 5, 6, 7, 8])('seed %d: it takes all that burns, and never touches other land', (seed) => {
    const random = randomFrom(seed)
    const terrain = built([['soil', 0, 0, 384, 256]], { width: 384, height: 256 })
    for (let i = 0; i < 30; i++) {
      const material = ['wood', 'wood', 'rope', 'stone', 'rock', 'soil', null][Math.floor(random(0, 7))]
      const shape = anyShape(random, terrain, 60, seed % 2 ? 0 : 4)
      if (material) terrain.fill(shape, { material, over: 'all' })
      else terrain.carve(shape)
    }
    const [before, taken] = [terrain.clone(), tally(terrain)]
    const { land, burnOut, step } = burn(terrain, { colliders: false })
    for (let i = 0; i < 6; i++) land.fire.ignite(inWorld(land, circle([random(0, 384), random(0, 256)], 20)))
    step(200)
    land.fire.ignite(box([0, 0], 20, 20))
    burnOut()
    expect(Object.keys(taken)).toEqual(['fire'])
    expect(Object.entries(taken.fire).filter(([name, area]) => !BEHAVING[name]?.burnSpeed && area > 4)).toEqual([])
    for (let y = 0.4; y < 256; y += 1.7) {
      for (let x = 0.3; x < 384; x += 1.7) {
        const was = before.materialAt([x, y])
        const isPlain = () =>
          [-0.6, 0.6].every((off) => before.materialAt([x + off, y]) === was && before.materialAt([x, y + off]) === was)
        if (terrain.materialAt([x, y]) !== (BEHAVING[was]?.burnSpeed ? null : was))
          expect([x, y, isPlain()]).toEqual([x, y, false])
      }
    }
  })

  test('it leaps a small gap upward, but not down, sideways, far or through stone', () => {
    const others = {
      above: [200, 132, 240, 142],
      below: [200, 178, 240, 188],
      beside: [308, 150, 340, 170],
      far: [150, 110, 180, 120],
    }
    const shielded = [['stone', 260, 142, 300, 150], ['wood', 270, 132, 290, 142]] // prettier-ignore
    const terrain = built([
      ['wood', 100, 150, 300, 170],
      ...shielded,
      ...Object.values(others).map((sides) => ['wood', ...sides]),
    ])
    const { light, burnOut } = burn(terrain)
    light(101, 160)
    burnOut()
    const left = Object.keys(others).filter((name) => terrain.isSolid(block(...others[name]).center))
    expect([left, terrain.isSolid([280, 137]), terrain.isSolid([290, 160])]).toEqual([
      ['below', 'beside', 'far'],
      true,
      false,
    ])
  })

  test('it runs along a slanted rope of 1 px, and what hung on that falls', () => {
    const terrain = built([['stone', 0, 0, 640, 20], GROUND], { islands: 'detach' })
    terrain.fill(
      { type: 'capsule', from: { x: 200, y: 15 }, to: { x: 300, y: 150 }, radius: 0.5 },
      { material: 'rope' },
    )
    terrain.fill(block(280, 145, 320, 185), { material: 'stone' })
    const { land, light, burnOut, step } = burn(terrain)
    light(250, 82, 4)
    burnOut()
    step(120)
    expect(
      land.debris.map(({ byMaterial }) => [Math.round(byMaterial.stone / 100), Math.round(byMaterial.rope)]),
    ).toEqual([[16, 0]])
    expect(land.toMap(land.debris[0].body.worldCom()).y).toBeGreaterThan(245)
    expect(terrain.area).toBeCloseTo(640 * 60, -1)
  })

  test('what is built in the ashes or beside the flames burns like any other', () => {
    const terrain = built([['wood', 100, 100, 300, 130]])
    const { light, step, burnOut, isAlight } = burn(terrain)
    light(100, 115)
    step(200)
    terrain.fill(block(100, 100, 130, 130), { material: 'wood' })
    terrain.fill(block(200, 130, 210, 200), { material: 'wood' })
    expect(isAlight(115, 115)).toBe(false)
    burnOut()
    expect(terrain.area).toBeCloseTo(900, 0)
    light(100, 115)
    burnOut()
    expect(terrain.area).toBe(0)
  })

  test('on an endless map it burns as it does at the origin', () => {
    const forest = (dx) =>
      fieldTerrain((x, y) => y, {
        veins: { wood: (x, y) => Math.min(150 - Math.abs(x - dx), 60 - y) },
        materials: BEHAVING,
      })
    const areas = [0, -(2 ** 21)].map((dx) => {
      const terrain = forest(dx)
      const [taken, { light, burnOut }] = [tally(terrain), burn(terrain)]
      light(dx, 5)
      burnOut()
      return taken
    })
    expect(areas).toEqual([0, 1].map(() => ({ fire: { wood: expect.closeTo(18_000, -2) } })))
  })
})

describe('debris', () => {
  const gallows = () => built([GROUND, ['wood', 316, 60, 324, 280], ['wood', 260, 50, 380, 78]], { islands: 'detach' })

  test('a part that falls burns on, to nothing', () => {
    const terrain = gallows()
    const births = []
    const { land, light, burnOut } = burn(terrain, { onDebris: ({ area }) => births.push(area) })
    light(320, 200)
    burnOut()
    expect([Math.max(...births) > 3000, land.debris, terrain.area]).toEqual([true, [], expect.closeTo(640 * 40, 0)])
  })

  test('a piece is lit where it lies, and lights the floor under it', () => {
    const terrain = built(
      [GROUND, ['wood', 200, 270, 440, 280], ['stone', 316, 0, 324, 200], ['wood', 290, 200, 350, 240]],
      { islands: 'detach' },
    )
    const { land, light, isAlight, step, burnOut } = burn(terrain)
    terrain.carve(block(300, 150, 340, 200), { power: 2 })
    step(120)
    expect([light(320, 215), light(320, 235), isAlight(320, 235), isAlight(320, 275)]).toEqual([
      false,
      true,
      true,
      false,
    ])
    burnOut()
    expect([land.debris, terrain.isSolid([210, 275])]).toEqual([[], false])
  })

  test('a piece that settles while it burns goes on burning', () => {
    const terrain = built([GROUND, ['stone', 316, 0, 324, 200], ['wood', 290, 200, 350, 240]], { islands: 'detach' })
    const taken = tally(terrain)
    const { land, light, step, burnOut } = burn(terrain, { debris: { settleAfter: 2 }, fire: { burnTime: 9 } })
    terrain.carve(block(300, 150, 340, 200), { power: 2 })
    step(60)
    light(320, 260)
    burnOut()
    // The last of it comes loose again, and burns as debris.
    expect(taken.fire.wood).toBeGreaterThan(0.9 * taken.settled.wood)
    expect([land.debris, terrain.overlaps(block(200, 205, 440, 279))]).toEqual([[], false])
  })
})

describe('putting it out', () => {
  test('douse ends it, and leaves land that can be lit again', () => {
    const terrain = built([['wood', 100, 100, 400, 130]])
    const { land, light, step, burnOut } = burn(terrain)
    light(100, 115)
    step(180)
    expect(land.fire.douse(box([0, 0], 20, 10))).toBe(true)
    expect(burnOut()).toBeLessThan(10)
    expect(terrain.area / 30).toBeCloseTo(240, -1.3)
    expect(land.fire.douse(box([0, 0], 20, 10))).toBe(false)
    light(399, 115)
    burnOut()
    expect(terrain.area).toBe(0)
  })

  const basin = (...more) => built([['stone', 0, 200, 640, 320], [null, 200, 200, 440, 300], ...more]) // prettier-ignore

  test('a post burns down to the water, and no further', () => {
    const terrain = basin(['wood', 300, 80, 330, 300])
    const { light, pour, burnOut } = burn(terrain, { fluids: {} })
    pour('water', 200, 220, 440, 300)
    light(315, 82)
    burnOut()
    expect([terrain.isSolid([315, 130]), terrain.isSolid([315, 235])]).toEqual([false, true])
  })

  test('water that is poured over it saves a beam', () => {
    const terrain = basin(['wood', 150, 180, 490, 200])
    const { light, pour, step, burnOut } = burn(terrain, { fluids: {} })
    light(320, 182)
    step(50)
    pour('water', 260, 130, 380, 175)
    expect(burnOut()).toBeLessThan(90)
    expect(terrain.isSolid([250, 190]) && terrain.isSolid([390, 190])).toBe(true)
  })

  test('lava lights wood and oil, and oil burns away and lights what is over it', () => {
    const terrain = basin(['wood', 420, 255, 440, 272], ['wood', 40, 190, 80, 200])
    const { land, pour, step, isAlight, burnOut } = burn(terrain, { fluids: { kinds: REACTING } })
    pour('oil', 200, 280, 440, 300)
    step(100)
    expect(land.fire.burning).toBe(false)
    pour('lava', 205, 240, 225, 260)
    pour('lava', 50, 170, 60, 180)
    step(120)
    expect([isAlight(380, 278), isAlight(380, 240)]).toEqual([true, false])
    burnOut()
    expect([land.fluids.amount('oil'), terrain.isSolid([430, 260]), terrain.isSolid([60, 195])]).toEqual([
      0,
      false,
      false,
    ])
  })

  test('oil is lit and put out by the handle', () => {
    const { land, pour, light, step } = burn(basin(), { fluids: { kinds: REACTING } })
    pour('oil', 200, 280, 440, 300)
    step(60)
    expect([light(300, 240), light(300, 280, 5), land.fire.burning]).toEqual([false, true, true])
    step(30)
    expect([land.fire.douse(box([0, 0], 20, 10)), land.fire.burning]).toEqual([true, false])
  })
})

describe('the handle', () => {
  test('a blast lights the rim of its crater only when told to', () => {
    const { land, isAlight } = burn(built([['wood', 0, 0, 640, 320]]))
    land.explode([-5, 0], { radius: 1 })
    expect(land.fire.burning).toBe(false)
    land.explode([0, 0], { radius: 1, ignite: true })
    expect([isAlight(353, 160), isAlight(320, 127), isAlight(365, 160)]).toEqual([true, true, false])
  })

  test('without fire it is null, and ignite warns once', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const { land } = play()
    for (const x of [0, 2]) land.explode([x, 0], { ignite: true })
    expect([land.fire, warn.mock.calls]).toEqual([null, [[expect.stringMatching(/no terrain here has fire/)]]])
    warn.mockRestore()
  })

  test('bad input is refused by name', () => {
    const { land } = burn(built([GROUND]))
    expect(() => land.fire.ignite([0, 0])).toThrow(terrainError('invalid-argument', /shape/))
    expect(() => land.fire.at([NaN, 0])).toThrow(terrainError('invalid-argument', /point/))
    expect(() => land.explode([0, 0], { ignite: 1 })).toThrow(terrainError('invalid-argument', /ignite/))
    expect(() => burn(built([]), { fire: { burnTime: 0 } })).toThrow(terrainError('invalid-argument', /burnTime/))
    expect(() => burn(built([]), { fire: true })).toThrow(terrainError('invalid-argument', /fire/))
    const { land: endless } = burn(fieldTerrain(() => 1, { materials: { soil: { burnSpeed: 9 } }, cellSize: 64 }))
    expect(() => endless.fire.ignite(box([0, 0], 200, 200))).toThrow(terrainError('limit-exceeded', /set fire to/))
    expect(endless.fire.burning).toBe(false)
  })

  test('a reset puts it out, and a level that never burnt saves as one without fire', () => {
    const { land, light, step } = burn(built([['wood', 100, 100, 400, 130]]))
    const plain = play(built([['wood', 100, 100, 400, 130]])).land.save()
    light(100, 115)
    step(120)
    land.reset()
    expect([land.fire.burning, land.save()]).toEqual([false, plain])
  })
})

const yard = (options) =>
  built([GROUND, ['stone', 20, 200, 30, 280], ['wood', 200, 100, 420, 280], [null, 240, 140, 380, 250], ['rope', 420, 120, 600, 123], ['stone', 600, 100, 620, 280]], options) // prettier-ignore

function playYard({ land, step }, from, to) {
  for (let tick = from; tick < to; tick++) {
    const pour = (kind, ...sides) => land.fluids.pour(inWorld(land, block(...sides)), kind)
    if (tick === 0) land.fire.ignite(inWorld(land, circle([410, 110], 8)))
    if (tick === 20) pour('oil', 40, 250, 190, 280)
    if (tick === 90) pour('lava', 60, 200, 80, 230)
    if (tick === 150) pour('water', 330, 40, 360, 90)
    if (tick === 200) pour('acid', 500, 240, 540, 270)
    step()
  }
  return [land.terrain.checksum(), land.fluids.model.checksum(), land.fire.burning]
}

describe('saves', () => {
  const options = { fire: {}, fluids: { kinds: REACTING } }

  test.each([1, 47, 133, 171, 260, 377])('a run that is restored at step %d ends with the same checksums', (middle) => {
    const [first, other] = [play(yard(), options), play(yard(), options)]
    playYard(first, 0, middle)
    const [save, snapshot] = [first.land.save(), first.land.snapshot()]
    const end = playYard(first, middle, 520)
    other.land.restore(save)
    expect(other.land.save()).toEqual(save)
    expect(playYard(other, middle, 520)).toEqual(end)
    first.land.restore(snapshot)
    expect(playYard(first, middle, 520)).toEqual(end)
  })

  test('burning debris is in a save', () => {
    const terrain = () =>
      built([GROUND, ['stone', 316, 0, 324, 200], ['wood', 290, 200, 350, 240]], { islands: 'detach' })
    const [first, other] = [burn(terrain()), burn(terrain())]
    first.light(320, 220)
    first.land.terrain.carve(block(300, 150, 340, 200), { power: 2 })
    first.step(40)
    other.land.restore(first.land.save())
    expect([other.land.debris.length, other.land.fire.burning]).toEqual([1, true])
    other.burnOut()
    expect(other.land.debris).toEqual([])
  })
})

describe('followers', () => {
  test('see the same fire, also when they come late, for under 10 kB a second', async () => {
    const { server, join, step, rest, sent } = hosted(yard({ islands: 'detach' }), {
      fire: { burnTime: 2 },
      fluids: { kinds: REACTING },
    })
    const early = await join({ fire: {} })
    const agreement = ({ land }) => {
      const points = Array.from({ length: 2000 }, (_, i) => [200 + ((i * 37) % 400), 90 + ((i * 11) % 190)])
      const [here, there] = [land, server.land].map((each) => points.map((point) => each.fire.at(each.toWorld(point))))
      return here.filter((is, i) => is && there[i]).length / here.filter((is, i) => is || there[i]).length
    }
    sent.bytes = 0
    for (let tick = 0; tick < 300; tick++) {
      playYard({ land: server.land, step() {} }, tick, tick + 1)
      await step()
      if (tick % 60 === 59) expect(agreement(early)).toBeGreaterThan(0.7)
    }
    expect(sent.bytes / 5).toBeLessThan(10_000)
    const late = await join({ fire: {} })
    expect(agreement(late)).toBeGreaterThan(0.7)
    expect(() => late.land.fire.ignite(circle([0, 0], 1))).toThrow(terrainError('invalid-argument', /only the host/))
    await rest()
    for (const { land } of [early, late]) {
      expectSameLevel(land, server.land)
      expect(land.fire.burning).toBe(false)
    }
  })
})
