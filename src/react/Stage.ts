import { useStore } from '@react-three/fiber'
import type { Point } from '../core/geometry/point.js'
import { Emitter, runAll } from '../core/Emitter.js'
import type { MountedTerrain } from './MountedTerrain.js'
import type { Simulation } from './Simulation.js'

/** Something for `<ExplosionEffects>` to show, in world units. */
export type Spectacle =
  | { kind: 'blast'; center: Point; z: number; radius: number }
  | {
      kind: 'dirt'
      center: Point
      z: number
      /** In square world units. */
      area: number
      /** Whether a blast threw it, or it just crumbled. */
      thrown: boolean
      /** A random place in the land that went, and its sRGB colour. `null` if this try missed. */
      sample(): { at: Point; color: [number, number, number] } | null
    }

/** The part of an explosion that waits until the terrains it carved have caught up. */
export interface Aftermath {
  waitingFor: Set<MountedTerrain>
  run(): void
}

/** What the terrains and hooks of one canvas share. */
export class Stage {
  readonly terrains = new Set<MountedTerrain>()
  /** A terrain came, went or was renamed. */
  readonly cast = new Emitter<void>()
  readonly spectacles = new Emitter<Spectacle>()
  #aftermaths: Aftermath[] = []
  #settling = false

  constructor(readonly invalidate: () => void) {}

  get isSettling(): boolean {
    return this.#settling
  }

  /** The terrains that code inside `simulation` acts on: all but those of another physics world. */
  terrainsFor(simulation: Simulation | null): MountedTerrain[] {
    return [...this.terrains].filter(
      (terrain) => !simulation || !terrain.simulation || terrain.simulation === simulation,
    )
  }

  defer(aftermath: Aftermath): void {
    this.#aftermaths.push(aftermath)
    this.invalidate()
  }

  /** Notes that a terrain has caught up or gone. */
  release(terrain: MountedTerrain): void {
    for (const { waitingFor } of this.#aftermaths) waitingFor.delete(terrain)
  }

  /** Runs the aftermaths that are due. Those that they cause wait for the next batch. */
  settle(): void {
    // Kept apart from the closures below, which would make an idle frame allocate.
    if (this.#aftermaths.length > 0 && !this.#settling) this.#runDue()
  }

  #runDue(): void {
    const due = this.#aftermaths.filter(({ waitingFor }) => waitingFor.size === 0)
    this.#aftermaths = this.#aftermaths.filter(({ waitingFor }) => waitingFor.size > 0)
    this.#settling = true
    runAll([...due.map(({ run }) => run), () => (this.#settling = false)])
  }
}

const stages = /* @__PURE__ */ new WeakMap<object, Stage>()

export function useStage(): Stage {
  return stageOf(useStore())
}

function stageOf(store: ReturnType<typeof useStore>): Stage {
  const stage = stages.get(store) ?? new Stage(() => store.getState().invalidate())
  stages.set(store, stage)
  return stage
}
