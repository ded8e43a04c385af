import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import type { BufferGeometry, Group, Mesh, MeshBasicMaterial } from 'three'
import { disc, drawing, shape, Sprite } from '../stage/art.js'
import { planGirder } from './girder.js'
import type { Match } from './Match.js'
import { GIRDER, WEAPONS } from './rules.js'
import { launch, trajectory } from './trajectory.js'

const DOTS = 16
const dot = drawing(32, 32, (pen) => shape(pen, disc(16, 16, 12), '#fff', '#1d2740', 5))

/** The start of the shot's path as dots, or the outline of the girder. */
export function AimGuide({ match }: { match: Match }) {
  const dots = useRef<Group>(null)
  const ghost = useRef<Mesh<BufferGeometry, MeshBasicMaterial>>(null)
  useFrame(() => {
    if (!dots.current || !ghost.current) return
    const { land, active, weapon } = match
    ghost.current.visible = match.phase === 'aiming' && weapon === 'girder'
    dots.current.visible = match.phase === 'aiming' && weapon !== 'girder'
    if (!land || !active || match.phase !== 'aiming') return

    const { center, angle, fits } = planGirder(active)
    ghost.current.material.color.set(fits ? '#e2604a' : '#6b7385')
    ghost.current.position.set(center.x, center.y, 0.2)
    ghost.current.rotation.z = angle
    const path = trajectory(
      land,
      launch(land, active.position, active.aim, match.charge ?? 0.3),
      match.wind * WEAPONS[weapon].wind,
      0.05,
    )
    for (const child of dots.current.children) {
      const { done, value } = path.next()
      child.visible = !done
      if (!done) child.position.set(value.x, value.y, 0.2)
    }
  })
  return (
    <>
      <group ref={dots}>
        {Array.from({ length: DOTS }, (_, i) => (
          <Sprite key={i} image={dot()} width={0.26 - 0.009 * i} />
        ))}
      </group>
      <mesh ref={ghost}>
        <planeGeometry args={[GIRDER.length, GIRDER.thickness]} />
        <meshBasicMaterial transparent opacity={0.55} />
      </mesh>
    </>
  )
}
