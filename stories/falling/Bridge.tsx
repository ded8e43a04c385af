import { Physics } from '@react-three/rapier'
import { useState } from 'react'
import {
  box,
  DestructibleTerrain,
  ExplosionEffects,
  TerrainCollapse,
  useExplosion,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { Crate, girder, level, stones } from '../stage/art.js'
import { Stage } from '../stage/Stage.js'

function buildBridge(land: TerrainHandle) {
  for (const x of [-5, 5]) land.fill(box([x, 0.55], 1, 5.1), { material: 'object' })
  land.fill(box([0, 2.6], 10, 0.6), { material: 'object', paint: 'girder' })
}

function Land({ radius, maxLoad }: { radius: number; maxLoad: number }) {
  const explode = useExplosion({ radius, knockback: 3 })
  return (
    <DestructibleTerrain
      src={level({ seed: 6 })}
      islands="detach"
      anchors={['bottom']}
      materials={{ soil: { maxLoad: 3 * maxLoad }, object: { maxLoad } }}
      looks={{ object: { texture: stones(), size: 48 } }}
      paints={{ girder: girder() }}
      onReady={buildBridge}
      onClick={(event) => {
        event.stopPropagation()
        explode(event.point)
      }}
    >
      <TerrainCollapse />
    </DestructibleTerrain>
  )
}

export function Bridge({ radius = 0.7, maxLoad = 450 }) {
  const [round, setRound] = useState(0)
  return (
    <Stage
      hint="Cut the bridge at one end, or a tree at its trunk. What falls can be blasted again."
      controls={<button onClick={() => setRound(round + 1)}>Rebuild</button>}
    >
      <Physics key={`${round} ${maxLoad}`}>
        <Land radius={radius} maxLoad={maxLoad} />
        <Crate position={[0, 4, 0]} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
