import { Emitter } from '../../core/Emitter.js'
import type { Level } from '../level/Level.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import { Simulation } from '../Simulation.js'
import type { WorldTerrainHandle } from './types.js'

/** The inside of a `TerrainWorld`, which a terrain that is drawn can join. */
export class GameEngine {
  readonly simulation = new Simulation()
  readonly handles = new WeakMap<Level, WorldTerrainHandle>()
  /** By handle, its present level. */
  readonly levels = new WeakMap<object, Level>()
  /** The levels that have frames. For the others, a step is a frame. */
  readonly drawn = new WeakSet<Level>()
  /** Just before Rapier's step, and just after it. */
  readonly steps = new Emitter<'before' | 'after'>()
  /** Emits once, when the game is disposed. */
  readonly ends = new Emitter<void>()
  /** How far the present moment is from before the last step to after it, from 0 to 1. */
  blend = 1
  isDisposed = false

  constructor(readonly physics: PhysicsWorld) {}

  enroll(level: Level, handle: WorldTerrainHandle): void {
    this.handles.set(level, handle)
    this.levels.set(handle, level)
  }
}
