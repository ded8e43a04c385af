import { BallCollider, interactionGroups, RigidBody } from '@react-three/rapier'
import { createRef, useRef } from 'react'
import { DestructibleTerrain, groups, planar, useProjectile } from 'react-destructible-terrain'
import { describe, expect, test, vi } from 'vitest'
import { Body, flatLand, mount } from '../support/mount.jsx'

async function onFlatLand(bodies, props, physics) {
  const land = createRef()
  const scene = (children, more) => (
    <>
      <DestructibleTerrain ref={land} src={src} {...props} {...more} />
      {children}
    </>
  )
  const src = flatLand()
  const app = await mount(scene(bodies), { physics })
  return { app, land: land.current, show: (...args) => app.render(scene(...args)) }
}

test('a kinematic terrain carries a crate, and a mirrored one still holds it up', async () => {
  const [crate, onCollisionEnter] = [createRef(), vi.fn()]
  const { app, land } = await onFlatLand(<Body name="crate" ref={crate} position={[0, 0.3, 0]} />, {
    type: 'kinematicPosition',
    friction: 2,
    scale: [-1, 1, 1],
    onCollisionEnter,
  })
  app.step(200)
  for (let i = 0; i < 120; i++) {
    land.object.position.x += 0.01
    land.object.position.y += 0.005
    app.step()
  }
  expect(crate.current.translation()).toMatchObject({ x: expect.closeTo(1.15, 0), y: expect.closeTo(0.85, 1) })
  expect(onCollisionEnter.mock.calls[0][0].other.rigidBodyObject.name).toBe('crate')
})

test('a polyline holds a ball up, and colliders={false} does not', async () => {
  const ball = createRef()
  const body = <Body ball ref={ball} position={[1, 1, 0]} />
  const { app, show } = await onFlatLand(body, { colliders: 'polyline' })
  app.step(90)
  expect(ball.current.translation().y).toBeCloseTo(0.25, 1)
  await show(body, { colliders: false })
  app.step(60)
  expect(ball.current.translation().y).toBeLessThan(-1)
})

test('a hit names the object of its body', async () => {
  const { land } = await onFlatLand(<Body name="crate" position={[1.25, 3, 0]} />)
  const [onHit, onSettled] = [vi.fn(), vi.fn()]
  land.explode([0, 3], { onHit, onSettled })
  land.flush()
  const [[hit]] = onHit.mock.calls
  expect([hit.object.name, hit.point.isVector3, hit.direction.toArray()]).toEqual(['crate', true, [1, 0, 0]])
  expect(onSettled.mock.calls[0][0][0]).toBe(hit)
})

describe('useProjectile', () => {
  function Shell({ options, ...props }) {
    const body = useRef(null)
    useProjectile(body, { radius: 0.05, ...options })
    return (
      <RigidBody ref={body} {...planar} colliders={false} gravityScale={0} {...props}>
        <BallCollider args={[0.05]} restitution={1} />
      </RigidBody>
    )
  }

  test('meets bodies, skips sensors, the shooter and other groups, and arms again', async () => {
    const [shooter, onImpact] = [createRef(), vi.fn()]
    const scene = (enabled) => (
      <>
        <Body ref={shooter} type="fixed" position={[0, 2, 0]} solverGroups={0} />
        <Body type="fixed" sensor position={[1, 2, 0]} />
        <Body type="fixed" collisionGroups={interactionGroups(3, 3)} position={[2, 2, 0]} />
        <Body type="fixed" name="target" position={[4, 2, 0]} restitution={1} />
        <Body type="fixed" name="behind" position={[-4, 2, 0]} />
        <Shell
          position={[0, 2, 0]}
          linearVelocity={[9, 0, 0]}
          collisionGroups={groups.projectile}
          options={{ onImpact, enabled, ignore: shooter }}
        />
      </>
    )
    const { app, show } = await onFlatLand(scene(true))
    app.step(45)
    await show(scene(false))
    await show(scene(true))
    app.step(60)
    expect(onImpact.mock.calls.map(([{ object, material, terrain }]) => [object.name, material, terrain])).toEqual([
      ['target', null, null],
      ['behind', null, null],
    ])
    expect(onImpact.mock.calls[0][0].point.x).toBeCloseTo(3.75)
  })

  test('names the terrain that it hits, and passes one that it ignores though that has no body', async () => {
    const [ignoring, plain] = [vi.fn(), vi.fn()]
    const { app, land, show } = await onFlatLand(null, { colliders: false })
    const falling = (x, options) => <Shell key={x} position={[x, 1, 0]} linearVelocity={[0, -9, 0]} options={options} />
    await show([falling(-1, { onImpact: ignoring, ignore: { current: land } }), falling(1, { onImpact: plain })])
    app.step(30)
    const [[{ terrain, object, body, material }]] = plain.mock.calls
    expect([terrain === land, object === land.object, body, material]).toEqual([true, true, null, 'soil'])
    expect(ignoring).not.toHaveBeenCalled()
  })

  test('with timeStep="vary", a long step before a short one does not set it off early', async () => {
    const onImpact = vi.fn()
    const shell = <Shell position={[0, 14, 0]} linearVelocity={[0, -40, 0]} options={{ onImpact }} />
    const { app } = await onFlatLand(shell, {}, { timeStep: 'vary' })
    for (const seconds of [0.25, 0.01, 0.01]) app.rapier.step(seconds)
    expect(onImpact).not.toHaveBeenCalled()
    app.rapier.step(0.1)
    expect(onImpact).toHaveBeenCalledOnce()
  })
})
