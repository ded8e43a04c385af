import { Canvas } from '@react-three/fiber'
import { Physics } from '@react-three/rapier'
import { useState } from 'react'
import { DestructibleTerrain, ExplosionEffects, useExplosion, type Look } from 'react-destructible-terrain'
import { Stage } from '../stage/Stage.js'
import { buildHills } from './hills.js'
import { mineLooks } from './mineLooks.js'
import { crystal, REPEAT as size } from './textures.js'

function Hills({ topping, extrude = 0 }: { topping: number; extrude?: number }) {
  const [terrain] = useState(buildHills)
  const explode = useExplosion({ radius: 1.4, knockback: 3 })
  const mine = mineLooks(topping)
  const looks: Record<string, Look> = {
    ...mine,
    object: mine.soil,
    crystal: { texture: crystal(), size, outlineColor: '#b9fff4', emissive: '#05505a' },
  }
  return (
    <DestructibleTerrain
      src={terrain}
      looks={looks}
      backdrop={extrude === 0}
      outlineWidth={3}
      debris={{ settleAfter: 2 }}
      {...(extrude > 0 && { extrude, depth: extrude, lit: { roughness: 0.85, bevel: 4 } })}
      castShadow
      receiveShadow
      onClick={(event) => explode(event.point)}
    />
  )
}

export function Strata({ topping = 16, slab = false }) {
  const scene = (
    <Physics>
      <Hills topping={topping} extrude={slab ? 4 : 0} />
      <ExplosionEffects />
    </Physics>
  )
  const hint = 'Click to dig. Undercut a hill, and it falls with its grass.'
  if (!slab) return <Stage hint={hint}>{scene}</Stage>
  return (
    <div className="stage day">
      <Canvas flat shadows="percentage" camera={{ fov: 28, position: [15, 13, 46] }}>
        <hemisphereLight args={['#e8f4ff', '#b8a58c', 1.5]} />
        <directionalLight
          castShadow
          color="#fff3d8"
          intensity={2.4}
          position={[-12, 26, 22]}
          shadow-mapSize={[2048, 2048]}
          shadow-normalBias={0.06}
        >
          <orthographicCamera attach="shadow-camera" args={[-22, 22, 18, -18, 1, 80]} />
        </directionalLight>
        {scene}
      </Canvas>
      <div className="overlay">
        <p className="hint">{hint}</p>
      </div>
    </div>
  )
}
