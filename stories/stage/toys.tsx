import {
  BallCollider,
  CuboidCollider,
  RigidBody,
  useAfterPhysicsStep,
  type RapierRigidBody,
  type RigidBodyProps,
} from '@react-three/rapier'
import { useRef } from 'react'
import { planar } from 'react-destructible-terrain'
import { ball, crate } from './art.js'
import { Sprite } from './Sprite.js'

/** A body that starts again when it has fallen out of the world. */
function Toy(props: RigidBodyProps) {
  const ref = useRef<RapierRigidBody>(null)
  const start = useRef<{ x: number; y: number; z: number }>(null)
  useAfterPhysicsStep(() => {
    const body = ref.current
    if (!body) return
    start.current ??= body.translation()
    if (body.translation().y > -20) return
    body.setTranslation(start.current, true)
    body.setLinvel({ x: 0, y: 0, z: 0 }, true)
  })
  return <RigidBody ref={ref} {...planar} colliders={false} ccd {...props} />
}

export function Ball(props: RigidBodyProps) {
  return (
    <Toy restitution={0.4} {...props}>
      <BallCollider args={[0.4]} />
      <Sprite image={ball()} width={0.82} />
    </Toy>
  )
}

export function Crate(props: RigidBodyProps) {
  return (
    <Toy {...props}>
      <CuboidCollider args={[0.45, 0.45, 0.45]} />
      <Sprite image={crate()} width={0.92} />
    </Toy>
  )
}

/** A row of balls and crates, dropped from the sky. */
export function Toys({ count = 10, span = 24, y = 8 }) {
  return Array.from({ length: count }, (_, i) => {
    const Kind = i % 2 ? Ball : Crate
    return <Kind key={i} position={[span * ((i + 0.5) / count - 0.5), y + (i % 3) * 0.4, 0]} />
  })
}
