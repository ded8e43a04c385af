/** A stretch of heights. Lists of them are sorted, and do not overlap. */
export type Span = readonly [low: number, high: number]

export function merged(spans: readonly Span[]): Span[] {
  const result: [number, number][] = []
  for (const [low, high] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1)
    if (last && low <= last[1]) last[1] = Math.max(last[1], high)
    else if (high > low) result.push([low, high])
  }
  return result
}

export function without([from, to]: Span, taken: readonly Span[]): Span[] {
  const left: Span[] = []
  let low = from
  for (const span of taken) {
    if (span[0] >= to) break
    if (span[0] > low) left.push([low, span[0]])
    low = Math.max(low, span[1])
  }
  if (low < to) left.push([low, to])
  return left
}

/** How much two stretches share. It is negative where they are apart. */
export function overlap(low: number, high: number, otherLow: number, otherHigh: number): number {
  return Math.min(high, otherHigh) - Math.max(low, otherLow)
}
