import { Physics } from '@react-three/rapier'
import { useState } from 'react'
import { DestructibleTerrain, ExplosionEffects, fieldTerrain, noise, useExplosion } from 'react-destructible-terrain'
import { Stage } from '../stage/Stage.js'
import { strata, textured } from '../stage/strata.js'

const [swell, lumps] = [noise(5), noise(2, { octaves: 2 })]

/** Hills of four strata with ore in them. This is in map pixels. */
function buildHills() {
  const below = (top: number, height: number) => (x: number, y: number) => y - top - height * swell(x / 300, top / 150)
  return fieldTerrain(below(215, 80), {
    width: 1024,
    height: 576,
    veins: {
      sandstone: below(305, 30),
      stone: below(385, 25),
      basalt: below(500, 25),
      gold: (x, y) => Math.min(lumps(x / 130, y / 70) - 0.4, (y - 370) / 100),
      crystal: (x, y) => Math.min(-lumps(x / 110, y / 80) - 0.4, (y - 480) / 100),
    },
    materials: { sandstone: {}, stone: {}, basalt: {}, gold: {}, crystal: {} },
    islands: 'detach',
  })
}

function Hills({ topping, extrude }: { topping: number; extrude: number }) {
  const [terrain] = useState(buildHills)
  const explode = useExplosion({ radius: 1.4, knockback: 3 })
  return (
    <DestructibleTerrain
      src={terrain}
      looks={{ ...strata(topping), crystal: textured('crystal', { outlineColor: '#b9fff4', emissive: '#05505a' }) }}
      backdrop={extrude === 0}
      outlineWidth={3}
      debris={{ settleAfter: 2 }}
      {...(extrude > 0 && { extrude, depth: extrude, lit: { roughness: 0.85, bevel: 4 } })}
      castShadow
      receiveShadow
      onClick={(event) => {
        event.stopPropagation()
        explode(event.point)
      }}
    />
  )
}

export function Strata({ topping = 16, slab = false }) {
  return (
    <Stage
      key={String(slab)}
      hint="Click to dig. Undercut a hill, and it falls with its grass."
      camera={slab ? { fov: 28, position: [15, 13, 46] } : undefined}
    >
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
      <Physics>
        <Hills topping={topping} extrude={slab ? 4 : 0} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
