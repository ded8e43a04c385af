import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  box,
  capsule,
  DestructibleTerrain,
  ExplosionEffects,
  fieldTerrain,
  TerrainCollapse,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { Anywhere, Stage } from '../stage/Stage.js'
import { textured, turf } from '../stage/strata.js'

/** It stands on the two sides of its gate, and one of them is not enough. This is in map pixels. */
function buildTower() {
  const terrain = fieldTerrain((x, y) => y - 505 - 10 * Math.cos(x / 163), {
    width: 1024,
    height: 576,
    materials: { masonry: { maxLoad: 1300 } },
    islands: 'detach',
    anchors: ['bottom'],
  })
  const battlements = [-52, -17, 17, 52].map((x) => box([512 + x, 62], 20, 24))
  for (const shape of [box([512, 300], 100, 410), box([512, 88], 124, 32), ...battlements])
    terrain.fill(shape, { material: 'masonry' })
  terrain.carve(capsule([512, 410], [512, 466], 28))
  for (const y of [150, 230, 310]) terrain.carve(capsule([512, y], [512, y + 20], 8))
  return terrain.clone()
}

export function Tower({ delay = 0.8, shatterSpeed = 4 }) {
  const [terrain] = useState(buildTower)
  const land = useRef<TerrainHandle>(null)
  return (
    <Stage
      hint="Blast one side of the gate. The other cracks under the load."
      controls={<button onClick={() => land.current?.reset()}>Rebuild</button>}
    >
      <Physics>
        <DestructibleTerrain
          ref={land}
          src={terrain}
          looks={{ soil: turf(), masonry: textured('masonry', { outlineColor: '#5a5040' }) }}
          outlineWidth={1.5}
        >
          <TerrainCollapse delay={delay} shatterSpeed={shatterSpeed} />
        </DestructibleTerrain>
        <Anywhere onClick={({ point }) => land.current?.explode(point, { radius: 1.2, knockback: 2 })} />
        <ExplosionEffects shake />
      </Physics>
    </Stage>
  )
}
