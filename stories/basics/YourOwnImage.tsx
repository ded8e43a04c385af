import { Physics } from '@react-three/rapier'
import { useState } from 'react'
import { DestructibleTerrain, useExplosion, type ImageOptions, type ImageSource } from 'react-destructible-terrain'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Toys } from '../stage/toys.js'

type Options = Pick<ImageOptions, 'format' | 'alphaThreshold'>

const HINT =
  'Drop an image here. Transparent pixels are air. One with none is all land: erase its sky, or make the sky pure black and set format to "worms".'

function Land({ src, options }: { src: ImageSource; options: Options }) {
  const explode = useExplosion({ radius: 1.2 })
  const [width, setWidth] = useState(32)
  return (
    <DestructibleTerrain
      src={src}
      width={width}
      {...options}
      onReady={({ terrain }) => setWidth(Math.min(32, (18 * terrain.width) / terrain.height))}
      onClick={(event) => explode(event.point)}
    />
  )
}

export function YourOwnImage(options: Options) {
  const [image, setImage] = useState<{ src: ImageSource; id: number }>(() => ({
    src: level({ seed: 9, theme: 'desert' }),
    id: 0,
  }))
  const [problem, setProblem] = useState<string>()

  // Loading first keeps the old level on screen if the file turns out to be no good.
  const open = (file?: File) =>
    file &&
    DestructibleTerrain.preload(file, options).then(
      () => {
        setImage(({ id }) => ({ src: file, id: id + 1 }))
        setProblem(undefined)
      },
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
        hint={problem ?? HINT}
        controls={
          <input
            type="file"
            accept="image/*"
            aria-label="Map image"
            onChange={(event) => open(event.target.files?.[0])}
          />
        }
      >
        <Physics key={image.id}>
          <Land src={image.src} options={options} />
          <Toys count={6} y={10} />
        </Physics>
      </Stage>
    </div>
  )
}
