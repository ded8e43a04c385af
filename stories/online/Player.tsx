import { useEffect, useRef, useState, type ReactNode } from 'react'
import {
  circle,
  DestructibleTerrain,
  ExplosionEffects,
  joinTerrain,
  useTerrainState,
  type Channel,
  type GenerateOptions,
  type Terrain,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { Anywhere } from '../stage/Anywhere.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'

interface Props {
  channel: Channel | null
  hint: string
  view?: [number, number]
  children?: ReactNode
}

/** One client. It edits its terrain as if it were alone, and `joinTerrain` does the rest. */
export function Player({ channel, hint, view, children }: Props) {
  const land = useRef<TerrainHandle>(null)
  const [joined, setJoined] = useState<{ terrain: Terrain; map: GenerateOptions }>()
  const checksum = useTerrainState(joined?.terrain ?? null, (terrain) => terrain.checksum().slice(0, 8))

  useEffect(() => {
    if (!channel) return
    // The host's `info` says which art goes with the land.
    const client = joinTerrain(channel, {
      onLevel: (terrain, info) => setJoined({ terrain, map: info as GenerateOptions }),
    })
    return () => client.close()
  }, [channel])

  return (
    <Stage
      hint={hint}
      view={view}
      controls={
        <>
          {children}
          <output>{checksum ? `Checksum ${checksum}` : 'Not connected'}</output>
        </>
      }
    >
      {joined && <DestructibleTerrain ref={land} src={joined.terrain} art={level(joined.map)} />}
      <Anywhere
        onClick={({ point, shiftKey }) =>
          shiftKey ? land.current?.fill(circle(point, 1.2)) : land.current?.explode(point, { radius: 1.4 })
        }
      />
      <ExplosionEffects />
    </Stage>
  )
}
