/** Runs `act` later, without keeping a Node process alive for it. Returns a function that cancels that. */
export function after(ms: number, act: () => void): () => void {
  const timer = setTimeout(act, ms)
  ;(timer as unknown as { unref?(): void }).unref?.()
  return () => clearTimeout(timer)
}
