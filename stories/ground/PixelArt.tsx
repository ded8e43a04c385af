import { DestructibleTerrain, useExplosion } from 'react-destructible-terrain'
import { drawing } from '../stage/art.js'
import { Stage } from '../stage/Stage.js'

const hill = drawing(128, 72, (pen) => {
  for (let x = 0; x < 128; x++) {
    const top = Math.round(36 + 9 * Math.sin(x / 13) + 4 * Math.sin(x / 5.3 + 1))
    for (let y = top; y < 72; y++) {
      const speck = ((x >> 1) * 37 + (y >> 1) * (y >> 1) * 11 + (x >> 3) * 5) % 23
      const grass = y - top < 3 + ((x * 7) % 3)
      pen.fillStyle =
        y === top ? '#b6f05a' : grass ? '#4fb043' : speck === 0 ? '#c79a62' : speck < 4 ? '#7d4f2c' : '#96653b'
      pen.fillRect(x, y, 1, 1)
    }
  }
})

interface Props {
  filter: 'nearest' | 'linear'
}

function Land({ filter }: Props) {
  const explode = useExplosion({ radius: 1.8 })
  return (
    <DestructibleTerrain
      src={hill()}
      width={32}
      filter={filter}
      outlineWidth={1}
      backdrop
      onClick={(event) => explode(event.point)}
    />
  )
}

export function PixelArt({ filter = 'nearest' }: Partial<Props>) {
  return (
    <Stage hint="Click the land. Craters keep to the pixel grid.">
      <Land filter={filter} />
    </Stage>
  )
}
