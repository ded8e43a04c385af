import { Physics } from '@react-three/rapier'
import { useState } from 'react'
import {
  box,
  capsule,
  circle,
  DestructibleTerrain,
  Terrain,
  useExplosion,
  type Change,
} from 'react-destructible-terrain'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Ball, Crate } from '../stage/toys.js'

function quarry() {
  const terrain = Terrain.fromImage(level(), { materials: { gold: { hardness: 3 } } })
  terrain.fill(capsule([60, 130], [300, 190], 11), { material: 'ice' })
  terrain.fill(capsule([820, 230], [960, 230], 11), { material: 'rubber', paint: '#f0609e' })
  terrain.fill(box([512, 570], 1024, 70), { material: 'rock', over: 'all' })
  terrain.fill(circle([170, 450], 52), { material: 'rock', over: 'land' })
  terrain.fill(capsule([700, 420], [800, 470], 20), { material: 'gold', over: 'land', paint: '#ffcf3f' })
  terrain.fill(capsule([800, 470], [930, 440], 15), { material: 'gold', over: 'land', paint: '#ffcf3f' })
  return terrain.clone()
}

function Land({ power, onChange }: { power: number; onChange: (change: Change) => void }) {
  const [terrain] = useState(quarry)
  const explode = useExplosion({ radius: 1.6, power })
  return (
    <DestructibleTerrain
      src={terrain}
      art={level()}
      backdrop
      onChange={onChange}
      onClick={(event) => explode(event.point)}
    />
  )
}

export function Materials({ power }: { power: number }) {
  const [gold, setGold] = useState(0)
  return (
    <Stage
      hint="Ice is slippery, rubber bounces and rock never breaks. Gold needs a power of 3."
      controls={<output>Gold mined: {Math.round(gold)} px²</output>}
    >
      <Physics>
        <Land power={power} onChange={({ byMaterial }) => setGold((sum) => sum + byMaterial.gold)} />
        <Crate position={[-13.5, 6, 0]} />
        <Ball position={[12, 7, 0]} />
      </Physics>
    </Stage>
  )
}
