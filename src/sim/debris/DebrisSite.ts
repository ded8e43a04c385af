import type { Site } from '../parts/Site.js'
import type { DebrisSet } from './DebrisSet.js'

/** A level, for a part that also acts on its debris. */
export interface DebrisSite extends Site {
  readonly debris: {
    readonly set: DebrisSet
    /** Whether any piece was awake in the last step. */
    readonly isStirred: boolean
  }
}
