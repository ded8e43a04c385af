import type { Transition } from '../../core/edit/change.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import type { Land } from '../../core/land/land.js'
import type { View } from '../../core/query/hit.js'
import { AREA_UNITS } from '../../core/units.js'

/** Land that has gone for good, for whoever wants to show it going. */
export interface Removal {
  /** The land that it was part of. */
  view: View
  z: number
  /** In map pixels. */
  bounds: Bounds
  /** In px². */
  area: number
  /** What is left of that land. */
  left: readonly Land[]
  /** Whether a carve took it, or it just crumbled. */
  carved: boolean
}

export function carvedAway(view: View, z: number, { change, before, after, islands }: Transition): Removal {
  const bounds = change.islands.length > 0 ? change.edit!.bounds : change.bounds!
  return { view: { ...view, land: before }, z, bounds, area: change.area, left: [after, ...islands], carved: true }
}

export function crumbled(view: View, z: number, bounds: Bounds): Removal {
  return { view, z, bounds, area: view.land.area / AREA_UNITS, left: [], carved: false }
}
