// The recipe of docs/physics.md. Its figures come from here.
import { Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { play } from '../support/play.js'
import { rapier } from '../support/rapier.js'

const { ColliderDesc, JointData, RigidBodyDesc } = rapier

/** Drives a car over hills for ten seconds. */
function drive(locksWheels) {
  const surface = Array.from({ length: 257 }, (_, i) => [8 * i, 200 + 14 * Math.sin(i / 6)])
  const hills = Terrain.fromPolygons([[[0, 320], ...surface, [2048, 320]]], { width: 2048, height: 320 })
  const { world, step } = play(hills, { friction: 1 })
  function add(x, y, isPlanar, collider) {
    const desc = RigidBodyDesc.dynamic().setTranslation(x, y, 0)
    if (isPlanar) desc.enabledTranslations(true, true, false).enabledRotations(false, false, true)
    const body = world.createRigidBody(desc)
    world.createCollider(collider, body)
    return body
  }
  const chassis = add(-28, 1.2, true, ColliderDesc.cuboid(1, 0.2, 0.4))
  const wheels = [-0.8, 0.8].map((x) => {
    const wheel = add(x - 28, 0.6, locksWheels, ColliderDesc.ball(0.35).setFriction(1.5))
    const axle = JointData.revolute({ x, y: -0.6, z: 0 }, { x: 0, y: 0, z: 0 }, { x: 0, y: 0, z: 1 })
    world.createImpulseJoint(axle, chassis, wheel, true).configureMotorVelocity(-10, 20)
    return wheel
  })
  let [fastest, drift] = [0, 0]
  for (let i = 0; i < 600 && fastest < 100; i++) {
    step()
    for (const wheel of wheels) {
      fastest = Math.max(fastest, Math.hypot(wheel.linvel().x, wheel.linvel().y))
      drift = Math.max(drift, Math.abs(wheel.translation().z))
    }
  }
  return { fastest, drift, distance: chassis.translation().x + 28 }
}

test('a car with only its chassis locked drives over hills, and its wheels stay in the plane', () => {
  const { fastest, drift, distance } = drive(false)
  expect(fastest).toBeLessThan(7)
  expect(drift).toBeLessThan(0.001)
  expect(distance).toBeGreaterThan(25)
})

test('with its wheels locked too, Rapier flings it', () => {
  expect(drive(true).fastest).toBeGreaterThan(100)
})
