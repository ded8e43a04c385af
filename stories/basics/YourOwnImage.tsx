import { Canvas } from '@react-three/fiber'
import { Physics } from '@react-three/rapier'
import { useState, type DragEvent } from 'react'
import {
  DestructibleTerrain,
  generateMap,
  useExplosion,
  type DestructibleTerrainProps,
  type ImageSource,
  type LoadOptions,
  type Terrain,
} from 'react-destructible-terrain'

const desert = generateMap({ seed: 9, theme: 'desert', width: 1024, height: 576, style: 'hills' })

function Land(props: DestructibleTerrainProps) {
  const explode = useExplosion({ radius: 1.2 })
  return <DestructibleTerrain {...props} onClick={(event) => explode(event.point)} />
}

/** What to tell someone whose image came out as all air or all land. */
function adviceFor({ area, width, height }: Terrain) {
  if (area === 0) return 'This image has no land: all of it counts as air. Try another format or alphaThreshold.'
  if (area > 0.999 * width * height)
    return 'This image is all land, because none of it is transparent. Pick the colour of its sky.'
}

const CAMERA = { left: -16, right: 16, top: 9, bottom: -9 }
const FRAME = { aspectRatio: 16 / 9, height: 'auto', maxWidth: 'max(480px, (100vh - 44px) * 16 / 9)', margin: 'auto' }
const BAR = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 10,
  alignItems: 'center',
  padding: '8px 12px',
  font: '14px/18px system-ui',
  color: '#fff',
  background: '#1d2740',
} as const

export function YourOwnImage({ format, alphaThreshold }: LoadOptions) {
  const [src, setSrc] = useState<ImageSource>(desert)
  const [width, setWidth] = useState(32)
  const [problem, setProblem] = useState<string>()
  const [sky, setSky] = useState<string>()
  const colorKey = sky ? { color: sky, tolerance: 24 } : undefined
  const options = { format, alphaThreshold, colorKey, islands: 'detach' } as const

  // Loading first keeps the old level on screen if the file turns out to be no good.
  const open = (file?: File) =>
    file &&
    DestructibleTerrain.preload(file, options).then(
      () => setSrc(file),
      (error: Error) => setProblem(error.message),
    )
  function drop(event: DragEvent) {
    event.preventDefault()
    open(event.dataTransfer.files[0])
  }
  function fit(terrain: Terrain) {
    setWidth(Math.min(32, (18 * terrain.width) / terrain.height))
    setProblem(adviceFor(terrain))
  }

  return (
    <div
      style={{ background: 'linear-gradient(#58aef0, #dff3ff)' }}
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
    >
      <div style={{ ...BAR, ...(problem && { background: '#a3202f' }) }}>
        <span role={problem ? 'alert' : 'status'} style={{ flex: '1 1 16em' }}>
          {problem ?? 'Drop an image here, and click its land. Transparent pixels are air.'}
        </span>
        <label>
          Sky colour{' '}
          <input
            type="color"
            value={sky ?? '#ffffff'}
            onClick={() => setSky(sky ?? '#ffffff')}
            onChange={({ target }) => setSky(target.value)}
          />
        </label>
        {sky && <button onClick={() => setSky(undefined)}>None</button>}
        {/* It is kept empty, or choosing the same file again would be no change. */}
        <input
          type="file"
          accept="image/*"
          aria-label="Open an image"
          value=""
          style={{ width: 100, color: 'transparent' }}
          onChange={({ target }) => open(target.files?.[0])}
        />
      </div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <Physics>
          <Land src={src} width={width} {...options} onReady={({ terrain }) => fit(terrain)} />
        </Physics>
      </Canvas>
    </div>
  )
}
