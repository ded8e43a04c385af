import { findPath } from 'react-destructible-terrain/core'
import { expect } from 'vitest'
import { clearances, distancesFrom, edgesOf, gapOf, legsOf, lengthOf } from './pathOracle.js'

/** Checks flights from some places to many others against the oracle. Returns how many there were, and the worst detour. */
export function checkFlights(terrain, radius, random, starts, ends) {
  const field = clearances(terrain, radius + 5)
  const edges = edgesOf(terrain)
  const place = (near) => {
    for (;;) {
      const at = near
        ? { x: Math.round(near.x + random(-150, 150)) + 0, y: Math.round(near.y + random(-150, 150)) + 0 }
        : { x: Math.floor(random(0, terrain.width)), y: Math.floor(random(0, terrain.height)) }
      if (at.x >= 0 && at.x < terrain.width && field.values[at.y * field.width + at.x] >= radius + 4) return at
    }
  }
  const result = { found: 0, missing: 0, worst: 1 }
  for (let i = 0; i < starts; i++) {
    const from = place()
    const [shortest, roomy] = [radius, radius + 4].map((size) => distancesFrom(field, from, size))
    for (let j = 0; j < ends; j++) {
      const to = place(j % 2 ? from : null)
      const path = findPath(terrain, from, to, { radius })
      const name = JSON.stringify([from, to])
      result[path ? 'found' : 'missing']++
      if (roomy(to) < Infinity) expect(path, name).not.toBe(null)
      if (!path) continue
      expect(path.at(-1), name).toEqual({ ...to, action: 'move' })
      expect(Math.min(...legsOf(from, path).map((leg) => gapOf(leg, edges))), name).toBeGreaterThan(radius - 0.02)
      const detour = lengthOf(from, path) / (shortest(to) / 1.028)
      // A short cut with under 4 px to spare need not be found.
      if (roomy(to) < 1.1 * shortest(to)) result.worst = Math.max(result.worst, detour)
    }
  }
  return result
}
