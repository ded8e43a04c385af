import { Client, ErrorCode, MatchMakeError, type Room } from '@colyseus/sdk'
import { ArenaState } from '../state.js'

export type ArenaRoom = Room<unknown, ArenaState>

export interface Visit {
  /** The addresses to ask, in turn. Behind a load balancer there is one. */
  servers: string[]
  arena: string
  name: string
  /** Where the token for the player's seat outlives a reload. */
  memory?: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>
}

const RETRY_MS = 1000

/** A server's answers when the room is gone, its process is silent, or the seat is held no longer. */
const SEAT_LOST: number[] = [
  ErrorCode.MATCHMAKE_INVALID_ROOM_ID,
  ErrorCode.MATCHMAKE_UNHANDLED,
  ErrorCode.MATCHMAKE_EXPIRED,
]

/**
 * Keeps a player in an arena. The SDK mends a short drop by itself. After a longer one or a reload, this asks for the
 * same seat until a server says that it is lost. Only then does it join anew, which brings an arena whose process has
 * died back from its last save. Returns a function that leaves.
 */
export function stayIn(
  { servers, memory, ...options }: Visit,
  onRoom: (room: ArenaRoom | null, problem?: string) => void,
): () => void {
  const key = `seat:${options.arena}:${options.name}`
  let token = memory?.getItem(key)
  let room: ArenaRoom | undefined
  let hasLeft = false

  async function enter(client: Client): Promise<ArenaRoom> {
    try {
      if (token) return await client.reconnect(token, ArenaState)
    } catch (error) {
      if (!(error instanceof MatchMakeError && SEAT_LOST.includes(error.code))) throw error
      token = null
    }
    return client.joinOrCreate('arena', options, ArenaState)
  }

  function keepSeat(joined: ArenaRoom): void {
    if (hasLeft) return void joined.leave()
    token = joined.reconnectionToken
    memory?.setItem(key, token)
  }

  async function join(attempt: number): Promise<void> {
    if (hasLeft) return
    const again = () => void setTimeout(() => join(attempt + 1), RETRY_MS)
    let joined: ArenaRoom
    try {
      joined = await enter(new Client(servers[attempt % servers.length]))
    } catch (error) {
      const problem = error instanceof Error ? error.message : String(error)
      if (!hasLeft) onRoom(null, token ? undefined : problem)
      return again()
    }
    keepSeat((room = joined))
    if (hasLeft) return
    // Three seconds in all. The SDK calls only the room's own process, and cannot find out that this has died.
    Object.assign(joined.reconnection, { minUptime: 0, maxRetries: 4 })
    // Each reconnection gives a new token, just after this event.
    joined.onReconnect(() => queueMicrotask(() => keepSeat(joined)))
    joined.onLeave(() => {
      if (!hasLeft) onRoom(null)
      again()
    })
    onRoom(joined)
  }

  // Not at once, or the effect that StrictMode takes back would use the token up.
  setTimeout(() => join(0))
  return () => {
    hasLeft = true
    if (room) memory?.removeItem(key)
    if (room?.connection.isOpen) void room.leave()
  }
}
