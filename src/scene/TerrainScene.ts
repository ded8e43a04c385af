import { Emitter } from '../core/Emitter.js'
import { Simulation } from '../sim/Simulation.js'
import type { Dirt } from './effects/dirt.js'

/** What the terrains, hooks and effects of one canvas share. */
export class TerrainScene {
  readonly simulation: Simulation
  /** A terrain came, went or was renamed. */
  readonly terrainsChanged = new Emitter<void>()
  readonly dirt = new Emitter<Dirt>()

  /** `invalidate` asks for a frame. */
  constructor(readonly invalidate: () => void) {
    this.simulation = new Simulation(invalidate)
  }
}
