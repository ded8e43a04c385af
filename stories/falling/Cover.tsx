import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  box,
  DestructibleTerrain,
  ExplosionEffects,
  type ExplosionHit,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { Anywhere } from '../stage/Anywhere.js'
import { bricks, stones } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Crate } from '../stage/toys.js'

function buildYard(land: TerrainHandle) {
  land.carve(box([0, 3], 40, 10))
  land.fill(box([0, -2.5], 32, 1), { paint: 'stones', over: 'all' })
  land.fill(box([2, -0.5], 3, 1, Math.PI / 2), { paint: 'bricks' })
}

export function Cover({ cover }: { cover: boolean }) {
  const land = useRef<TerrainHandle>(null)
  const [built, setBuilt] = useState(false)
  const [report, setReport] = useState('No blast yet')
  const onSettled = (hits: ExplosionHit[]) =>
    setReport(
      hits.map(({ object, strength }) => `${object?.name}: ${Math.round(100 * strength)}%`).join(', ') ||
        'Nobody in reach',
    )

  return (
    <Stage
      hint="Click between the crates. The wall shields one, even from the blast that breaks it."
      controls={<output>{report}</output>}
    >
      <Physics>
        <DestructibleTerrain
          ref={land}
          src={level({ seed: 3 })}
          paints={{ bricks: bricks(), stones: stones() }}
          onReady={(handle) => {
            buildYard(handle)
            setBuilt(true)
          }}
        />
        <Anywhere
          onClick={({ point }) =>
            land.current?.explode(point, { radius: 1.4, reach: 7, knockback: 12, cover, onSettled })
          }
        />
        <Crate name="In the open" position={[-3.2, 5, 0]} />
        <Crate name="Behind the wall" position={[3.2, 5, 0]} />
        {/* Effects show every carve, and digging out the yard should throw no dirt. */}
        {built && <ExplosionEffects />}
      </Physics>
    </Stage>
  )
}
