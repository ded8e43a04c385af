import { Emitter } from '../core/Emitter.js'
import type { Appearance } from '../render/land/Appearance.js'
import type { Level } from '../sim/level/Level.js'
import type { Removal } from '../sim/level/removal.js'
import { Simulation } from '../sim/Simulation.js'

/** What the terrains, hooks and effects of one canvas share, or those of one `TerrainWorld`. */
export class TerrainScene {
  /** A terrain came, went or was renamed. */
  readonly terrainsChanged = new Emitter<void>()
  /** Land has gone, and this is how it looked. */
  readonly removals = new Emitter<Removal & { level: Level; appearance: Appearance }>()

  /** `invalidate` asks for a frame. */
  constructor(
    readonly invalidate: () => void,
    readonly simulation = new Simulation(invalidate),
  ) {}
}
