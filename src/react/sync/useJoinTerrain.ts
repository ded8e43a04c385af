import { useEffect, useState } from 'react'
import { object } from '../../core/arguments.js'
import { createClient, type JoinOptions, type TerrainClient } from '../../core/sync/client/joinTerrain.js'
import type { Channel } from '../../core/sync/link/channel.js'
import { useLatest } from '../useLatest.js'

export interface JoinedTerrain {
  /** For the `follow` prop. It is `null` until there has been a channel, and then stays the same. */
  client: TerrainClient | null
  /** What the host gave with the present level, or `undefined` before the first. */
  info: unknown
  status: TerrainClient['status']
}

/**
 * Follows the host at the other end of a channel, inside the canvas or outside it. A new channel reconnects, and
 * `null` is offline; neither loses the level or an edit. Opening and closing the channel is up to you.
 *
 * @example
 * const { client, info } = useJoinTerrain(socket)
 * return <DestructibleTerrain follow={client} art={(info as Level | undefined)?.art} />
 */
export function useJoinTerrain(channel: Channel | null, options: JoinOptions = {}): JoinedTerrain {
  const latestRef = useLatest(object('options', options))
  const [joined, setJoined] = useState<JoinedTerrain>({
    client: null,
    info: undefined,
    status: channel ? 'connecting' : 'offline',
  })
  // eslint-disable-next-line react-hooks/refs -- Only the client's events read it, and it has no channel yet.
  const [client] = useState(() => {
    const client: TerrainClient = createClient({
      get makeTerrain() {
        return latestRef.current.makeTerrain
      },
      onLevel(terrain, info) {
        setJoined((last) => ({ ...last, client, info }))
        latestRef.current.onLevel?.(terrain, info)
      },
      onStatus(status) {
        setJoined((last) => ({ ...last, client, status }))
        latestRef.current.onStatus?.(status)
      },
      onRefused: (edit, reason) => latestRef.current.onRefused?.(edit, reason),
      onError: (error) => (latestRef.current.onError ?? console.error)(error),
    })
    return client
  })

  useEffect(() => {
    if (!channel) return
    client.reconnect(channel)
    return () => client.engine.connection.drop()
  }, [client, channel])
  return channel && !joined.client ? { client, info: undefined, status: 'connecting' } : joined
}
