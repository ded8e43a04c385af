import type { Change } from '../../core/edit/change.js'
import type { DebrisYield } from '../debris/Debris.js'

/** What a blast took. `area` and `byMaterial` are of the terrains, debris apart. */
export interface Explosion {
  /** In px². */
  area: number
  /** `area` by material. */
  byMaterial: Record<string, number>
  /** One for each terrain that changed. */
  changes: Change[]
  /** What it took from debris. It is absent where none was carved. */
  debris?: DebrisYield
}
