import { BallCollider, Physics, RigidBody, type RapierRigidBody } from '@react-three/rapier'
import { useMemo, useRef, useState } from 'react'
import {
  DestructibleTerrain,
  generateMap,
  useCharacter,
  useExplosion,
  type MapStyle,
  type MapTheme,
} from 'react-destructible-terrain'
import type { Vector3 } from 'three'
import { critter, Sprite } from '../stage/art.js'
import { Stage } from '../stage/Stage.js'

const player = critter('#ff6b5e', '#8d2a2a')

interface Props {
  seed: number
  style: MapStyle
  theme: MapTheme
  players: number
}

/** It falls when its ground goes. */
function Player({ at }: { at: Vector3 }) {
  const body = useRef<RapierRigidBody>(null)
  useCharacter(body, { gravity: 20 })
  return (
    <RigidBody ref={body} type="kinematicPosition" colliders={false} position={at}>
      <BallCollider args={[0.5]} />
      <Sprite image={player()} width={1.15} />
    </RigidBody>
  )
}

function Level({ seed, style, theme, players }: Props) {
  const map = useMemo(() => generateMap({ seed, width: 1536, height: 864, style, theme }), [seed, style, theme])
  const explode = useExplosion({ radius: 1.6 })
  const [places, setPlaces] = useState<Vector3[]>([])
  return (
    <>
      <DestructibleTerrain
        src={map}
        islands="detach"
        onClick={(event) => explode(event.point)}
        onReady={(land) => setPlaces(land.spawnPoints({ count: 16, radius: 0.5, seed }))}
      />
      {places.slice(0, players).map((at, i) => (
        <Player key={i} at={at} />
      ))}
    </>
  )
}

export function Generator({ seed = 11, style = 'islands', theme = 'meadow', players = 8 }: Partial<Props>) {
  return (
    <Stage
      hint="Change the seed, style and theme in the controls. The players start on spawnPoints. Click to blast."
      view={[48, 27]}
      sky={theme === 'alien' ? 'night' : 'day'}
    >
      <Physics key={[seed, style, theme].join()}>
        <Level {...{ seed, style, theme, players }} />
      </Physics>
    </Stage>
  )
}
