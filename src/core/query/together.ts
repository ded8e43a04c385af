// Queries over several lands that share a space, such as a terrain and its debris.
import type { Point } from '../geometry/point.js'
import { materialAt, type Hit, type View } from './hit.js'

export function materialAmong(views: readonly View[], at: Point): string | null {
  return views.reduce<string | null>((found, view) => found ?? materialAt(view, at), null)
}

/** The nearest hit, and what was hit. Of equals it is the first. `cast` need not look beyond `within`. */
export function nearestAmong<Target, Found extends Hit>(
  targets: readonly Target[],
  cast: (target: Target, within: number) => Found | null,
): { target: Target; hit: Found } | null {
  let best: { target: Target; hit: Found } | null = null
  for (const target of targets) {
    const within: number = best?.hit.distance ?? Infinity
    const hit = cast(target, within)
    if (hit && hit.distance < within) best = { target, hit }
  }
  return best
}
