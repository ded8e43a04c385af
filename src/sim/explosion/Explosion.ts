import type { Change } from '../../core/edit/change.js'
import type { DebrisYield } from '../debris/Debris.js'

/** What a blast took. The areas are of the terrains, debris apart. */
export interface Explosion {
  /** In px². */
  area: number
  /** `area` by material. */
  byMaterial: Record<string, number>
  /** The px² that it hurt and left, and those that were too hard for it. */
  damaged: number
  resisted: number
  /** One for each terrain that changed. */
  changes: Change[]
  /** What it took from debris. It is absent where none was carved. */
  debris?: DebrisYield
}

/** A body that felt a blast, in world units. */
export interface BlastHit<Vector, Body> {
  body: Body
  /** The point of the body nearest to the blast. */
  point: Vector
  /** The way it is pushed, of length 1. */
  direction: Vector
  /** From the blast to `point`. */
  distance: number
  /** From 1 at the centre to 0 at `reach`, less any cover. */
  strength: number
}
