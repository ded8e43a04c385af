import { useFrame } from '@react-three/fiber'
import {
  BallCollider,
  CuboidCollider,
  interactionGroups,
  RigidBody,
  useBeforePhysicsStep,
  useRevoluteJoint,
  type RapierRigidBody,
} from '@react-three/rapier'
import { useRef, type RefObject } from 'react'
import { planar } from 'react-destructible-terrain'
import { Vector3, type Group } from 'three'
import { Sprite } from '../stage/Sprite.js'
import { useKeys } from '../stage/useKeys.js'
import { barrel, body, wheel } from './parts.js'

/** Its parts and its shells meet all but each other. */
export const OWN = interactionGroups(1, [0, 2])

interface Props {
  chassis: RefObject<RapierRigidBody>
  gun: RefObject<Group>
  /** In world units a second. */
  speed: number
}

const RADIUS = 0.55

/** From −1 to 1. */
const throttleOf = (keys: Set<string>) =>
  Number(keys.has('ArrowRight') || keys.has('KeyD')) - Number(keys.has('ArrowLeft') || keys.has('KeyA'))

function Wheel({ chassis, x, spin }: { chassis: Props['chassis']; x: number; spin: () => number }) {
  const ref = useRef<RapierRigidBody>(null!)
  const axle = useRevoluteJoint(chassis, ref, [[x, -0.45, 0], [0, 0, 0], [0, 0, 1]]) // prettier-ignore
  useBeforePhysicsStep(() => axle.current?.configureMotorVelocity(spin(), 14))
  return (
    // Only the chassis is `planar`. The joint holds a wheel in its plane.
    <RigidBody ref={ref} colliders={false} canSleep={false} ccd position={[x, 0.75, 0]}>
      <BallCollider args={[RADIUS]} friction={3} density={1.5} collisionGroups={OWN} />
      <Sprite image={wheel()} width={2.1 * RADIUS} position-z={0.3} />
    </RigidBody>
  )
}

export function Buggy({ chassis, gun, speed }: Props) {
  const keys = useKeys()
  const spin = () => (-throttleOf(keys) * speed) / RADIUS

  // It leans back towards upright, so that it never stays on its roof. With the up key it flies, which gets it out of any hole.
  useBeforePhysicsStep(() => {
    const car = chassis.current as RapierRigidBody | null
    if (!car) return
    const { z, w } = car.rotation()
    const tilt = z * Math.sign(w || 1)
    car.applyTorqueImpulse(
      { x: 0, y: 0, z: -(Math.abs(tilt) > 0.35 ? 2.2 : 0.25) * tilt - 0.12 * car.angvel().z },
      true,
    )
    const isRising = (keys.has('ArrowUp') || keys.has('KeyW')) && car.linvel().y < 7
    if (isRising) car.applyImpulse({ x: 0.5 * throttleOf(keys), y: 2.2, z: 0 }, true)
  })

  useFrame(({ pointer, camera }) => {
    const aim = gun.current.parent!.worldToLocal(new Vector3(pointer.x, pointer.y, 0).unproject(camera))
    gun.current.rotation.set(0, 0, Math.atan2(aim.y - gun.current.position.y, aim.x - gun.current.position.x))
  })

  return (
    <>
      <RigidBody ref={chassis} {...planar} colliders={false} canSleep={false} ccd position={[0, 1.2, 0]}>
        <CuboidCollider args={[1.35, 0.22, 0.5]} density={2} friction={0.1} collisionGroups={OWN} />
        <BallCollider args={[0.5]} position={[0, 0.6, 0]} density={0.1} friction={0.1} collisionGroups={OWN} />
        <Sprite image={body()} width={3} position={[0, 0.35, 0.2]} />
        <group ref={gun} position={[0, 1, 0]}>
          <Sprite image={barrel()} width={1.9} position-z={0.25} />
        </group>
      </RigidBody>
      <Wheel chassis={chassis} x={-1} spin={spin} />
      <Wheel chassis={chassis} x={1} spin={spin} />
    </>
  )
}
