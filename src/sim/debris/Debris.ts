import type { Island } from '../../core/edit/change.js'

/** A piece of land that has become a body. Its outlines, area and bounds are what is left of it, in map pixels, where it came from. */
export interface DebrisPiece<Body> extends Island {
  /** The same after a save, and on every peer. */
  readonly id: number
  /** `area` by material, with every material listed. */
  readonly byMaterial: Record<string, number>
  body: Body
  /** It leaves the handle's `debris` at once, and the world with the next batch. */
  remove(): void
}

/** A piece that has gone, for `onDebrisRemove`. */
export interface DebrisRemoval {
  id: number
  /**
   * It was carved to nothing or to dust, broke into parts that were all too small, made way under `max`, passed
   * `killDistance`, became land, went with a restore or a reset, or was removed by you.
   */
  reason: 'destroyed' | 'split' | 'limit' | 'fell' | 'settled' | 'restored' | 'removed'
}

/** What was carved from debris. */
export interface DebrisYield {
  /** In px². */
  area: number
  /** `area` by material. */
  byMaterial: Record<string, number>
  /** The px² that were hurt and left, and those that were too hard. */
  damaged: number
  resisted: number
}

export function addYields(yields: readonly DebrisYield[]): DebrisYield {
  const sum: DebrisYield = { area: 0, byMaterial: {}, damaged: 0, resisted: 0 }
  for (const { area, byMaterial, damaged, resisted } of yields) {
    sum.area += area
    sum.damaged += damaged
    sum.resisted += resisted
    for (const [name, share] of Object.entries(byMaterial)) {
      sum.byMaterial[name] = (Object.hasOwn(sum.byMaterial, name) ? sum.byMaterial[name] : 0) + share
    }
  }
  return sum
}
