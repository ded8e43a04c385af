import type { Transition } from '../../core/edit/change.js'
import { joinBounds, type Bounds } from '../../core/geometry/bounds.js'

/** What has happened since the last batch that cannot be read off the land. */
export class Backlog {
  /** Where land may have been added, and where debris has settled, in map pixels. */
  added?: Bounds
  settled?: Bounds

  note({ change: { kind, bounds, cause, edit } }: Transition): void {
    if (kind === 'carve' || edit?.paintOnly || edit?.heals || !bounds) return
    const where = cause === 'settled' ? 'settled' : 'added'
    this[where] = joinBounds(bounds, this[where] ?? bounds)
  }
}
