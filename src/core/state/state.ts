import type { Land } from '../land/land.js'
import type { Rules } from '../rules.js'

/** All that a terrain is at one moment. It never changes, so keeping one is a snapshot. */
export interface State {
  readonly rules: Rules
  /** What `reset` goes back to. */
  readonly start: Land
  readonly land: Land
}

/** A state to go back to. `stored` are the rules that its save was written under, if it has one. */
export interface SavedState extends State {
  readonly stored?: Rules
}
