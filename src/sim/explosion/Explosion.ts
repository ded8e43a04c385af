import type { Change } from '../../core/edit/change.js'

/** What a blast took from the terrains, debris apart. */
export interface Explosion {
  /** In px². */
  area: number
  /** `area` by material. */
  byMaterial: Record<string, number>
  /** One for each terrain that changed. */
  changes: Change[]
}
