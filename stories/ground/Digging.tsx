import { Physics } from '@react-three/rapier'
import { useRef } from 'react'
import { capsule, DestructibleTerrain, ExplosionEffects, type TerrainHandle } from 'react-destructible-terrain'
import { Drag } from '../stage/Drag.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Toys } from '../stage/toys.js'

export function Digging({ radius, debug }: { radius: number; debug: boolean }) {
  const land = useRef<TerrainHandle>(null)
  return (
    <Stage hint="Drag to dig. Turn on debug to see how few vertices a tunnel keeps.">
      <Physics>
        <DestructibleTerrain
          ref={land}
          src={level({ seed: 12, theme: 'snow', plants: false })}
          outlineColor="#2b3350"
          backdrop
          debug={debug}
        />
        <Drag onStroke={(from, to) => land.current?.carve(capsule(from, to, radius))} />
        <Toys count={8} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
