import type { Point } from '../../core/geometry/point.js'
import type { SavedState } from '../../core/state/state.js'
import type { Census } from '../../physics/bodies/Census.js'
import type { Body } from '../../physics/rapier.js'

/**
 * Something that a level has beside its land, such as debris or fluids. It hears of edits and resets from the model's
 * `transitions`. `Kept` is what its snapshots hold, if not bytes.
 */
export interface Part<Kept = never> {
  /** It is saved, reported and found under this. */
  readonly name?: string
  /** Whether it waits for time to pass. Where frames are drawn on demand, they then keep coming. */
  readonly isWaiting?: boolean

  /** It has been added to its level. Returns a function for when it is taken out. */
  connect?(): () => void

  /** Without a Rapier world, it is called for each frame, and `afterStep` never. */
  beforeStep?(seconds: number): void
  afterStep?(seconds: number, census: Census): void
  /** An explosion has made its crater. It is in world units. */
  blast?(center: Point, radius: number): void
  /** Whether it holds a body up, which then does not rest on the land. */
  carries?(body: Body): boolean

  /** With `undefined`, it is left out. */
  save?(): Uint8Array | undefined
  /** For a part that can remember itself more cheaply than by `save`. It must be one that a level always has. */
  snapshot?(): Kept
  /**
   * Reads and checks what either gave, or `null` where a save does not have this part. It changes nothing until the
   * result is called, which is just before the terrain goes to `state`.
   */
  prepareRestore?(kept: Uint8Array | Kept | null, state: SavedState): () => void

  /** A host has begun to share the level. Call `onNews` when there is some, and say whether that can wait 50 ms. */
  report?(onNews: (canWait: boolean) => void): Reporter
  /** On a follower: takes each report of the host's part. The first is one of the whole. */
  follow?(report: Uint8Array): void
}

/** Tells one host's clients of a part. */
export interface Reporter {
  /** What has happened since the last call, which may be empty. With `null`, every client gets the whole. */
  news(): Uint8Array | null
  whole(): Uint8Array
  stop?(): void
}
