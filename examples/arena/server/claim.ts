// Colyseus opens a second room when the first is full or slow to answer. Two rooms would overwrite each other's save.
import type { Presence } from '@colyseus/core'

/** So long after its process dies, an arena can be opened again. */
const LAPSE_SECONDS = 8

export interface Claim {
  renew(): Promise<unknown>
  release(): Promise<unknown>
}

/** Returns nothing if another room has the arena. */
export async function claim(presence: Presence, arena: string): Promise<Claim | undefined> {
  const key = `claim:${arena}`
  const count = (more: number) => presence.hincrbyex(key, 'rooms', more, LAPSE_SECONDS)
  // Counting also renews, so those who keep asking must look first.
  if ((await presence.hget(key, 'rooms')) || (await count(1)) > 1) return
  return { renew: () => count(1), release: async () => presence.hdel(key, 'rooms') }
}
