import { MAX_OUTLINE_WIDTH } from '../../core/limits.js'

// A tile has a render target of distances, which, unlike coverage, stay sharp at any zoom.
//   red    hole: the distance to the land's edge, 0.5 on it and more inside
//   green  outline: 1 on a scar, falling to 0 at SCAR_RANGE
//   blue   as red, for the land before any damage
//   alpha  1 where that land was an object, which leaves no backdrop

/** How far to either side of an edge the red and blue channels reach, in map pixels, unless a bevel needs more. */
export const EDGE_RANGE = 4

/** How far from a scar the green channel reaches, in map pixels. */
export const SCAR_RANGE = MAX_OUTLINE_WIDTH + 2
