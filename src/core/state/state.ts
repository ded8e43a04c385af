import type { Land } from '../land/land.js'
import type { Rules } from '../rules.js'

/** All that a terrain is at one moment. It never changes, so keeping one is a snapshot. */
export interface State {
  readonly rules: Rules
  /** What `reset` goes back to. */
  readonly start: Land
  readonly land: Land
}
