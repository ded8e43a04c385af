import type { Progress } from './Expedition.js'

const keyOf = (seed: number) => `deep-mine-${seed}`

export interface SavedGame {
  progress: Progress
  /** From the handle's `save`. It holds only what was dug. */
  land: Uint8Array
}

export function store(seed: number, { progress, land }: SavedGame): void {
  const text = btoa(Array.from(land, (byte) => String.fromCharCode(byte)).join(''))
  localStorage.setItem(keyOf(seed), JSON.stringify({ progress, land: text }))
}

export function recall(seed: number): SavedGame | null {
  const saved = JSON.parse(localStorage.getItem(keyOf(seed)) ?? 'null')
  return saved && { progress: saved.progress, land: Uint8Array.from(atob(saved.land), (sign) => sign.charCodeAt(0)) }
}

export function forget(seed: number): void {
  localStorage.removeItem(keyOf(seed))
}
