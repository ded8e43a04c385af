import { Physics } from '@react-three/rapier'
import { useRef } from 'react'
import { capsule, DestructibleTerrain, ExplosionEffects, type TerrainHandle } from 'react-destructible-terrain'
import type { Vector3 } from 'three'
import { Anywhere } from '../stage/Anywhere.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Toys } from '../stage/toys.js'

export function Digging({ radius, debug }: { radius: number; debug: boolean }) {
  const land = useRef<TerrainHandle>(null)
  const last = useRef<Vector3>(null)

  function dig(to: Vector3, pressed: boolean) {
    if (pressed) land.current?.carve(capsule(last.current ?? to, to, radius))
    last.current = pressed ? to : null
  }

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
        <Anywhere
          onPointerDown={({ point }) => dig(point, true)}
          onPointerMove={({ point, buttons }) => dig(point, buttons > 0)}
          onPointerUp={({ point }) => dig(point, false)}
        />
        <Toys count={8} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
