import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import { capsule, DestructibleTerrain, ExplosionEffects, type TerrainHandle } from 'react-destructible-terrain'
import { Crate, level } from '../stage/art.js'
import { Stage } from '../stage/Stage.js'

/** Cracks the ceiling into slabs. The last cut sets them all loose at once. */
function crack(land: TerrainHandle, slabs: number) {
  for (let i = 0; i <= slabs; i++) {
    const x = 20 * (i / slabs - 0.5)
    land.carve(capsule([x, 8.2], [x + (i % 2 ? 0.7 : -0.7), 4.6], 0.16))
  }
  land.carve(capsule([-10, 8.2], [10, 8.2], 0.16))
}

export function CaveIn({ slabs = 7, maxDebris = 48, settleAfter = 3 }) {
  const land = useRef<TerrainHandle>(null)
  const [round, setRound] = useState(0)
  return (
    <Stage
      hint="Bring the roof down, then click the rubble. Left alone, it turns into ground."
      sky="night"
      controls={
        <>
          <button onClick={() => land.current && crack(land.current, slabs)}>Crack the ceiling</button>
          <button onClick={() => setRound(round + 1)}>Rebuild</button>
        </>
      }
    >
      <Physics key={round}>
        <DestructibleTerrain
          ref={land}
          src={level({ seed: 2, style: 'caverns', theme: 'desert' })}
          islands="detach"
          debris={{ max: maxDebris, settleAfter }}
          onClick={(event) => {
            event.stopPropagation()
            land.current?.explode(event.point)
          }}
        />
        {[-9, -6, -5, -1, 2, 3, 7, 9].map((x) => (
          <Crate key={x} position={[x, -1.2, 0]} />
        ))}
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
