import { BallCollider, RigidBody } from '@react-three/rapier'
import { createRef } from 'react'
import { box, DestructibleTerrain, planar } from 'react-destructible-terrain'
import { expect, test } from 'vitest'
import { Body, flatLand, mount } from '../support/mount.jsx'

/** A ball on flat land, and what the terrain's handlers have heard since `heard` was last called. */
async function listening(ballProps, props) {
  const [land, ball, src] = [createRef(), createRef(), flatLand({ islands: 'detach' })]
  const [words, exits] = [[], []]
  const nameOf = ({ other }) => other.colliderObject?.name || other.rigidBodyObject.name
  const theBall = <Body ball name="ball" ref={ball} position={[1, 0.3, 0]} {...ballProps} />
  const scene = (more, bodies = theBall) => (
    <>
      {more !== null && (
        <DestructibleTerrain
          ref={land}
          name="land"
          src={src}
          onCollisionEnter={(event) => words.push(`+${nameOf(event)}`)}
          onCollisionExit={(event) => words.push(`-${nameOf(event)}`) && exits.push(event)}
          {...props}
          {...more}
        />
      )}
      {bodies}
      {/* Rapier 0.19 panics when colliders join a world that has shrunk to one. */}
      <Body type="fixed" position={[0, 50, 0]} />
    </>
  )
  const app = await mount(scene(), { width: 32, height: 32 })
  const heard = (steps) => app.step(steps) ?? words.splice(0)
  return { app, heard, exits, land: land.current, ball: ball.current, show: (...args) => app.render(scene(...args)) }
}

test.for([{}, { interior: true }])('a ball that rolls over seams and ice enters once, with %o', async (props) => {
  const { land, ball, heard } = await listening({ position: [-9, 0.3, 0] }, props)
  land.fill(box([1, -1], 1, 4), { material: 'ice', over: 'land' })
  expect(heard(30)).toEqual(['+ball'])
  ball.setLinvel({ x: 8, y: 0, z: 0 }, true)
  expect([heard(150), ball.translation().x > 4]).toEqual([[], true])
  ball.setLinvel({ x: 0, y: 3, z: 0 }, true)
  expect([heard(10), heard(60)]).toEqual([['-ball'], ['+ball']])
})

test.for([30, 300])("after %i steps it leaves when a blast takes its chunk's last land", async (steps) => {
  const { land, ball, heard, exits } = await listening()
  expect(heard(steps)).toEqual(['+ball'])
  land.carve(box([0, 0], 12, 12))
  expect(heard(5)).toEqual(['-ball'])
  const [{ target, other }] = exits
  expect([target.rigidBodyObject.name, target.rigidBody === land.body, other.rigidBody === ball]).toEqual([
    'land',
    true,
    true,
  ])
  expect([target.collider.isValid(), other.collider.isValid()]).toEqual([true, true])
})

test('rebuilt colliders say nothing, and those that go or come say so', async () => {
  const { heard, show } = await listening({ gravityScale: 0.2 })
  expect(heard(300)).toEqual(['+ball'])
  for (const props of [{ friction: 1 }, { depth: 3 }, { scale: [1.1, 1, 1] }, { src: flatLand() }]) {
    await show(props)
    expect(heard(5), Object.keys(props)[0]).toEqual([])
  }
  await show({ colliders: false })
  expect(heard(2)).toEqual(['-ball'])
  await show({})
  expect(heard(5)).toEqual(['+ball'])
  await show(null)
  expect(heard(2)).toEqual(['-ball'])
})

test('a body that is removed leaves, and the event holds no dead body', async () => {
  const { heard, show, exits } = await listening()
  expect(heard(300)).toEqual(['+ball'])
  await show({}, null)
  expect([heard(2), exits[0].other.rigidBody, exits[0].rigidBody]).toEqual([['-ball'], undefined, undefined])
})

test('debris enters as it lands, and leaves as it settles', async () => {
  const { land, heard } = await listening({ type: 'fixed' }, { debris: { settleAfter: 0.5 } })
  land.fill(box([-5, 0.5], 2, 1.2))
  land.carve(box([-5, 0.05], 3, 0.1))
  expect(heard(400)).toEqual(['+land debris', '-land debris'])
})

test('each collider of a body is told apart', async () => {
  const { heard, show, land } = await listening({ type: 'fixed' })
  await show(
    {},
    <RigidBody {...planar} lockRotations colliders={false} position={[0, 0.3, 0]}>
      <BallCollider name="left" args={[0.25]} position={[-1, 0, 0]} />
      <BallCollider name="right" args={[0.25]} position={[1, 0, 0]} />
    </RigidBody>,
  )
  expect(heard(30).sort()).toEqual(['+left', '+right'])
  land.carve(box([1, 0], 1, 1))
  expect(heard(5)).toEqual(['-right'])
})

test('a world that is rolled back brings its touches along', async () => {
  const { app, heard } = await listening()
  const { world, rapier, setWorld } = app.rapier
  const inAir = world.takeSnapshot()
  expect(heard(30)).toEqual(['+ball'])
  const resting = world.takeSnapshot()
  const back = (bytes) => setWorld(rapier.World.restoreSnapshot(bytes)) ?? heard(1)
  expect([back(resting), back(inAir), back(resting)]).toEqual([[], ['-ball'], ['+ball']])
})
