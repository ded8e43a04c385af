import { box, circle, Terrain } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { unwrapSave, wrapSave } from '../../src/core/state/levelSave.js'
import { detaching, dropPillar, playDebris } from '../support/debris.js'
import { randomFrom } from '../support/scenes.js'

const motions = (land, scale = 1, dx = 0) =>
  land.debris.map(({ id, area, body }) => {
    const [at, speed] = [body.translation(), body.linvel()]
    const numbers = [
      (at.x - dx) / scale,
      at.y / scale,
      speed.x / scale,
      speed.y / scale,
      body.rotation().z,
      body.angvel().z,
    ]
    return [id, area, ...numbers.map((value) => Math.round(value * 1e3) + 0)]
  })

function tumbling(options) {
  const game = playDebris(detaching(), options)
  game.land.fill(circle([0, 3], 0.4), { material: 'ice', paint: '#08f' })
  for (const x of [0, 4]) dropPillar(game.land, x)
  game.step()
  game.land.debris[0].body.setAngvel({ x: 0, y: 0, z: 2 }, true)
  game.land.explode([4, 2], { radius: 0.6, knockback: 3 })
  game.step(10)
  return game
}

describe.for(['snapshot', 'save'])('%s', (keep) => {
  test('of a handle brings back each piece with its id and motion, also where the land is equal', () => {
    const { land, step, news, world } = tumbling()
    const [state, then, old] = [land[keep](), motions(land), land.debris]
    step(200)
    const rest = motions(land)
    news.length = 0
    expect(land.restore(state).bounds).toBe(null)
    expect(motions(land)).toEqual(then)
    expect(news.join()).toBe('-1 restored,-2 restored,-3 restored,+1,+2,+3')
    old[0].remove()
    expect([land.debris.length, land.debris.includes(old[0]), world.bodies.len()]).toEqual([3, false, 4])
    step(200)
    // The other two run into each other, and the order of Rapier's contacts is not in a state.
    expect(motions(land)[0].slice(2, 4)).toEqual(rest[0].slice(2, 4).map((value) => expect.closeTo(value, -1.7)))
  })

  test('of a handle holds land that came loose since the last batch, also when taken in onChange', () => {
    const states = []
    const { land, step, ids } = playDebris(detaching(), {
      onChange: ({ kind }) => kind === 'carve' && states.push(land[keep]()),
    })
    dropPillar(land, 0)
    land.reset()
    step()
    land.restore(states[0])
    expect([ids(), land.debris[0].area, land.withDebris.isSolid([0, 3.9])]).toEqual([[1], 3072, true])
  })

  test('of the terrain: undoing a later edit leaves the debris that came loose before it', () => {
    const { land, step, pieces } = playDebris()
    dropPillar(land, 0)
    step()
    land.debris[0].body.setTranslation({ x: 5, y: 1.6, z: 0 }, true)
    land.fill(box([0, 2], 1, 4))
    const state = land.terrain[keep]()
    for (const edit of [() => land.carve(circle([-6, 0], 1)), () => land.carve(box([0, 2], 2, 4))]) {
      edit()
      step()
      land.terrain.restore(state)
      step()
      expect(land.debris).toEqual([pieces[0]])
    }
  })

  test('of the terrain: undo takes a piece and its parts back, and redo returns them', () => {
    const { land, step, ids } = playDebris(detaching(), {}, 0)
    land.fill(box([0, 2], 1, 4))
    const whole = land.terrain[keep]()
    land.carve(box([0, 0.5], 2, 1))
    const cut = land.terrain[keep]()
    land.withDebris.carve(box([0, 2], 2, 0.5))
    step()
    const then = motions(land)
    land.restore(whole)
    expect(ids()).toEqual([])
    land.restore(cut)
    expect([then.length, motions(land)]).toEqual([2, then])
  })

  test('of the terrain: going back to the start, and then a reset, leave no debris', () => {
    const { land, step, ids } = playDebris()
    const start = land.terrain[keep]()
    dropPillar(land, 0)
    step()
    const fallen = land[keep]()
    land.terrain.restore(start)
    land.reset()
    step()
    expect(ids()).toEqual([])

    land.restore(fallen)
    land.reset()
    step()
    expect(ids()).toEqual([])
  })
})

