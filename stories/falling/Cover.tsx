import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  box,
  DestructibleTerrain,
  ExplosionEffects,
  type ExplosionHit,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { Anywhere, Stage } from '../stage/Stage.js'
import { bricks, Crate, level, stones } from '../stage/art.js'

function buildYard(land: TerrainHandle) {
  land.carve(box([0, 4], 40, 12))
  land.fill(box([0, -2.5], 32, 1), { paint: 'stones', over: 'all' })
  land.fill(box([2, -0.5], 3, 1, Math.PI / 2), { paint: 'bricks' })
}

export function Cover({ cover = true }) {
  const [round, setRound] = useState(0)
  const land = useRef<TerrainHandle>(null)
  const [built, setBuilt] = useState(false)
  const [report, setReport] = useState('No blast yet')
  const onSettled = (hits: ExplosionHit[]) =>
    setReport(
      hits.map(({ object, strength }) => `${object?.name}: ${Math.round(100 * strength)}%`).join(', ') ||
        'Nobody in reach',
    )
  function rebuild() {
    setRound(round + 1)
    setBuilt(false)
    setReport('No blast yet')
  }

  return (
    <Stage
      hint="Click between the crates. The wall shields one, even from the blast that breaks it."
      controls={
        <>
          <output>{report}</output>
          <button onClick={rebuild}>Rebuild</button>
        </>
      }
    >
      <Physics key={round}>
        <DestructibleTerrain
          ref={land}
          src={level({ seed: 3, plants: false })}
          islands="detach"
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
