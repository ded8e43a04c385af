import { Physics } from '@react-three/rapier'
import { DestructibleTerrain, useExplosion } from 'react-destructible-terrain'
import { disc, drawing, ice, shape, Toys } from '../stage/art.js'
import { Stage } from '../stage/Stage.js'

/** Hedgewars' colours: black soil, white objects, red rock, blue ice and green rubber. */
const mask = drawing(1024, 576, (pen) => {
  shape(pen, 'M0 380q130 -70 260 -10t270 10t260 -20t234 10V576H0z', '#000000')
  shape(pen, 'M0 540h1024v36H0zM0 300h28v276H0zM996 300h28v276h-28z' + disc(400, 470, 40), '#ff0000')
  shape(pen, 'M520 250h30v160h-30zM620 250h30v140h-30zM500 226h170v26H500z', '#ffffff')
  pen.globalCompositeOperation = 'source-atop'
  shape(pen, 'M40 300v60q130 70 320 46V300z', '#0000ff')
  shape(pen, 'M730 300v60q90 70 230 40V300z', '#00ff00')
  // As in a mask that is drawn for Hedgewars, no pixel is half there.
  const picture = pen.getImageData(0, 0, 1024, 576)
  picture.data.forEach((value, i, bytes) => (bytes[i] = value < 128 ? 0 : 255))
  pen.putImageData(picture, 0, 0)
})

function Land({ radius }: { radius: number }) {
  const explode = useExplosion({ radius })
  // With art, this would be src="map.png" mask="mask.png". Without any, each material shows in its own colour.
  return (
    <DestructibleTerrain
      mask={mask()}
      format="hedgewars"
      islands="detach"
      looks={{ ice: ice() }}
      backdrop="#4a3120"
      onClick={(event) => explode(event.point)}
    />
  )
}

export function Masks({ radius = 1.6 }) {
  return (
    <Stage hint="A Hedgewars mask with no art. Click it: the gate is an object and leaves no backdrop, and rock stays.">
      <Physics>
        <Land radius={radius} />
        <Toys />
      </Physics>
    </Stage>
  )
}
