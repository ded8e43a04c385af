import { applyEdit, landBounds } from '../../core/edit/applyEdit.js'
import { carveEdit, type CarveEdit } from '../../core/edit/edit.js'
import type { Emitter } from '../../core/Emitter.js'
import { transformBounds } from '../../core/geometry/affine.js'
import { boundsHold, boundsTouch, padBounds } from '../../core/geometry/bounds.js'
import { pointBeside } from '../../core/geometry/polygons.js'
import { mapBounds, solidAt, type Land } from '../../core/land/land.js'
import type { View } from '../../core/query/hit.js'
import type { Space } from '../../core/space.js'
import type { State } from '../../core/state/state.js'
import { AREA_UNITS, INVISIBLE } from '../../core/units.js'
import type { Body, Engine } from '../../physics/rapier.js'
import type { Surface } from '../../physics/surface.js'
import type { LevelSettings } from '../level/options.js'
import { carvedAway, crumbled, type Removal } from '../level/removal.js'
import { Piece } from './Piece.js'

/** Where new pieces come from: the terrain, or a piece that was split. */
export interface DebrisSource {
  space: Space
  z: number
  /** Whose motion they start with. */
  body: Body | null
}

/** All the debris of one level. */
export class DebrisSet {
  readonly #pieces = new Set<Piece>()
  /** Pieces whose bodies are missing or out of date for another reason than a carve. */
  readonly #stale = new Set<Piece>()
  #splits: { land: Land; parent: Piece }[] = []
  #engine: Engine | null = null
  #surface!: Surface
  #limits!: LevelSettings['debris']

  constructor(private readonly removals: Emitter<Removal>) {}

  /** The oldest first. */
  get pieces(): ReadonlySet<Piece> {
    return this.#pieces
  }

  pieceOf(body: Body | null): Piece | undefined {
    for (const piece of this.#pieces) if (piece.physics && piece.body === body) return piece
  }

  /** Makes the bodies that are missing, and gives all the surface. With no `engine` there is no debris. */
  start(engine: Engine | null, surface: Surface, limits: LevelSettings['debris']): void {
    const resurfaced = JSON.stringify(surface) !== JSON.stringify(this.#surface)
    this.#engine = engine
    this.#surface = surface
    this.#limits = limits
    if (!engine) return this.clear()
    for (const piece of resurfaced ? this.#pieces : this.#stale) if (!piece.shape(engine, surface)) this.#crumble(piece)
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
    return [...this.#pieces].flatMap(({ physics }) => physics?.body ?? [])
  }

  /** Works out a carve for each piece, and returns a function that makes them, or `null` if none is touched. */
  prepareCarve(editIn: (space: Space) => CarveEdit, pieces = [...this.#pieces]): (() => void) | null {
    const carves = pieces.flatMap((piece) => {
      const view = piece.view()
      const edit = editIn(view.space)
      if (!boundsTouch(edit.bounds, piece.island.bounds)) return []
      const step = applyEdit(view.land, view.rules, edit, 'local')
      return step.change.bounds ? [{ piece, view, step }] : []
    })
    if (carves.length === 0) return null
    return () => {
      for (const { piece, view, step } of carves) {
        piece.state = { ...piece.state, land: step.after }
        for (const land of step.islands) this.#splits.push({ land, parent: piece })
        this.removals.emit(carvedAway(view, piece.motion.pose.z, step))
      }
    }
  }

  /** Makes a body of each island of `state`, or dust if it is too small or there is no physics. */
  add(state: State, islands: readonly Land[], { space, z, body }: DebrisSource): Piece[] {
    // Nothing holds debris up, so when it is split the largest part keeps the body.
    const rules = { ...state.rules, anchors: [false, false, false, false] }
    return islands.flatMap((land) => {
      if (this.#engine && this.#isLarge(land) && this.#limits.max >= 1) {
        const piece = new Piece({ start: state.start, rules, land }, space.fromUnits, z)
        if (piece.shape(this.#engine, this.#surface)) {
          if (body) piece.physics!.inheritMotion(body)
          this.#pieces.add(piece)
          return piece
        }
        piece.park()
      }
      this.removals.emit(crumbled({ land, rules, space }, z, landBounds(land)))
      return []
    })
  }

  /** Brings carved pieces up to date, and returns those that split off. */
  flush(): Piece[] {
    const born = this.#splits.splice(0).flatMap(({ land, parent }) => {
      const source = { space: parent.view().space, z: parent.motion.pose.z, body: parent.body }
      return this.#pieces.has(parent) ? this.add(parent.state, [land], source) : []
    })
    for (const piece of this.#pieces) {
      if (piece.state.land === piece.shown) continue
      piece.shown = piece.state.land
      if (!this.#isLarge(piece.shown) || !piece.shape(this.#engine!, this.#surface)) this.#crumble(piece)
    }
    for (const oldest of this.#pieces) if (this.#pieces.size > this.#limits.max) this.#crumble(oldest)
    return born
  }

  beforeStep(): void {
    if (this.#pieces.size === 0) return
    for (const piece of this.#pieces) piece.physics?.limitSpeed()
  }

  /** Returns whether a piece was crushed, and so needs a batch. */
  afterStep(ground: View | null): boolean {
    let allAtRest = true
    let crushed = false
    for (const piece of this.#pieces) {
      if (piece.body.isSleeping()) continue
      piece.physics!.follow(ground)
      allAtRest &&= piece.physics!.isAtRest
      if (ground && this.#isFarFrom(ground, piece)) this.#remove(piece)
      else crushed = this.#untangle(piece) || crushed
    }
    // Rapier puts a pile to sleep only as a whole, so one trembling piece would keep all of it awake.
    if (allAtRest) for (const { body } of this.#pieces) if (!body.isSleeping()) body.sleep()
    return crushed
  }

  /** After a restore, removes the pieces that are back in their place. */
  removeRestored(land: Land): void {
    for (const piece of this.#pieces) {
      const ring = piece.original.chunks.find((chunk) => chunk.land.length > 0)!.land[0]
      const { x, y } = pointBeside(ring, INVISIBLE)
      if (solidAt(land, x, y)) this.#remove(piece)
    }
  }

  clear(): void {
    for (const piece of this.#pieces) this.#remove(piece)
    this.#splits = []
  }

  #isFarFrom({ land, space }: View, piece: Piece): boolean {
    const map = transformBounds(space.fromUnits, mapBounds(land))
    return !boundsHold(padBounds(map, this.#limits.killDistance), piece.motion.pose)
  }

  #untangle(piece: Piece): boolean {
    const shape = piece.physics!.findTangle(this.#isDebris)
    const crush = shape && this.prepareCarve((space) => carveEdit(shape, { power: Infinity }, space), [piece])
    crush?.()
    return Boolean(crush)
  }

  readonly #isDebris = (body: Body) => this.pieceOf(body) !== undefined

  #isLarge(land: Land): boolean {
    return land.area >= this.#limits.minArea * AREA_UNITS
  }

  #crumble(piece: Piece): void {
    this.removals.emit(crumbled(piece.view(), piece.motion.pose.z, piece.island.bounds))
    this.#remove(piece)
  }

  #remove(piece: Piece): void {
    this.#pieces.delete(piece)
    this.#stale.delete(piece)
    piece.park()
  }
}
