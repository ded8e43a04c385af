import type { Step } from '../../core/edit/change.js'
import { joinBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { Land } from '../../core/land/land.js'

/** What has happened since the last batch that cannot be read off the land. */
export class Backlog {
  islands: Land[] = []
  /** Where land may have been added, in map pixels. */
  added?: Bounds
  jumped?: 'reset' | 'restore'

  note({ change: { kind, bounds }, islands }: Step): void {
    if (kind === 'reset') this.islands = []
    if (kind === 'reset' || (kind === 'restore' && !this.jumped)) this.jumped = kind
    for (const island of islands) this.islands.push(island)
    if (kind !== 'carve' && bounds) this.added = joinBounds(bounds, this.added ?? bounds)
  }
}
