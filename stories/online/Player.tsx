import { useRef, type ReactNode } from 'react'
import {
  circle,
  DestructibleTerrain,
  ExplosionEffects,
  useJoinTerrain,
  useTerrainState,
  type Channel,
  type GenerateOptions,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { Anywhere } from '../stage/Anywhere.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'

interface Props {
  channel: Channel | null
  hint: string
  problem?: string
  view?: [number, number]
  children?: ReactNode
}

const STATUS = { connecting: 'Connecting…', offline: 'Offline', failed: 'Failed' }

/** One client. It edits its terrain as if it were alone, and `useJoinTerrain` does the rest. */
export function Player({ channel, children, ...stage }: Props) {
  const land = useRef<TerrainHandle>(null)
  const { client, info, status } = useJoinTerrain(channel)
  const checksum = useTerrainState(client?.terrain ?? null, (terrain) => terrain.checksum().slice(0, 8))

  return (
    <Stage
      {...stage}
      controls={
        <>
          {children}
          <output>{status === 'live' ? `Checksum ${checksum}` : STATUS[status]}</output>
        </>
      }
    >
      {/* The host's `info` says which art goes with the land. */}
      <DestructibleTerrain ref={land} follow={client} art={info ? level(info as GenerateOptions) : undefined} />
      <Anywhere
        onClick={({ point, shiftKey }) =>
          shiftKey ? land.current?.fill(circle(point, 1.2)) : land.current?.explode(point, { radius: 1.4 })
        }
      />
      <ExplosionEffects />
    </Stage>
  )
}
