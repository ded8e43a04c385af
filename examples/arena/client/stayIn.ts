import { Client, type Room } from '@colyseus/sdk'
import { ArenaState } from '../state.js'

export type ArenaRoom = Room<unknown, ArenaState>

export interface Visit {
  /** The addresses to ask, in turn. Behind a load balancer there is one. */
  servers: string[]
  arena: string
  name: string
}

/**
 * Keeps a player in an arena. The SDK mends a dropped socket by itself. If the room is gone, as when its process has died,
 * this joins the arena anew, which brings it back from its last save. Returns a function that leaves.
 */
export function stayIn(
  { servers, ...options }: Visit,
  onRoom: (room: ArenaRoom | null, problem?: string) => void,
): () => void {
  let room: ArenaRoom | undefined
  let hasLeft = false

  async function join(attempt: number): Promise<void> {
    if (hasLeft) return
    try {
      room = await new Client(servers[attempt % servers.length]).joinOrCreate('arena', options, ArenaState)
    } catch (error) {
      onRoom(null, error instanceof Error ? error.message : String(error))
      return void setTimeout(() => join(attempt + 1), 1000)
    }
    if (hasLeft) return void room.leave()
    Object.assign(room.reconnection, { minUptime: 0, maxRetries: 4 })
    room.onLeave(() => {
      if (!hasLeft) onRoom(null)
      setTimeout(() => join(attempt + 1), 1000)
    })
    onRoom(room)
  }

  void join(0)
  return () => {
    hasLeft = true
    void room?.leave()
  }
}
