import type { Step } from '../../core/edit/change.js'
import { joinBounds, type Bounds } from '../../core/geometry/bounds.js'

/** What has happened since the last batch that cannot be read off the land. */
export class Backlog {
  /** Where land may have been added, in map pixels. Debris that settles takes no room that it did not have. */
  added?: Bounds

  note({ change: { kind, bounds, cause, edit } }: Step): void {
    if (kind !== 'carve' && cause !== 'settled' && !edit?.paintOnly && bounds)
      this.added = joinBounds(bounds, this.added ?? bounds)
  }
}
