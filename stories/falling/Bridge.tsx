import { Physics } from '@react-three/rapier'
import { useState } from 'react'
import {
  box,
  DestructibleTerrain,
  ExplosionEffects,
  useExplosion,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { girder } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Crate } from '../stage/toys.js'

interface Props {
  radius: number
  islands: 'detach' | 'stay'
}

function buildBridge(land: TerrainHandle) {
  const [left, right] = [-5, 5].map((x) => land.raycast([x, 0.5], [0, -1])!.point)
  const slope = Math.atan2(right.y - left.y, right.x - left.x)
  land.fill(box(left.clone().lerp(right, 0.5), left.distanceTo(right) + 1, 0.6, slope), { paint: 'girder' })
}

function Land({ radius, islands }: Props) {
  const explode = useExplosion({ radius, knockback: 3 })
  return (
    <DestructibleTerrain
      src={level({ seed: 1, style: 'islands' })}
      islands={islands}
      paints={{ girder: girder() }}
      onReady={buildBridge}
      onClick={(event) => {
        event.stopPropagation()
        explode(event.point)
      }}
    />
  )
}

export function Bridge(props: Props) {
  const [round, setRound] = useState(0)
  return (
    <Stage
      hint="Cut the bridge at both ends, or a tree at its trunk. What falls can be blasted again."
      controls={<button onClick={() => setRound(round + 1)}>Rebuild</button>}
    >
      <Physics key={round}>
        <Land {...props} />
        <Crate position={[0, 2, 0]} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
