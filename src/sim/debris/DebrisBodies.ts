import { carveEdit } from '../../core/edit/edit.js'
import { transformBounds } from '../../core/geometry/affine.js'
import { boundsHold, padBounds, sharedBounds } from '../../core/geometry/bounds.js'
import { isEqual } from '../../core/isEqual.js'
import { changedChunks, chunkOf, isEndless, mapBounds, type Land } from '../../core/land/land.js'
import { HORIZON } from '../../core/limits.js'
import type { Model } from '../../core/Model.js'
import type { View } from '../../core/query/hit.js'
import { UNITS } from '../../core/units.js'
import type { Body, Engine } from '../../physics/rapier.js'
import type { Surface } from '../../physics/surface.js'
import type { LevelSettings } from '../level/options.js'
import type { DebrisRemoval } from './Debris.js'
import type { DebrisSet } from './DebrisSet.js'
import type { LivePiece, Piece, PlacedPiece } from './Piece.js'

/** In steps. A body of the game's in the pile wakes it again at once, and needs this long undisturbed to fall asleep itself. */
const LULL_EVERY = 300

/** Damage alone leaves a body as it is. */
function isReshaped(before: Land, after: Land): boolean {
  return changedChunks(before, after).some((key) => chunkOf(before, key).land !== chunkOf(after, key).land)
}

/** Keeps a body in the world for each piece of a `DebrisSet`, and looks after those from step to step. */
export class DebrisBodies {
  readonly #pieces = new Set<PlacedPiece>()
  /** Pieces whose bodies are missing or out of date for another reason than a carve. */
  readonly #stale = new Set<Piece>()
  #engine: Engine | null = null
  #surface!: Surface
  /** Whether the last batch left the bodies kinematic, for a host to move. */
  #areDriven = false
  #stepsAtRest = 0
  #limits!: LevelSettings['debris']

  constructor(
    private readonly set: DebrisSet,
    private readonly model: Model,
  ) {}

  /** Those that the last batch gave a body, the oldest first. */
  get pieces(): ReadonlySet<PlacedPiece> {
    return this.#pieces
  }

  has(piece: Piece): piece is PlacedPiece {
    return this.#pieces.has(piece as PlacedPiece)
  }

