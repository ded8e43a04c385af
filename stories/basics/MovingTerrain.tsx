import { Physics, useBeforePhysicsStep } from '@react-three/rapier'
import { useRef } from 'react'
import { DestructibleTerrain, useExplosion } from 'react-destructible-terrain'
import type { Group } from 'three'
import { level, Toys } from '../stage/art.js'
import { Stage } from '../stage/Stage.js'

interface Props {
  stretch: number
  sway: number
  mirrored: boolean
}

function Raft({ stretch, sway, mirrored }: Props) {
  const explode = useExplosion({ radius: 1.3 })
  const parent = useRef<Group>(null)
  const seconds = useRef(0)
  useBeforePhysicsStep(({ timestep }) => {
    const time = (seconds.current += timestep)
    parent.current?.position.set(3 * Math.sin(time / 2), 0, 0)
    parent.current?.rotation.set(0, 0, sway * Math.sin(time / 1.5))
  })
  return (
    <group ref={parent} scale={[mirrored ? -stretch : stretch, 1, 1]}>
      <DestructibleTerrain
        src={level({ seed: 6, width: 640, height: 400, style: 'caverns' })}
        islands="detach"
        type="kinematicPosition"
        onClick={(event) => explode(event.point)}
      />
    </group>
  )
}

export function MovingTerrain({ stretch = 1.3, sway = 0.15, mirrored = false }) {
  return (
    <Stage hint="Click the land. Craters stay round however it is stretched." view={[36, 20]} sky="dusk">
      <Physics key={`${stretch} ${mirrored}`}>
        <Raft {...{ stretch, sway, mirrored }} />
        <Toys count={6} span={12 * stretch} y={1.8} />
      </Physics>
    </Stage>
  )
}
