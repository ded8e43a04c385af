import { Canvas } from '@react-three/fiber'
import { useRef, useState } from 'react'
import {
  circle,
  DestructibleTerrain,
  generateMap,
  Terrain,
  type DestructibleTerrainProps,
  type TerrainHandle,
} from 'react-destructible-terrain'

const map = generateMap({ seed: 4, width: 1024, height: 576, style: 'hills' })

const VIEWS = ['art', 'holes', 'outlines', false] as const

function cratered() {
  const terrain = Terrain.fromImage(map)
  terrain.carve(circle([250, 380], 60))
  terrain.carve(circle([560, 310], 70))
  terrain.carve(circle([830, 430], 55))
  return terrain
}

function Panel(props: DestructibleTerrainProps) {
  const land = useRef<TerrainHandle>(null)
  return (
    <DestructibleTerrain
      ref={land}
      art={map}
      width={15.7}
      onClick={({ point }) => land.current?.carve(circle(point, 0.7))}
      {...props}
    />
  )
}

const CAMERA = { left: -16, right: 16, top: 9, bottom: -9 }
const FRAME = { aspectRatio: 16 / 9, height: 'auto', maxWidth: 'max(480px, (100vh - 44px) * 16 / 9)', margin: 'auto' }
const BAR = { padding: '13px 12px', font: '14px/18px system-ui', color: '#fff', background: '#1d2740' }

/** Four components show one `Terrain`, so a click on any of them shows in all. */
export function Layers({ outlineWidth = 8 }) {
  const [terrain] = useState(cratered)
  return (
    <div style={{ background: 'linear-gradient(#58aef0, #dff3ff)' }}>
      <div style={BAR}>Art, holes, outlines and the result. Click the land in any of them.</div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        {VIEWS.map((view, i) => (
          <Panel
            key={i}
            src={terrain}
            debug={view}
            outlineWidth={outlineWidth}
            position={[i % 2 ? 8 : -8, i < 2 ? 4.5 : -4.5, 0]}
          />
        ))}
      </Canvas>
    </div>
  )
}
