import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import type { TerrainHandle } from 'react-destructible-terrain'
import { MathUtils, type AmbientLight, type Group } from 'three'
import { Sprite } from '../stage/art.js'
import { hut } from './sprites.js'
import { CAMP } from './world.js'

/** The camp, and daylight that fades as the camera goes down. */
export function Surface({ land }: { land: TerrainHandle }) {
  const camp = useRef<Group>(null)
  const light = useRef<AmbientLight>(null)
  useFrame(({ camera }) => {
    // `recenter` moves the map, so the camp's place is asked anew.
    camp.current!.position.copy(land.toWorld(CAMP))
    const depth = MathUtils.smoothstep(land.toMap(camera.position).y, 60, 520)
    light.current!.intensity = MathUtils.lerp(Math.PI, 0.06, Math.sqrt(depth))
  })
  return (
    <>
      <ambientLight ref={light} intensity={Math.PI} />
      <group ref={camp}>
        <Sprite image={hut()} width={6.4} position={[0, 2.03, -0.1]} />
      </group>
    </>
  )
}