test('a save of a restored save is the same to the bit, until a piece moves', () => {
  const { land, step } = tumbling({ position: [0.1, 0.2], angle: 0.01 })
  const bytes = land.save()
  land.restore(bytes)
  expect(land.save()).toEqual(bytes)
  land.debris[0].body.setLinvel({ x: 1, y: 0, z: 0 }, true)
  expect(land.save()).not.toEqual(bytes)
  land.restore(bytes)
  step()
  expect(land.save()).not.toEqual(bytes)
})

test('a reset clears debris where it changes no land', () => {
  const { land, ids } = playDebris()
  const { save } = unwrapSave(land.save())
  land.restore(wrapSave(save, unwrapSave(tumbling().land.save()).parts))
  expect([ids().length, land.reset().bounds, ids()]).toEqual([3, null, []])
})

test('a plain save from elsewhere removes just the pieces that it has in their place', () => {
  const build = (terrain) => [160, 480].forEach((x) => terrain.fill(box([x, 100], 32, 120)))
  const elsewhere = detaching()
  build(elsewhere)
  elsewhere.carve(box([160, 150], 40, 20))
  const { land, step, ids } = playDebris()
  build(land.terrain)
  for (const x of [160, 480]) land.terrain.carve(box([x, 150], 40, 20))
  step()
  land.restore(elsewhere.save())
  expect(ids()).toEqual([1])
})

test('a save opens on a terrain with another place and width, keeps materials, and goes on with the same ids', () => {
  const first = tumbling()
  const bytes = first.land.save()
  const second = playDebris(Terrain.load(bytes), { width: 40, position: [7, 0] })
  expect([second.land.terrain.checksum(), second.ids()]).toEqual([first.land.terrain.checksum(), []])
  second.land.restore(bytes.buffer)
  expect(motions(second.land, 2, 7)).toEqual(motions(first.land))
  for (const { land, step } of [first, second]) {
    land.terrain.fill(box([60, 100], 32, 120))
    land.terrain.carve(box([60, 150], 40, 20))
    step()
  }
  expect([first.ids(), second.ids()]).toEqual([
    [1, 2, 3, 4],
    [1, 2, 3, 4],
  ])
  const [one, two] = [first, second].map(({ land }) => land.withDebris.carve(box([0, 0], 99, 99)).debris.byMaterial)
  expect([two, one.ice > 500]).toEqual([one, true])
})

test('damaged bytes are refused with nothing changed (seed 1)', () => {
  const { land, step, news } = tumbling()
  const bytes = land.save()
  land.carve(circle([-5, 0], 1))
  step(5)
  const present = () => [land.terrain.checksum(), motions(land), news.length]
  const before = present()
  const random = randomFrom(1)
  const { save, parts } = unwrapSave(bytes)
  const debris = parts.get('debris')
  const damaged = [
    ...Array.from(bytes, (byte, i) => bytes.with(i, byte ^ (1 << Math.floor(random(0, 8))))),
    ...Array.from(bytes, (_, i) => bytes.slice(0, i)),
    // These have a sound check.
    ...Array.from(debris, (_, i) => wrapSave(save, new Map([['debris', debris.slice(0, i)]]))),
    wrapSave(save, new Map([['debris', debris.slice().fill(255, 3, 11)]])),
    wrapSave(save, new Map([['debris', debris.with(0, 1)]])),
  ]
  for (const each of damaged) {
    expect(() => land.restore(each)).toThrow(
      expect.objectContaining({ code: expect.stringMatching(/corrupt-data|unsupported-version/) }),
    )
  }
  expect(() => Terrain.load(damaged[bytes.length - 9])).toThrow(/damaged/)
  expect(() => land.restore(wrapSave(save, new Map([['smoke', debris]])))).toThrow(/"smoke".*Update/)
  expect(() => land.restore(detaching({ anchors: ['top'] }).save())).toThrow(/other materials, islands or anchors/)
  expect(() => land.restore({})).toThrow(/snapshot\(\) or save\(\)/)
  expect(present()).toEqual(before)
})
