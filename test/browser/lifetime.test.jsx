import { createPortal } from '@react-three/fiber'
import { useBeforePhysicsStep, useRapier } from '@react-three/rapier'
import { Activity, createRef, Suspense, use, useEffect, useLayoutEffect, useRef } from 'react'
import { box, DestructibleTerrain, useExplosion, useTerrain } from 'react-destructible-terrain'
import { Scene } from 'three'
import { expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { eventually, flatLand, groundBelow, mount, expectPageErrors } from '../support/mount.jsx'

/** Flat land with a pillar at each x, which `cut` frees. */
function pillars(...places) {
  const terrain = flatLand({ islands: 'detach' })
  for (const x of places) terrain.fill(box([320 + 32 * x, 96], 32, 128), { paint: 'blue' })
  return terrain.clone()
}
const cut = (terrain, x) => terrain.carve(box([320 + 32 * x, 144], 40, 32))
const BLUE = [0, 0, 255, 255]

function Probe({ into }) {
  Object.assign(into, { explode: useExplosion({ radius: 1 }), land: useTerrain() })
}

test.for([
  ["a child's effect", useEffect, 'child'],
  ["a child's layout effect", useLayoutEffect, 'child'],
  ["a parent's layout effect", useLayoutEffect, 'parent'],
])('an edit from %s, during mount, drops its debris', async ([, useSomeEffect, who]) => {
  const [src, pieces] = [pillars(0), []]
  function Child() {
    useSomeEffect(() => void (who === 'child' && cut(src, 0)), [])
  }
  function Parent() {
    const land = useRef(null)
    useSomeEffect(() => {
      if (who === 'parent') land.current.carve(box([0, 0.5], 1.25, 1))
      land.current.flush()
    }, [])
    return (
      <DestructibleTerrain ref={land} src={src} onDebris={(piece) => pieces.push(piece)}>
        <Child />
      </DestructibleTerrain>
    )
  }
  const app = await mount(<Parent />)
  app.step(120)
  expect(pieces.map(({ body }) => body.translation().y)).toEqual([expect.closeTo(1.5, 1)])
  expect(app.shot().at(0, 0.5)).toEqual(BLUE)
})

test('<Activity> keeps debris, its motion and the edits made while it hides a terrain', async () => {
  const [src, pieces, land] = [pillars(-3, 3), [], createRef()]
  const scene = (mode) => (
    <Activity mode={mode}>
      <DestructibleTerrain ref={land} src={src} onDebris={(piece) => pieces.push(piece)} />
    </Activity>
  )
  const app = await mount(scene('visible'))
  const handle = land.current
  cut(src, -3)
  app.step(15)
  const motion = () => [pieces[0].body.translation().y, pieces[0].body.linvel().y]
  const before = motion()
  await app.render(scene('hidden'))
  app.step(30)
  expect([app.rapier.world.bodies.len(), app.get().gl.info.memory.textures]).toEqual([0, 0])
  expect(handle.carve(box([3, 0.5], 1.25, 1)).islands).toHaveLength(1)

  await app.render(scene('visible'))
  expect(motion()).toEqual(before.map((value) => expect.closeTo(value, 4)))
  app.step(120)
  const shot = app.shot()
  expect([pieces.length, app.rapier.world.bodies.len(), shot.at(-3, 0.5), shot.at(3, 0.5)]).toEqual([2, 3, BLUE, BLUE])
})

test('while a sibling suspends again, edits and explosions still count', async () => {
  const [land, probe, src] = [createRef(), {}, flatLand()]
  const Waiting = ({ until }) => void (until && use(until))
  const scene = (until) => [
    <Suspense key="boundary">
      <DestructibleTerrain ref={land} src={src} />
      <Waiting until={until} />
    </Suspense>,
    <Probe key="probe" into={probe} />,
  ]
  const app = await mount(scene())
  const handle = land.current
  const { promise, resolve } = Promise.withResolvers()
  await app.render(scene(promise))
  await eventually(() => land.current).toBeNull()
  expect([handle.carve(box([-2, 0], 1, 2)).area, probe.explode([2, 0]).area > 0]).toEqual([32 * 32, true])
  resolve()
  await eventually(() => land.current).toBe(handle)
  app.step()
  expect([groundBelow(app, -2), groundBelow(app, 2), app.shot().at(-2, -0.5)[3]]).toEqual([
    expect.closeTo(-1),
    expect.closeTo(-1),
    0,
  ])
})

test.for(['terrain', 'hooks'])('hooks find a terrain when the %s sit in a portal', async (inside) => {
  const [land, probe] = [createRef(), {}]
  const parts = { terrain: <DestructibleTerrain ref={land} src={flatLand()} />, hooks: <Probe into={probe} /> }
  parts[inside] = createPortal(createPortal(parts[inside], new Scene()), new Scene())
  await mount(
    <>
      {parts.terrain}
      {parts.hooks}
    </>,
  )
  await eventually(() => probe.land !== null && probe.land === land.current).toBe(true)
  expect(probe.explode([0, 0]).area).toBeGreaterThan(1000)
})

test('debris that exists takes a new friction and new collision groups', async () => {
  const [src, pieces] = [pillars(0), []]
  const scene = (props) => <DestructibleTerrain src={src} onDebris={(piece) => pieces.push(piece)} {...props} />
  const app = await mount(scene())
  cut(src, 0)
  app.step(120)
  await app.render(scene({ friction: 1.5, collisionGroups: 0x00010001 }))
  app.step(30)
  const [{ body }] = pieces
  expect([body.collider(0).friction(), body.collider(0).collisionGroups(), body.translation().y]).toEqual([
    1.5,
    0x00010001,
    expect.closeTo(1.5, 1),
  ])
})

test('after setWorld, edits reach the colliders, debris goes back in time, and nothing of ours is left over', async () => {
  const [src, pieces, land, other] = [pillars(-6, -3, 0), [], createRef(), flatLand()]
  const terrain = <DestructibleTerrain key="land" ref={land} src={src} onDebris={(piece) => pieces.push(piece)} />
  const app = await mount([terrain, <DestructibleTerrain key="other" src={other} position={[40, 0, 0]} />])
  const { world, rapier, setWorld } = app.rapier
  cut(src, -6)
  cut(src, -3)
  app.step(5)
  const [snapshot, height] = [world.takeSnapshot(), pieces[1].body.translation().y]

  // Since then: a terrain and a piece have gone, a piece has changed, another has come, and the land has a hole.
  await app.render([terrain])
  app.step(120)
  land.current.explode([-6, 1.5], { radius: 1.7, reach: 0 })
  land.current.explode([-3, 3], { radius: 0.7, reach: 0 })
  cut(src, 0)
  land.current.carve(box([4, 0], 1, 2))
  app.step()
  const counts = () => [world.bodies.len(), world.colliders.len(), app.rapier.rigidBodyStates.size]
  const [before, mass] = [counts(), pieces[1].body.mass()]

  setWorld(rapier.World.restoreSnapshot(snapshot))
  expect(world.getRigidBody(land.current.body.handle)).toBe(land.current.body)
  expect([counts(), pieces[1].body.translation().y, pieces[1].body.mass()]).toEqual([
    before,
    height,
    expect.closeTo(mass),
  ])
  land.current.carve(box([7, 0], 1, 4))
  app.step(120)
  expect([4, 7, 9, 40].map((x) => groundBelow(app, x))).toEqual([
    expect.closeTo(-1),
    expect.closeTo(-2),
    expect.closeTo(0),
    null,
  ])
  expect([app.shot().at(-3, 0.5), app.shot().at(0, 0.5)]).toEqual([BLUE, BLUE])
  await app.render(null)
  expect(counts()).toEqual([0, 0, 0])
})

test('an edit in a step callback that was added later counts in that step', async () => {
  const [land, src] = [createRef(), flatLand()]
  function Drill() {
    useBeforePhysicsStep(() => void land.current.carve(box([0, 0], 1, 2)))
  }
  const terrain = <DestructibleTerrain key="land" ref={land} src={src} />
  const app = await mount([terrain])
  app.step()
  await app.render([terrain, <Drill key="drill" />])
  app.step()
  expect(groundBelow(app, 0)).toBeCloseTo(-1)
})

test('a version of @react-three/rapier that lacks a field fails at mount, and names it', async () => {
  expectPageErrors()
  function OtherVersion({ children }) {
    delete useRapier().rigidBodyEvents
    return children
  }
  const scene = (
    <OtherVersion>
      <DestructibleTerrain src={flatLand()} />
    </OtherVersion>
  )
  await expect(mount(scene)).rejects.toEqual(terrainError('unsupported-version', /rigidBodyEvents.*2\.2/))
})
