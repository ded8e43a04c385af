// Levels are kept in the room's presence, which is Redis when there are several processes, and else memory.
import type { Presence } from '@colyseus/core'
import type { SavedLevel } from './level.js'

const KEPT_SECONDS = 24 * 60 * 60

export async function loadLevel(presence: Presence, arena: string): Promise<SavedLevel | undefined> {
  const text: unknown = await presence.get(`arena:${arena}`)
  if (typeof text !== 'string') return
  const { seed, save } = JSON.parse(text) as { seed: number; save: string }
  return { seed, save: Buffer.from(save, 'base64') }
}

export async function storeLevel(presence: Presence, arena: string, { seed, save }: SavedLevel): Promise<void> {
  const text = JSON.stringify({ seed, save: Buffer.from(save).toString('base64') })
  await presence.setex(`arena:${arena}`, text, KEPT_SECONDS)
}
