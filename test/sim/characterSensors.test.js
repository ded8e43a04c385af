import { box } from 'react-destructible-terrain/core'
import { TerrainWorld } from 'react-destructible-terrain/physics'
import { describe, expect, onTestFinished, test } from 'vitest'
import { groups } from '../../src/physics/groups.js'
import { addCharacter, GHOSTS, scene } from '../support/characters.js'
import { rapier } from '../support/rapier.js'
import { TURN } from '../support/turned.js'

const { COLLISION_EVENTS } = rapier.ActiveEvents

describe.for(['the sensor', 'the character', 'both'])('where %s listens', (listener) => {
  function sensing(options) {
    const game = scene(options)
    const queue = new rapier.EventQueue(true)
    onTestFinished(() => queue.free())
    const names = new Map()
    const name = (collider, text, listens) => {
      if (listens) collider.setActiveEvents(COLLISION_EVENTS)
      names.set(collider.handle, text)
      return collider
    }
    const enrol = (hero, text) => name(hero.body.collider(0), text, listener !== 'the sensor')
    enrol(game.hero, 'hero')
    return {
      ...game,
      enrol,
      sensor: (at, size, text = 'coin') =>
        name(
          game.add(at, { type: 'fixed', size, collider: (shape) => shape.setSensor(true) }).collider(0),
          text,
          listener !== 'the character',
        ),
      /** Steps, and returns all the events. */
      hear(steps) {
        const events = []
        for (let i = 0; i < steps; i++) {
          game.game.step(queue)
          queue.drainCollisionEvents((a, b, started) => {
            const pair = [a, b].map((handle) => names.get(handle) ?? 'other').sort()
            events.push(`${started ? '+' : '-'}${pair.join(' ')}`)
          })
        }
        return events
      },
    }
  }

  test('walking through fixed sensors fires one enter and one exit each, and nothing for the land or a wall', () => {
    const { hero, sensor, hear, add } = sensing()
    sensor([2, 0.5], 0.3)
    sensor([6, 0], 4, 'goal')
    add([8, 1], { type: 'fixed', size: 2 })
    hero.walk(1)
    expect(hear(120)).toEqual(['+coin hero', '-coin hero', '+goal hero'])
    hero.walk(0)
    expect(hear(300)).toEqual([])
    hero.teleport([2, 0.52])
    // In some layouts Rapier finds the new pairs of a teleported body a step late.
    expect(hear(TURN ? 2 : 1).sort()).toEqual(['+coin hero', '-goal hero'])
    hero.teleport([-5, 0.52])
    expect(hear(9)).toEqual(['-coin hero'])
  })

  test('a sensor that comes to one at rest fires, and wakes nothing later', () => {
    const { hero, sensor, hear, add } = sensing()
    const crate = add([1.2, 0.25])
    hear(300)
    const [rest, coin] = [hero.at, sensor([0, 0.5], 0.3)]
    expect(hear(3)).toEqual(['+coin hero'])
    expect([hear(300), hero.at, crate.isSleeping()]).toEqual([[], rest, true])
    coin.parent().setTranslation({ x: 5, y: 5, z: 0 }, true)
    expect(hear(3)).toEqual(['-coin hero'])
  })

  test('two characters come and go on their own, and leave the colliders as they were', () => {
    const { game, hero, sensor, hear, enrol } = sensing({ groups: GHOSTS })
    const zone = sensor([0, 0], 3, 'zone')
    const rival = addCharacter(game, [0.5, 0.52], { groups: GHOSTS })
    const colliders = [zone, hero.body.collider(0), enrol(rival, 'rival')]
    expect(hear(9).sort()).toEqual(['+hero zone', '+rival zone'])
    rival.walk(1)
    expect(hear(90)).toEqual(['-rival zone'])
    hero.dispose()
    expect(colliders.map((each) => each.activeCollisionTypes())).toEqual(
      Array(3).fill(rapier.ActiveCollisionTypes.DEFAULT),
    )
  })

  test('a platform in the sensor fires nothing', () => {
    const { hero, sensor, hear, add } = sensing()
    sensor([4, 0], 4, 'zone')
    add([4, 1.8], { type: 'kinematicPositionBased' })
    hero.walk(1)
    const events = hear(120).filter((event) => event.includes('zone'))
    expect(events.filter((event) => event.includes('hero'))).toEqual(['+hero zone', '-hero zone'])
    // Rapier 0.21 leaves no way to avoid it where both listen.
    if (listener !== 'both' || rapier.version().startsWith('0.19.')) expect(events).toHaveLength(2)
  })

  test('groups still count, for a sensor and for the interior', () => {
    const { hero, sensor, hear, land } = sensing({ groups: groups.character, level: { interior: true } })
    sensor([2, 0.5], 0.3).setCollisionGroups(0xffff_0001)
    hero.walk(1)
    expect(hear(60)).toEqual([])
    land.fill(box([4, 1], 3, 3))
    expect(hear(20)).toEqual([])
  })
})

test('one in a sensor can be disposed after its world is freed', () => {
  const world = new rapier.World({ x: 0, y: 0, z: 0 })
  const game = new TerrainWorld(rapier, world)
  world.createCollider(rapier.ColliderDesc.ball(1).setSensor(true))
  const hero = addCharacter(game, [0, 0])
  for (let i = 0; i < 3; i++) game.step()
  world.free()
  expect(() => hero.dispose()).not.toThrow()
})
