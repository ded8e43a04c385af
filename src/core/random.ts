/** Scrambles a 32-bit integer, so that neighbouring inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad)
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
  return (bits ^ (bits >>> 15)) >>> 0
}

/** A stream of numbers in [0, 1) that is the same on every engine. */
export function seededRandom(seed: number | string): () => number {
  let state = 0
  for (const letter of String(seed)) state = scramble(state + letter.charCodeAt(0))
  return () => scramble((state = (state + 0x9e3779b9) | 0)) / 2 ** 32
}
