import { Physics } from '@react-three/rapier'
import { useState } from 'react'
import {
  box,
  DestructibleTerrain,
  ExplosionEffects,
  polygon,
  useExplosion,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { girder, stones } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Crate } from '../stage/toys.js'

interface Props {
  radius: number
  islands: 'detach' | 'stay'
}

function buildBridge(land: TerrainHandle) {
  // A box would stretch the picture to its height. Over a polygon it repeats.
  for (const x of [-5.5, 4.5])
    land.fill(
      polygon([
        [x, -2],
        [x + 1, -2],
        [x + 1, 3.1],
        [x, 3.1],
      ]),
      { paint: 'stones' },
    )
  land.fill(box([0, 2.6], 10, 0.6), { paint: 'girder' })
}

function Land({ radius, islands }: Props) {
  const explode = useExplosion({ radius, knockback: 3 })
  return (
    <DestructibleTerrain
      src={level({ seed: 6 })}
      islands={islands}
      paints={{ girder: girder(), stones: stones() }}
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
        <Crate position={[0, 4, 0]} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
