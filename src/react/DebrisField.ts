import { Group } from 'three'
import { applyEdit, describeIsland } from '../core/edit/applyEdit.js'
import { carveEdit, type CarveEdit } from '../core/edit/edit.js'
import { transformBounds } from '../core/geometry/affine.js'
import { boundsTouch, padBounds, segmentNear } from '../core/geometry/bounds.js'
import { pointBeside } from '../core/geometry/polygons.js'
import { mapBounds, solidAt, type Land } from '../core/land/land.js'
import type { View } from '../core/query/hit.js'
import type { Space } from '../core/space.js'
import type { State } from '../core/state/state.js'
import { AREA_UNITS, UNITS } from '../core/units.js'
import type { Body } from '../physics/rapier.js'
import type { Surface } from '../physics/surface.js'
import type { Easel } from '../render/Easel.js'
import { DebrisPiece } from './DebrisPiece.js'
import { dirtFromCarve, dirtFromPiece } from './dirt.js'
import type { Debris } from './props.js'
import type { Settings } from './settings.js'
import type { Simulation } from './Simulation.js'
import type { Stage } from './Stage.js'

/** What debris needs from the level it fell from. */
export interface DebrisHost {
  readonly stage: Stage
  readonly settings: Settings
  readonly easel: Easel
}

/** Where new pieces come from: the terrain, or a piece that was split. */
export interface DebrisSource {
  space: Space
  z: number
  /** Whose motion they start with. */
  body: Body | null
}

/** All the debris of one level. */
export class DebrisField {
  /** Sits in the terrain's group, so that pointer events bubble there, but keeps the world's coordinates. */
  readonly object = new Group()
  readonly #pieces = new Set<DebrisPiece>()
  #splits: { land: Land; parent: DebrisPiece }[] = []

  constructor(private readonly host: DebrisHost) {
    // three before 0.166 would still move it with its parent.
    this.object.matrixAutoUpdate = this.object.matrixWorldAutoUpdate = false
  }

  get pieces(): ReadonlySet<DebrisPiece> {
    return this.#pieces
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
        this.#splits.push(...step.islands.map((land) => ({ land, parent: piece })))
        this.host.stage.spectacles.emit(dirtFromCarve(view, this.host.easel.look, piece.physics.pose.z, step))
      }
    }
  }

  /** Makes a body of a land, or dust if it is too small or there is no physics. */
  add(state: State, { space, z, body }: DebrisSource, physics: [Simulation, Surface] | null): Debris | null {
    const { stage, easel, settings } = this.host
    // Nothing holds debris up, so when it is split the largest part keeps the body.
    const rules = { ...state.rules, anchors: [false, false, false, false] }
    if (physics && this.#isLarge(state.land) && settings.debris.max >= 1) {
      const piece = new DebrisPiece(
        physics[0],
        { ...state, rules },
        space.fromUnits,
        z,
        `${settings.name ?? 'terrain'} debris`,
      )
      if (piece.physics.shape(state.land, rules, physics[1])) {
        if (body) piece.physics.inheritMotion(body)
        piece.drawOn(easel)
        this.object.add(piece.object)
        this.#pieces.add(piece)
        return { ...piece.island, body: piece.physics.body, object: piece.object }
      }
      piece.dispose()
    }
    stage.spectacles.emit(
      dirtFromPiece({ land: state.land, rules, space }, easel.look, z, describeIsland(state.land).bounds),
    )
    return null
  }

  /** Brings carved pieces up to date, and returns those that split off. */
  flush(physics: [Simulation, Surface]): Debris[] {
    const born = this.#splits.splice(0).flatMap(({ land, parent }) => {
      if (!this.#pieces.has(parent)) return []
      const source = { space: parent.view().space, z: parent.physics.pose.z, body: parent.physics.body }
      return this.add({ ...parent.state, land }, source, physics) ?? []
    })
    for (const piece of this.#pieces) {
      const { land, rules } = piece.state
      if (land === piece.shown) continue
      piece.shown = land
      if (this.#isLarge(land) && piece.physics.shape(land, rules, physics[1])) piece.picture?.show(piece.state)
      else this.#crumble(piece)
    }
    for (const oldest of this.#pieces) if (this.#pieces.size > this.host.settings.debris.max) this.#crumble(oldest)
    return born
  }

  beforeStep(): void {
    if (this.#pieces.size === 0) return
    for (const piece of this.#pieces) piece.physics.limitSpeed()
  }

  /** Returns whether a piece was crushed, and so needs a batch. */
  afterStep(ground: () => View | null): boolean {
    if (this.#pieces.size === 0) return false
    let allAtRest = true
    let crushed = false
    for (const piece of this.#pieces) {
      if (piece.physics.body.isSleeping()) continue
      const view = ground()
      piece.physics.follow(view)
      allAtRest &&= piece.physics.isAtRest
      if (view && this.#isFarFrom(view, piece)) this.#remove(piece)
      else crushed = this.#untangle(piece) || crushed
    }
    // Rapier puts a pile to sleep only as a whole, so one trembling piece would keep all of it awake.
    if (allAtRest) for (const { physics } of this.#pieces) if (!physics.body.isSleeping()) physics.body.sleep()
    return crushed
  }

  /** After a restore, removes the pieces that are back in their place. */
  removeRestored(land: Land): void {
    for (const piece of this.#pieces) {
      const ring = piece.original.chunks.find((chunk) => chunk.land.length > 0)!.land[0]
      const { x, y } = pointBeside(ring, UNITS / 16)
      if (solidAt(land, x, y)) this.#remove(piece)
    }
  }

  clear(): void {
    for (const piece of this.#pieces) this.#remove(piece)
    this.#splits = []
  }

  #isFarFrom({ land, space }: View, piece: DebrisPiece): boolean {
    const { x, y } = piece.physics.pose
    const keep = padBounds(transformBounds(space.fromUnits, mapBounds(land)), this.host.settings.debris.killDistance)
    return !segmentNear(keep, x, y, x, y)
  }

  #untangle(piece: DebrisPiece): boolean {
    const shape = piece.physics.findTangle(this.#isDebris)
    const crush = shape && this.prepareCarve((space) => carveEdit(shape, { power: Infinity }, space), [piece])
    crush?.()
    return Boolean(crush)
  }

  readonly #isDebris = (body: Body) => [...this.#pieces].some(({ physics }) => physics.body === body)

  #isLarge(land: Land): boolean {
    return land.area >= this.host.settings.debris.minArea * AREA_UNITS
  }

  #crumble(piece: DebrisPiece): void {
    this.host.stage.spectacles.emit(
      dirtFromPiece(piece.view(), this.host.easel.look, piece.physics.pose.z, piece.island.bounds),
    )
    this.#remove(piece)
  }

  #remove(piece: DebrisPiece): void {
    this.#pieces.delete(piece)
    piece.dispose()
  }
}
