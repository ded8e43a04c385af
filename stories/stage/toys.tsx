import { BallCollider, CuboidCollider, RigidBody, type RigidBodyProps } from '@react-three/rapier'
import { planar } from 'react-destructible-terrain'
import { ball, crate } from './art.js'
import { Sprite } from './Sprite.js'

export function Ball(props: RigidBodyProps) {
  return (
    <RigidBody {...planar} colliders={false} restitution={0.4} ccd {...props}>
      <BallCollider args={[0.4]} />
      <Sprite image={ball()} width={0.82} />
    </RigidBody>
  )
}

export function Crate(props: RigidBodyProps) {
  return (
    <RigidBody {...planar} colliders={false} ccd {...props}>
      <CuboidCollider args={[0.45, 0.45, 0.45]} />
      <Sprite image={crate()} width={0.92} />
    </RigidBody>
  )
}

/** A row of balls and crates, dropped from the sky. */
export function Toys({ count = 10, span = 24, y = 8 }) {
  return Array.from({ length: count }, (_, i) => {
    const Toy = i % 2 ? Ball : Crate
    return <Toy key={i} position={[span * ((i + 0.5) / count - 0.5), y + (i % 3) * 0.4, 0]} />
  })
}
