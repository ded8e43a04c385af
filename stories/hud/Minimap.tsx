import { Canvas } from '@react-three/fiber'
import { useState } from 'react'
import {
  DestructibleTerrain,
  generateMap,
  TerrainMinimap,
  useTerrainState,
  type MinimapMarker,
  type TerrainHandle,
  type TerrainMinimapProps,
} from 'react-destructible-terrain'

const map = generateMap({ seed: 4, width: 1024, height: 576, style: 'hills', plants: false })

/** Renders again only when the whole percentage changes. */
function LandLeft({ land }: { land: TerrainHandle | null }) {
  const percent = useTerrainState(land, (terrain) => Math.round((100 * terrain.area) / terrain.initialArea))
  return <output>{percent ?? '…'}% left</output>
}

const CAMERA = { left: -16, right: 16, top: 9, bottom: -9 }
const FRAME = { aspectRatio: 16 / 9, height: 'auto', maxWidth: 'max(480px, (100vh - 44px) * 16 / 9)', margin: 'auto' }
const BAR = {
  display: 'flex',
  gap: 10,
  alignItems: 'center',
  minHeight: 44,
  padding: '0 12px',
  font: '14px system-ui',
  color: '#fff',
  background: '#1d2740',
}

export function Minimap(props: Omit<TerrainMinimapProps, 'source'>) {
  // In state, not in a ref, so that the DOM hears when the terrain has mounted.
  const [land, setLand] = useState<TerrainHandle | null>(null)
  const [markers, setMarkers] = useState<MinimapMarker[]>([])

  function strike(position: { x: number; y: number }) {
    land?.explode(position, { radius: 1.8 })
    setMarkers([{ position, color: '#ff5a4d', label: 'Last strike' }])
  }

  return (
    <div style={{ position: 'relative', background: 'linear-gradient(#58aef0, #dff3ff)' }}>
      <div style={BAR}>
        <span style={{ flex: 1 }}>Click the land, or the minimap.</span>
        <LandLeft land={land} />
      </div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <DestructibleTerrain ref={setLand} src={map} backdrop onClick={({ point }) => strike(point)} />
      </Canvas>
      <div
        style={{
          position: 'absolute',
          top: 54,
          left: 10,
          width: 'min(200px, 30%)',
          border: '4px solid #1d2740',
          borderRadius: 6,
        }}
      >
        <TerrainMinimap
          {...props}
          source={land}
          markers={markers}
          onPick={strike}
          style={{ width: '100%', background: '#32436b' }}
        />
      </div>
    </div>
  )
}
