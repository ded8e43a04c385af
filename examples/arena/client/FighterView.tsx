import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import type { Group, Mesh } from 'three'
import { COLORS, FIGHTER } from '../rules.js'
import type { Player } from '../state.js'
import { NameTag } from './NameTag.js'

const INK = '#232946'

function Disc({ radius, color, at }: { radius: number; color: string; at: [number, number, number] }) {
  return (
    <mesh position={at}>
      <circleGeometry args={[radius, 24]} />
      <meshBasicMaterial color={color} />
    </mesh>
  )
}

/** A fighter with its launcher, its health and its name. `aim` is asked at each frame. */
export function FighterView({ player, aim, isOurs }: { player: Player; aim: () => number; isOurs?: boolean }) {
  const turning = useRef<Group>(null)
  const face = useRef<Group>(null)
  const health = useRef<Mesh>(null)
  useFrame(() => {
    turning.current!.rotation.z = aim()
    face.current!.position.set(0.14 * Math.cos(aim()), 0.08 + 0.1 * Math.sin(aim()), 0.03)
    health.current!.scale.x = player.health / 100
    health.current!.position.x = (player.health / 100 - 1) / 2
  })
  return (
    <group position-z={0.1}>
      <group ref={turning}>
        <mesh position={[0.5, 0, -0.01]}>
          <planeGeometry args={[0.7, 0.26]} />
          <meshBasicMaterial color={INK} />
        </mesh>
      </group>
      <Disc radius={FIGHTER.radius + 0.04} color={INK} at={[0, 0, 0]} />
      <Disc radius={FIGHTER.radius - 0.03} color={COLORS[player.seat % COLORS.length]} at={[0, 0, 0.01]} />
      <group ref={face}>
        {[-0.13, 0.13].map((x) => (
          <group key={x}>
            <Disc radius={0.13} color="white" at={[x, 0, 0]} />
            <Disc radius={0.065} color={INK} at={[x, 0, 0.01]} />
          </group>
        ))}
      </group>
      <group position={[0, 0.85, 0.05]}>
        <mesh>
          <planeGeometry args={[1.1, 0.22]} />
          <meshBasicMaterial color={INK} />
        </mesh>
        <mesh ref={health} position-z={0.01}>
          <planeGeometry args={[1, 0.12]} />
          <meshBasicMaterial color="#8ce99a" />
        </mesh>
      </group>
      <NameTag name={player.name} />
      {isOurs && (
        <mesh position-y={2.1} rotation-z={-Math.PI / 2}>
          <circleGeometry args={[0.3, 3]} />
          <meshBasicMaterial color={INK} />
        </mesh>
      )}
    </group>
  )
}
