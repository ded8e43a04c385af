import { Physics } from '@react-three/rapier'
import { useRef, useState, type RefObject } from 'react'
import {
  capsule,
  DestructibleTerrain,
  polygon,
  Terrain,
  TerrainFluids,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { Drag, Stage } from '../stage/Stage.js'

const SAND = '#eec170'

/** The inside of the glass between two heights, in map pixels, and `grown` wider to each side. */
function glass(neck: number, top: number, bottom: number, grown = 0) {
  const side = Array.from({ length: 65 }, (_, i) => {
    const y = top + ((bottom - top) * i) / 64
    const far = Math.min(1, Math.abs(y - 304) / 190)
    return [neck / 2 + grown + 110 * Math.sin((far * Math.PI) / 2) ** 1.4, y]
  })
  return polygon([...side.map(([x, y]) => [512 + x, y]), ...side.reverse().map(([x, y]) => [512 - x, y])])
}

/** The sand starts as land, and holds until the cork under it is dug away. */
function buildHourglass(neck: number) {
  const table = [
    [0, 556],
    [1024, 556],
    [1024, 576],
    [0, 576],
  ]
  const terrain = Terrain.fromPolygons([table], {
    width: 1024,
    height: 576,
    materials: { sand: {} },
    islands: 'detach',
    anchors: ['bottom'],
  })
  // The frame comes first, or the carve would leave walls of glass that nothing holds.
  for (const y of [62, 546]) terrain.fill(capsule([356, y], [668, y], 11), { paint: '#7a4a2b' })
  for (const x of [366, 658]) terrain.fill(capsule([x, 62], [x, 546], 6), { paint: '#9a6238' })
  terrain.fill(glass(neck, 72, 536, 8), { paint: '#bfe0f2' })
  terrain.carve(glass(neck, 73, 535))
  terrain.fill(glass(neck, 130, 297), { material: 'sand', paint: SAND })
  terrain.fill(glass(neck, 297, 311), { paint: '#d4503c' })
  return terrain.clone()
}

function Glass({ neck, landRef }: { neck: number; landRef: RefObject<TerrainHandle | null> }) {
  const [terrain] = useState(() => buildHourglass(neck))
  return (
    <DestructibleTerrain ref={landRef} src={terrain} outlineWidth={0} debris={{ settleAfter: 1 }}>
      <TerrainFluids cellSize={2} kinds={{ sand: { color: SAND } }} />
    </DestructibleTerrain>
  )
}

export function Hourglass({ neck = 12 }) {
  const land = useRef<TerrainHandle>(null)
  const [round, setRound] = useState(0)
  const uncork = () => land.current?.terrain.carve(glass(neck, 296, 312))
  return (
    <Stage
      sky="night"
      hint="Pull the cork. Drag through the glass or the pile, and the sand runs again."
      controls={
        <>
          <button onClick={uncork}>Pull the cork</button>
          <button onClick={() => setRound(round + 1)}>Refill</button>
        </>
      }
    >
      <Physics key={`${round} ${neck}`}>
        <Glass neck={neck} landRef={land} />
      </Physics>
      <Drag onStroke={(from, to) => land.current?.withDebris.carve(capsule(from, to, 0.35))} />
    </Stage>
  )
}