  pieceOf(body: Body | null): Piece | undefined {
    for (const piece of this.#pieces) if (piece.isLive() && piece.phase.physics.body === body) return piece
  }

  readonly isDebris = (body: Body) => this.pieceOf(body) !== undefined

  /** Makes the bodies that are missing, and gives all the surface. With no `engine` there is no debris. */
  start(engine: Engine | null, surface: Surface, limits: LevelSettings['debris']): void {
    const resurfaced = !isEqual(surface, this.#surface)
    this.#engine = engine
    this.#surface = surface
    this.#limits = limits
    for (const piece of resurfaced || !engine ? this.#pieces : this.#stale) {
      if (engine) this.#shape(piece)
      else if (this.model.role.name === 'follower') piece.park()
      else this.#drop(piece, 'removed')
    }
    this.#stale.clear()
  }

  stop(): void {
    for (const piece of this.#pieces) {
      piece.park()
      this.#stale.add(piece)
    }
  }

  /** Takes over its bodies in a restored world, and returns those that are there. Call `start` next. */
  adopt(): Body[] {
    for (const piece of this.#pieces) if (!piece.adopt()) this.#stale.add(piece)
    return [...this.#pieces].flatMap((piece) => (piece.isLive() ? piece.phase.physics.body : []))
  }

  /** Catches up with the set. Returns the pieces that have got their first body. */
  flush(): Piece[] {
    const { set } = this
    const areDriven = this.model.role.name === 'follower'
    this.#dropRemoved()
    for (const piece of this.#pieces) if (!set.pieces.has(piece)) this.#drop(piece, 'removed')
    for (const oldest of set.pieces)
      if (!areDriven && set.pieces.size > this.#limits.max) this.#crumble(oldest, 'limit')
    // These come first, so that a part that splits off starts with the motion of the whole.
    const born = [...set.pieces].filter((piece) => !this.has(piece) && this.#shape(piece, piece.state.land))
    const isReleased = this.#areDriven && !areDriven
    this.#areDriven = areDriven
    for (const piece of this.#pieces) {
      if (isReleased || isReshaped(piece.shown, piece.state.land)) this.#shape(piece, piece.state.land)
      else piece.shown = piece.state.land
    }
    for (const piece of born) set.noteBirth(piece)
    return born
  }

  /** Takes in what the user has done to the bodies since the last step. */
  refresh(): void {
    for (const piece of this.#pieces) if (piece.isLive()) piece.phase.physics.refresh()
  }

  beforeStep(): void {
    if (this.#pieces.size === 0) return
    this.#dropRemoved()
    if (!this.#areDriven) for (const piece of this.#pieces) if (piece.isLive()) piece.phase.physics.beforeStep()
  }

  /** Returns whether any piece is awake. */
  afterStep(ground: View | null): boolean {
    this.#dropRemoved()
    if (this.#areDriven) return this.#followHost()
    let allAtRest = true
    let anyAwake = false
    for (const piece of this.#pieces) {
      if (!piece.isLive()) continue
      const { physics } = piece.phase
      if (physics.body.isSleeping()) {
        physics.noteSleep()
        continue
      }
      anyAwake = true
      physics.follow(ground, this.#stepsAtRest > LULL_EVERY)
      allAtRest &&= physics.isAtRest
      if (ground && this.#isFarFrom(ground, piece)) this.#drop(piece, 'fell')
      else if (this.set.pieces.has(piece)) this.#untangle(piece)
    }
    // Rapier puts a pile to sleep only as a whole, so one trembling piece would keep all of it awake.
    this.#stepsAtRest = allAtRest && anyAwake ? this.#stepsAtRest + 1 : 0
    if (this.#stepsAtRest % LULL_EVERY === 1)
      for (const piece of this.#pieces) if (piece.isLive()) piece.phase.physics.lull()
    return anyAwake
  }

  #followHost(): boolean {
    let hasMoved = false
    for (const { phase } of this.#pieces) {
      if (phase.name !== 'live' || phase.physics.body.isSleeping()) continue
      const { physics } = phase
      physics.refresh()
      const { velocity, spin } = physics.motion
      if (velocity.x === 0 && velocity.y === 0 && spin === 0) physics.body.sleep()
      hasMoved = true
    }
    return hasMoved
  }

  /** A piece goes with its body, if the game has taken that out of the world. */
  #dropRemoved(): void {
    for (const piece of this.#pieces) if (piece.isLive() && !piece.phase.physics.liveBody) this.#drop(piece, 'removed')
  }

  /** Returns false, and makes dust of the piece, if it cannot be a body. */
  #shape(piece: Piece, land = piece.shown): boolean {
    piece.shown = land
    if (piece.shape(this.#engine, this.#surface, this.model.role.name === 'follower')) this.#pieces.add(piece)
    else this.#crumble(piece, 'destroyed')
    return this.has(piece)
  }

  #isFarFrom({ land, space }: View, { phase, pivot: { x, y } }: LivePiece): boolean {
    const around = padBounds({ minX: x, minY: y, maxX: x, maxY: y }, isEndless(land) ? HORIZON * UNITS : Infinity)
    const map = transformBounds(space.fromUnits, sharedBounds(mapBounds(land), around))
    return !boundsHold(padBounds(map, this.#limits.killDistance), phase.physics.motion.pose)
  }

  #untangle(piece: LivePiece): void {
    const shape = piece.phase.physics.findTangle(this.isDebris)
    if (shape)
      this.set.prepareCarve((space) => carveEdit(shape, { power: Infinity, damage: Infinity }, space), [piece])?.()
  }

  #crumble(piece: Piece, reason: DebrisRemoval['reason']): void {
    this.set.crumble(piece, reason)
    this.#drop(piece, reason)
  }

  /** The reason counts only for a piece that is still in the set. */
  #drop(piece: Piece, reason: DebrisRemoval['reason']): void {
    this.set.remove(piece, reason)
    if (this.has(piece)) this.#pieces.delete(piece)
    this.#stale.delete(piece)
    piece.park()
  }
}
