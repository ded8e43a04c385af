import { useMemo, useRef, type ReactNode } from 'react'
import {
  circle,
  DestructibleTerrain,
  ExplosionEffects,
  generateMap,
  useJoinTerrain,
  useTerrainState,
  type Channel,
  type GenerateOptions,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { Anywhere, Stage } from '../stage/Stage.js'

interface Props {
  channel: Channel | null
  /** What to do while there is no host. */
  waiting?: string
  problem?: string
  view?: [number, number]
  children?: ReactNode
}

/** Speckled earth with grass on it, for what a player builds. */
const speck = (i: number) => [150, 101, 59].map((part) => part * (0.85 + 0.3 * ((Math.sin(i * 12.9) ** 2 * 437) % 1)))
const LOOKS = {
  object: {
    texture: {
      width: 16,
      height: 16,
      data: Uint8ClampedArray.from(Array.from({ length: 256 }, (_, i) => [...speck(i), 255]).flat()),
    },
    size: 64,
    topping: { color: '#69b843', width: 8 },
  },
}

const STATUS = { connecting: 'Connecting…', offline: 'Offline', failed: 'Failed' }

/** One client. It edits its terrain as if it were alone, and `useJoinTerrain` does the rest. */
export function Player({ channel, children, waiting = 'Waiting for the host.', ...stage }: Props) {
  const land = useRef<TerrainHandle>(null)
  const { client, info, status } = useJoinTerrain(channel)
  const checksum = useTerrainState(client?.terrain ?? null, (terrain) => terrain.checksum().slice(0, 8))
  // The host's `info` says which art goes with the land.
  const art = useMemo(() => (info ? generateMap(info as GenerateOptions) : undefined), [info])

  return (
    <Stage
      {...stage}
      hint={status === 'live' ? 'Click to blast, Shift-click to build.' : waiting}
      controls={
        <>
          {children}
          <output>{status === 'live' ? `Checksum ${checksum}` : channel && STATUS[status]}</output>
        </>
      }
    >
      <DestructibleTerrain ref={land} follow={client} art={art} looks={LOOKS} />
      <Anywhere
        onClick={({ point, shiftKey }) =>
          shiftKey
            ? land.current?.fill(circle(point, 1.2), { material: 'object' })
            : land.current?.explode(point, { radius: 1.4 })
        }
      />
      <ExplosionEffects />
    </Stage>
  )
}
