import { Physics } from '@react-three/rapier'
import { useState } from 'react'
import {
  DestructibleTerrain,
  useExplosion,
  type Terrain,
  type ImageOptions,
  type ImageSource,
} from 'react-destructible-terrain'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Toys } from '../stage/toys.js'

type Options = Pick<ImageOptions, 'format' | 'alphaThreshold' | 'colorKey'>

function Land({ onLoad, ...props }: Options & { src: ImageSource; onLoad: (terrain: Terrain) => void }) {
  const explode = useExplosion({ radius: 1.2 })
  const [width, setWidth] = useState(32)
  return (
    <DestructibleTerrain
      width={width}
      {...props}
      onReady={({ terrain }) => {
        setWidth(Math.min(32, (18 * terrain.width) / terrain.height))
        onLoad(terrain)
      }}
      onClick={(event) => explode(event.point)}
    />
  )
}

/** What to tell someone whose image came out as all air or all land. */
function adviceFor({ area, width, height }: Terrain) {
  if (area === 0) return 'This image has no land: all of it counts as air. Try another format or alphaThreshold.'
  if (area > 0.999 * width * height)
    return 'This image is all land, because none of it is transparent. Pick the colour of its sky.'
}

export function YourOwnImage({ format, alphaThreshold }: Options) {
  const [image, setImage] = useState<{ src: ImageSource; id: number }>(() => ({
    src: level({ seed: 9, theme: 'desert' }),
    id: 0,
  }))
  const [problem, setProblem] = useState<string>()
  const [sky, setSky] = useState<string>()
  const options = { format, alphaThreshold, colorKey: sky ? { color: sky, tolerance: 24 } : undefined }

  // Loading first keeps the old level on screen if the file turns out to be no good.
  const open = (file?: File) =>
    file &&
    DestructibleTerrain.preload(file, options).then(
      () => setImage(({ id }) => ({ src: file, id: id + 1 })),
      (error: Error) => setProblem(error.message),
    )

  return (
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault()
        open(event.dataTransfer.files[0])
      }}
    >
      <Stage
        hint="Drop an image here, and click its land. Transparent pixels are air."
        problem={problem}
        controls={
          <>
            <label>
              Sky colour
              <input
                type="color"
                value={sky ?? '#ffffff'}
                onClick={() => setSky(sky ?? '#ffffff')}
                onChange={(event) => setSky(event.target.value)}
              />
            </label>
            {sky && <button onClick={() => setSky(undefined)}>None</button>}
            <label className="button">
              Open an image
              <input
                type="file"
                accept="image/*"
                onChange={({ target }) => {
                  open(target.files?.[0])
                  // Or choosing the same file again would be no change.
                  target.value = ''
                }}
              />
            </label>
          </>
        }
      >
        <Physics key={image.id}>
          <Land src={image.src} {...options} onLoad={(terrain) => setProblem(adviceFor(terrain))} />
          <Toys count={6} y={10} />
        </Physics>
      </Stage>
    </div>
  )
}
