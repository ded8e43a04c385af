import { BallCollider, CapsuleCollider, CuboidCollider, RigidBody } from '@react-three/rapier'
import { Activity, createRef, useRef } from 'react'
import { box, DestructibleTerrain, findPath, useCharacter } from 'react-destructible-terrain'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { follow } from '../support/bot.js'
import { eventually, expectPageErrors, flatLand, mount } from '../support/mount.jsx'

function Hero({ seen, children = <BallCollider args={[0.5]} />, ...options }) {
  const body = useRef(null)
  seen.push({ hero: useCharacter(body, options), body })
  return (
    <RigidBody ref={body} type="kinematicPosition" colliders={false} position={[0, 1.5, 0]}>
      {children}
    </RigidBody>
  )
}

test('it is one stable object that takes new options, renders nothing, and outlives a restored world', async () => {
  const [seen, landings, src] = [[], [], flatLand()]
  const scene = (props) => [<DestructibleTerrain key="land" src={src} />, <Hero key="hero" seen={seen} {...props} />]
  const app = await mount(scene({ onLand: (landing) => landings.push(landing) }))
  const { hero, body } = seen.at(-1)
  const renders = seen.length
  app.step(60)
  hero.walk(1)
  app.step(30)
  expect([seen.length, landings, body.current.translation().x]).toEqual([
    renders,
    [{ speed: expect.closeTo(4.4, 0), material: 'soil' }],
    expect.closeTo(2, 1),
  ])
  expect([hero.velocity, hero.ground.normal].map((vector) => vector instanceof Vector3)).toEqual([true, true])

  await app.render(scene({ speed: 2 }))
  const { world, rapier, setWorld } = app.rapier
  setWorld(rapier.World.restoreSnapshot(world.takeSnapshot()))
  app.step(60)
  expect(seen.at(-1).hero).toBe(hero)
  expect(world.getRigidBody(body.current.handle).translation().x).toBeCloseTo(4, 1)
})

test('a capsule that is off centre follows a path from the handle of a mirrored, stretched terrain', async () => {
  const [seen, land] = [[], createRef()]
  const app = await mount([
    <DestructibleTerrain key="land" ref={land} src={flatLand()} scale={[-1.5, 0.8, 1]} />,
    <Hero key="hero" seen={seen}>
      <CapsuleCollider args={[0.3, 0.4]} position={[0, 0.7, 0]} />
    </Hero>,
  ])
  land.current.fill(box([4, 0], 2, 4))
  app.step(60)
  const { hero, body } = seen.at(-1)
  Object.defineProperty(hero, 'at', { get: () => body.current.collider(0).translation() })
  const path = findPath(land.current, hero.at, [12, 3], { radius: 0.4, height: 1.4, move: 'walk', jumpHeight: 3.2 })
  const drive = follow(path, hero, land.current)
  for (let i = 0; i < 600 && !drive(); i++) app.step()
  expect(body.current.translation()).toMatchObject({ x: expect.closeTo(12, 0.5), y: expect.closeTo(0, 1) })
})

// With the longer step, most frames have none.
test.for([60, 8])('with frames on demand and %i steps a second, it asks for them while it moves', async (rate) => {
  const [seen, land] = [[], createRef()]
  const app = await mount(
    [<DestructibleTerrain key="land" ref={land} src={flatLand()} />, <Hero key="hero" seen={seen} />],
    {
      frameloop: 'demand',
      physics: { timeStep: 1 / rate },
      width: 32,
      height: 32,
    },
  )
  const { hero, body } = seen.at(-1)
  await eventually(() => hero.grounded).toBe(true)
  hero.walk(-1)
  await eventually(() => body.current.translation().x).toBeLessThan(-2)
  hero.walk(0)
  await eventually(() => app.get().internal.frames).toBe(0)
  land.current.carve(box([-3, 0], 8, 2))
  await eventually(() => body.current.translation().y).toBeLessThan(-0.4)
})

test('outside <Physics>, or with a bad option, it says so', async () => {
  expectPageErrors()
  await expect(mount(<Hero seen={[]} />, { physics: null })).rejects.toThrow(/useCharacter needs a <Physics>/)
  await expect(mount(<Hero seen={[]} speed={-1} />)).rejects.toThrow(/speed/)
})

test('it sets off fixed sensors with no set-up, and the land hears nothing', async () => {
  const [seen, events] = [[], []]
  const handlers = (name) => ({
    onIntersectionEnter: () => events.push(`+${name}`),
    onIntersectionExit: () => events.push(`-${name}`),
  })
  const app = await mount([
    <DestructibleTerrain key="land" src={flatLand()} onCollisionEnter={() => events.push('land')} />,
    <Hero key="hero" seen={seen} />,
    <CuboidCollider key="coin" sensor args={[0.2, 0.2, 0.2]} position={[2, 0.5, 0]} {...handlers('coin')} />,
    <RigidBody key="goal" type="fixed" position={[6, 0, 0]} {...handlers('goal')}>
      <CuboidCollider sensor args={[2, 2, 2]} />
    </RigidBody>,
  ])
  app.step(60)
  seen.at(-1).hero.walk(1)
  app.step(140)
  expect(events).toEqual(['+coin', '-coin', '+goal', '-goal'])
})

test('with timeStep="vary", each step moves it by its own length', async () => {
  const seen = []
  const app = await mount([<DestructibleTerrain key="land" src={flatLand()} />, <Hero key="hero" seen={seen} />], {
    physics: { timeStep: 'vary' },
  })
  const { hero, body } = seen.at(-1)
  app.step(60)
  hero.walk(1)
  const lengths = [0.5, 1 / 60, 0, 0.1, 1 / 240]
  const moves = lengths.map((seconds) => {
    const { x } = body.current.translation()
    app.rapier.step(seconds)
    return body.current.translation().x - x
  })
  expect(moves).toEqual(lengths.map((seconds) => expect.closeTo(4 * seconds, 2)))
})

test('hidden or unmounted, it leaves a body alone, and shown again it goes on', async () => {
  const [seen, body, src] = [[], createRef(), flatLand()]
  function Legs() {
    seen.push(useCharacter(body))
  }
  const scene = (mode) => [
    <DestructibleTerrain key="land" src={src} />,
    <RigidBody key="body" ref={body} type="kinematicPosition" colliders={false} position={[0, 0.52, 0]}>
      <BallCollider args={[0.5]} />
    </RigidBody>,
    mode && (
      <Activity key="legs" mode={mode}>
        <Legs />
      </Activity>
    ),
  ]
  const app = await mount(scene('visible'))
  const hero = seen.at(-1)
  const xAfter = (steps) => app.step(steps) ?? body.current.translation().x
  hero.teleport([1, 0.52])
  expect(xAfter(0)).toBe(1)
  await app.render(scene('hidden'))
  hero.teleport([2, 0.52])
  expect(xAfter(5)).toBe(1)
  await app.render(scene('visible'))
  expect(xAfter(5)).toBe(2)
  hero.walk(1)
  expect(xAfter(15)).toBeCloseTo(3, 1)
  await app.render(scene(null))
  hero.teleport([-4, 0.52])
  expect(xAfter(5)).toBeCloseTo(3, 1)
})
