import { Emitter } from '../core/Emitter.js'
import type { Appearance } from '../render/land/Appearance.js'
import type { Removal } from '../sim/level/removal.js'
import { Simulation } from '../sim/Simulation.js'

/** What the terrains, hooks and effects of one canvas share. */
export class TerrainScene {
  readonly simulation: Simulation
  /** A terrain came, went or was renamed. */
  readonly terrainsChanged = new Emitter<void>()
  /** Land has gone, and this is how it looked. */
  readonly removals = new Emitter<Removal & { appearance: Appearance }>()

  /** `invalidate` asks for a frame. */
  constructor(readonly invalidate: () => void) {
    this.simulation = new Simulation(invalidate)
  }
}
