import { Physics } from '@react-three/rapier'
import { useState } from 'react'
import { capsule, circle, DestructibleTerrain, Terrain, useExplosion, type Change } from 'react-destructible-terrain'
import { gold, stones } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Ball, Crate } from '../stage/toys.js'

const map = () => level({ seed: 3 })

function quarry() {
  const terrain = Terrain.fromImage(map(), { materials: { gold: { hardness: 3 } } })
  terrain.fill(capsule([60, 130], [300, 170], 11), { material: 'ice', paint: '#e2f8ff' })
  terrain.fill(capsule([800, 220], [940, 220], 11), { material: 'rubber', paint: '#f0609e' })
  terrain.fill(capsule([0, 570], [1024, 570], 42), { material: 'rock', over: 'all', paint: 'stones' })
  terrain.fill(circle([250, 430], 52), { material: 'rock', over: 'land', paint: 'stones' })
  terrain.fill(capsule([400, 400], [480, 450], 20), { material: 'gold', over: 'land', paint: 'gold' })
  terrain.fill(capsule([480, 450], [600, 430], 15), { material: 'gold', over: 'land', paint: 'gold' })
  return terrain.clone()
}

function Land({ power, onChange }: { power: number; onChange: (change: Change) => void }) {
  const [terrain] = useState(quarry)
  const explode = useExplosion({ radius: 1.6, power })
  return (
    <DestructibleTerrain
      src={terrain}
      art={map()}
      paints={{ stones: stones(), gold: gold() }}
      onChange={onChange}
      onClick={(event) => explode(event.point)}
    />
  )
}

export function Materials({ power }: { power: number }) {
  const [mined, setMined] = useState(0)
  return (
    <Stage
      hint="Ice is slippery, rubber bounces and rock never breaks. Gold needs a power of 3."
      controls={<output>Gold mined: {Math.round(mined)} px²</output>}
    >
      <Physics>
        <Land power={power} onChange={({ byMaterial }) => setMined((sum) => sum + byMaterial.gold)} />
        <Crate position={[-13.5, 6, 0]} />
        <Ball position={[11, 7, 0]} />
      </Physics>
    </Stage>
  )
}
