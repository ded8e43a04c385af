import { useMemo, useState } from 'react'
import {
  DestructibleTerrain,
  generateMap,
  useExplosion,
  type MapStyle,
  type MapTheme,
} from 'react-destructible-terrain'
import type { Vector3 } from 'three'
import { critter } from '../stage/art.js'
import { Sprite } from '../stage/Sprite.js'
import { Stage } from '../stage/Stage.js'

const player = critter('#ff6b5e', '#8d2a2a')

interface Props {
  seed: number
  style: MapStyle
  theme: MapTheme
  players: number
}

function Level({ seed, style, theme, players }: Props) {
  const map = useMemo(() => generateMap({ seed, width: 1536, height: 864, style, theme }), [seed, style, theme])
  const explode = useExplosion({ radius: 1.6 })
  const [places, setPlaces] = useState<Vector3[]>([])
  return (
    <>
      <DestructibleTerrain
        src={map}
        onClick={(event) => explode(event.point)}
        onReady={(land) => setPlaces(land.spawnPoints({ count: 16, radius: 0.5, seed }))}
      />
      {places.slice(0, players).map(({ x, y }, i) => (
        <Sprite key={i} image={player()} width={1.15} position={[x, y, 0.1]} />
      ))}
    </>
  )
}

export function Generator(props: Props) {
  return (
    <Stage
      hint="Change the seed, style and theme in the controls. The players stand on spawnPoints."
      view={[48, 27]}
      sky={props.theme === 'alien' ? 'night' : 'day'}
    >
      <Level {...props} />
    </Stage>
  )
}
