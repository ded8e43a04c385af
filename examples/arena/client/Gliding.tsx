import { useFrame } from '@react-three/fiber'
import { useRef, useState, type ReactNode } from 'react'
import type { Point } from 'react-destructible-terrain'
import { Vector3, type Group } from 'three'

/** Farther than this, in world units, is a new start and not a move. */
const LEAP = 5

/** Follows something whose place arrives twenty times a second. */
export function Gliding({ to, children }: { to: Point; children: ReactNode }) {
  const group = useRef<Group>(null)
  const [target] = useState(() => new Vector3(to.x, to.y, 0))
  useFrame((_, seconds) => {
    const { position } = group.current!
    target.set(to.x, to.y, 0)
    position.lerp(target, position.distanceTo(target) > LEAP ? 1 : 1 - Math.exp(-20 * seconds))
  })
  return (
    <group ref={group} position={target}>
      {children}
    </group>
  )
}
