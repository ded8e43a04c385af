import type { Bounds } from '../../core/geometry/bounds.js'
import type { View } from '../../core/query/hit.js'
import type { Body } from '../../physics/rapier.js'

/** A level, as far as those who watch the bodies on it need it. */
export interface Scene {
  readonly body: Body | null
  readonly bounds: Bounds
  isDebris(body: Body): boolean
  isCarried(body: Body): boolean
  shownView(): View | null
}
