import { useFrame } from '@react-three/fiber'
import {
  BallCollider,
  RigidBody,
  interactionGroups,
  useAfterPhysicsStep,
  type RapierRigidBody,
} from '@react-three/rapier'
import { useEffect, useMemo, useRef, useState } from 'react'
import { useCharacter } from 'react-destructible-terrain'
import type { Group, Mesh } from 'three'
import { Sprite } from '../stage/art.js'
import type { Match } from './Match.js'
import { SOLDIER_RADIUS, TEAMS } from './rules.js'
import type { Soldier } from './Soldier.js'
import { launcher, marker, nameTag, soldiers } from './sprites.js'

/** Soldiers meet the land, in group 0, and shells, in group 1, but not each other. */
const SOLDIERS = interactionGroups(14, [0, 1])

export function SoldierView({ match, soldier, health }: { match: Match; soldier: Soldier; health: number }) {
  const body = useRef<RapierRigidBody>(null)
  const [start] = useState(soldier.position)
  const legs = useCharacter(body, { speed: 3.4, maxSlope: 1.15, onLand: () => soldier.land() })
  useEffect(() => soldier.wear(legs), [soldier, legs])
  useAfterPhysicsStep(() => body.current && soldier.follow(body.current.translation()))

  const figure = useRef<Group>(null)
  const gun = useRef<Group>(null)
  const labels = useRef<Group>(null)
  const arrow = useRef<Mesh>(null)
  useFrame(({ camera, clock: { elapsedTime: time } }) => {
    if (!figure.current || !gun.current || !arrow.current) return
    const stride = soldier.walking ? Math.sin(time * 16) : 0
    figure.current.scale.set(soldier.facing, 1 + 0.025 * Math.sin(time * 3 + start.x) + 0.05 * stride, 1)
    figure.current.rotation.z = soldier.tumbling ? -12 * time * Math.sign(legs.velocity.x) : 0.1 * stride
    gun.current.visible = arrow.current.visible = soldier === match.active && match.phase === 'aiming'
    gun.current.rotation.z = soldier.elevation
    // The name stays large enough to read, however small the world is drawn.
    labels.current?.scale.setScalar(Math.max(1, 34 / camera.zoom))
    arrow.current.position.y = 0.95 + 0.12 * Math.sin(time * 6)
  })
  const tag = useMemo(() => nameTag(`${soldier.name} ${health}`, TEAMS[soldier.team].color), [soldier, health])

  return (
    <RigidBody
      ref={body}
      type="kinematicPosition"
      colliders={false}
      collisionGroups={SOLDIERS}
      position={[start.x, start.y, 0]}
      userData={soldier}
    >
      <BallCollider args={[SOLDIER_RADIUS]} />
      <group ref={figure}>
        <Sprite image={soldiers[soldier.team]()} width={1.25} />
        <group ref={gun} position-y={-0.2}>
          <Sprite image={launcher()} width={1.35} position={[0.25, 0, 0.2]} />
        </group>
      </group>
      <group ref={labels} position-y={0.75}>
        <Sprite image={tag} width={2.4} position={[0, 0.3, 0.15]} />
        <Sprite ref={arrow} image={marker()} width={0.5} />
      </group>
    </RigidBody>
  )
}
