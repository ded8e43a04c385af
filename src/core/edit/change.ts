import type { Bounds } from '../geometry/bounds.js'
import type { Point } from '../geometry/point.js'
import type { Land } from '../land/land.js'
import type { Edit } from './edit.js'

/** Land that a carve cut loose, in map pixels. */
export interface Island {
  /** Closed rings: the outer one, and any holes wound the other way. */
  outlines: Point[][]
  /** In px². */
  area: number
  bounds: Bounds
}

/** What happened to a terrain. It is in map pixels wherever it appears. */
export interface Change {
  kind: 'carve' | 'fill' | 'reset' | 'restore'
  /** Made here, made by a peer, or made to bring a client's guess back in line with its host. */
  origin: 'local' | 'remote' | 'correction'
  /** The land that the shape removed or added, in px², islands apart. 0 for a reset or a restore. */
  area: number
  /** `area` by material, with every material listed. */
  byMaterial: Record<string, number>
  /** The px² that a carve hurt and left, of materials with `health`. */
  damaged: number
  /** The px² in a carve's shape that were too hard for it. */
  resisted: number
  /** Around what changed, or `null` if nothing did. */
  bounds: Bounds | null
  /** For `apply` and `encodeEdit`. `null` after a reset or a restore. */
  edit: Edit | null
  islands: Island[]
  /** Only on a change that no player made: `'settled'`, `'grains'`, `'fire'`, `'collapse'` or a kind of fluid. */
  by?: string
  /** The same as `by`, but only for debris that became land again, and for grains that did or came loose. */
  cause?: 'settled' | 'grains'
}

/** A change with the lands on either side of it, for the library's own followers. */
export interface Transition {
  readonly change: Change
  readonly before: Land
  readonly after: Land
  /** Parallel to `change.islands`. */
  readonly islands: readonly Land[]
  /** On the first fill of a piece that settles: a point of it where it came from, in whole clip units. Peers know it by that. */
  readonly home?: Point
}

/** Marks a transition as one that no player made. */
export function madeBy(transition: Transition, by: string, home?: Point): Transition {
  const change: Change = { ...transition.change, by }
  if (by === 'settled' || by === 'grains') change.cause = by
  return { ...transition, change, home }
}
