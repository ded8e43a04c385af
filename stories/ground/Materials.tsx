import { Physics } from '@react-three/rapier'
import { useState } from 'react'
import { capsule, circle, DestructibleTerrain, Terrain, useExplosion, type Change } from 'react-destructible-terrain'
import { Ball, Crate, ice, level, stones } from '../stage/art.js'
import { Stage } from '../stage/Stage.js'

function quarry() {
  const terrain = Terrain.fromImage(level({ seed: 3 }), { materials: { gold: { hardness: 3 } }, islands: 'detach' })
  terrain.fill(capsule([60, 130], [300, 170], 11), { material: 'ice' })
  terrain.fill(capsule([800, 220], [940, 220], 11), { material: 'rubber' })
  terrain.fill(capsule([0, 570], [1024, 570], 42), { material: 'rock', over: 'all' })
  terrain.fill(circle([250, 430], 52), { material: 'rock', over: 'land' })
  terrain.fill(capsule([400, 400], [480, 450], 20), { material: 'gold', over: 'land' })
  terrain.fill(capsule([480, 450], [600, 430], 15), { material: 'gold', over: 'land' })
  return terrain.clone()
}

function Land({ power, onChange }: { power: number; onChange: (change: Change) => void }) {
  const [terrain] = useState(quarry)
  const explode = useExplosion({ radius: 1.6, power })
  const looks = {
    ice: ice(),
    rubber: { color: '#f0609e', outlineColor: '#8c1f5e' },
    rock: { texture: stones() },
    gold: { texture: stones(), size: 24, color: '#ffc400', emissive: '#b88a00' },
  }
  return (
    <DestructibleTerrain
      src={terrain}
      art={level({ seed: 3 })}
      looks={looks}
      onChange={onChange}
      onClick={(event) => explode(event.point)}
    />
  )
}

export function Materials({ power = 1 }) {
  const [mined, setMined] = useState(0)
  const [wasTooHard, setTooHard] = useState(false)
  function count({ by, byMaterial, resisted }: Change) {
    if (by) return
    setMined((sum) => sum + byMaterial.gold)
    setTooHard(resisted > 0)
  }
  return (
    <Stage
      hint={
        wasTooHard
          ? 'Some of that was too hard. Gold needs a power of 3, and rock never breaks.'
          : 'Click to blast. Ice is slippery, rubber bounces, and some land is too hard.'
      }
      controls={<output>Gold mined: {Math.round(mined)} px²</output>}
    >
      <Physics>
        <Land power={power} onChange={count} />
        <Crate position={[-13.5, 6, 0]} />
        <Ball position={[11, 7, 0]} />
      </Physics>
    </Stage>
  )
}
