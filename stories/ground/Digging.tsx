import { Physics } from '@react-three/rapier'
import { useRef } from 'react'
import { capsule, DestructibleTerrain, ExplosionEffects, type TerrainHandle } from 'react-destructible-terrain'
import { Drag, Stage } from '../stage/Stage.js'
import { level, Toys } from '../stage/art.js'

export function Digging({ radius = 0.7, debug = false }) {
  const land = useRef<TerrainHandle>(null)
  return (
    <Stage hint="Drag to dig. Turn on debug to see how few vertices a tunnel keeps.">
      <Physics>
        <DestructibleTerrain
          ref={land}
          src={level({ seed: 12, theme: 'snow', plants: false })}
          outlineColor="#2b3350"
          islands="detach"
          debris={{ settleAfter: 1 }}
          backdrop
          debug={debug}
        />
        <Drag onStroke={(from, to) => land.current?.withDebris.carve(capsule(from, to, radius))} />
        <Toys count={8} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
