import { useFrame } from '@react-three/fiber'
import { Physics } from '@react-three/rapier'
import { useRef } from 'react'
import { DestructibleTerrain, useExplosion } from 'react-destructible-terrain'
import type { Group } from 'three'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Toys } from '../stage/toys.js'

interface Props {
  stretch: number
  sway: number
  mirrored: boolean
}

function Raft({ stretch, sway, mirrored }: Props) {
  const explode = useExplosion({ radius: 1.3 })
  const parent = useRef<Group>(null)
  const seconds = useRef(0)
  useFrame((_, delta) => {
    const time = (seconds.current += Math.min(delta, 0.1))
    parent.current?.position.set(3 * Math.sin(time / 2), 0, 0)
    parent.current?.rotation.set(0, 0, sway * Math.sin(time / 1.5))
  })
  return (
    <group ref={parent} scale={[mirrored ? -stretch : stretch, 1, 1]}>
      <DestructibleTerrain
        src={level({ seed: 6, width: 640, height: 400, style: 'caverns' })}
        type="kinematicPosition"
        onClick={(event) => explode(event.point)}
      />
    </group>
  )
}

export function MovingTerrain(props: Props) {
  return (
    <Stage hint="Click the land. Craters stay round however it is stretched." view={[36, 20]} sky="dusk">
      <Physics key={`${props.stretch} ${props.mirrored}`}>
        <Raft {...props} />
        <Toys count={6} span={12 * props.stretch} y={1.8} />
      </Physics>
    </Stage>
  )
}
