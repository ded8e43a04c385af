import type { Transition } from '../../core/edit/change.js'
import { Blaze, type FireTerms } from '../../core/fire/Blaze.js'
import { CELL, fuelsIn } from '../../core/fire/fuel.js'
import { invert, scaling, transformBounds, transformPoint, type Affine } from '../../core/geometry/affine.js'
import { padBounds, scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import { cellsIn } from '../../core/geometry/CellMask.js'
import { filledChunks, filledKeys, mapBounds, type Land } from '../../core/land/land.js'
import { memoize } from '../../core/memoize.js'
import type { Rules } from '../../core/rules.js'
import type { State } from '../../core/state/state.js'
import { UNITS } from '../../core/units.js'
import type { DebrisSite } from '../debris/DebrisSite.js'
import type { Piece } from '../debris/Piece.js'

/** The fire on a piece, or with `null` on the land. */
export interface Hearth {
  readonly piece: Piece | null
  readonly blaze: Blaze
}

/** The same, and where it is on the map. All is in clip units. */
export interface PlacedHearth extends Hearth {
  readonly toMap: Affine
  readonly fromMap: Affine
  readonly bounds: Bounds
}

/** By which saves and followers know it. A follower's guess has none. */
export const idOf = ({ piece }: Hearth) => (piece ? piece.id || undefined : 0)

const hasFuel = /* @__PURE__ */ memoize((land: Land, rules: Rules) =>
  filledChunks(land).some((chunk) => fuelsIn(chunk, rules).length > 0),
)

/** Keeps a fire for a level's land, and one for each piece of debris that has fuel. */
export class Hearths {
  #land: Hearth
  readonly #pieces = new Map<Piece, Hearth>()

  constructor(
    private readonly site: DebrisSite,
    private readonly terms: FireTerms,
  ) {
    this.#land = this.#make(null, site.model.state)
  }

  get isBurning(): boolean {
    if (this.#land.blaze.hot.size > 0) return true
    if (this.#pieces.size === 0) return false
    return [...this.#pieces.values()].some(({ piece, blaze }) => blaze.hot.size > 0 && !piece!.departure)
  }

  /** That of the land, and then those of the pieces in their order. Each stands on its present land. */
  all(): Hearth[] {
    const pieces = [...this.site.debris.set.pieces]
    return [
      this.#land,
      ...pieces.flatMap((piece) => (hasFuel(piece.state.land, piece.state.rules) ? this.of(piece) : [])),
    ]
  }

  placed(): PlacedHearth[] {
    return this.all().map((hearth) => this.#place(hearth))
  }

  of(piece: Piece | null): Hearth {
    if (!piece) return this.#land
    if (!this.#pieces.has(piece)) this.#pieces.set(piece, this.#make(piece, piece.state))
    const hearth = this.#pieces.get(piece)!
    hearth.blaze.standOn(piece.state.land)
    return hearth
  }

  /** Follows the land. */
  follow({ change: { kind, bounds }, after }: Transition): void {
    const { blaze } = this.#land
    if (kind !== 'carve' && bounds && blaze.land !== after) blaze.makeRoom(cellsIn(scaleBounds(bounds, UNITS), CELL))
    blaze.standOn(after)
  }

  /** A piece keeps the coordinates of what it came from, and so can take its fire as it is. */
  inherit(piece: Piece, parent: Piece | null): void {
    const from = (parent ? this.#pieces.get(parent) : this.#land)?.blaze.patches
    const patches = from?.size ? filledKeys(piece.state.land).flatMap((key) => from.get(key) ?? []) : []
    for (const patch of patches) this.of(piece).blaze.add(patch.copy())
  }

  /** Forgets the pieces that have gone. One that has become land burns on there. Returns whether there were any. */
  dropDeparted(): boolean {
    const { size } = this.#pieces
    if (size === 0) return false
    for (const [piece, hearth] of this.#pieces) {
      if (!piece.departure) continue
      this.#pieces.delete(piece)
      if (piece.departure !== 'settled' || hearth.blaze.hot.size === 0) continue
      const { toMap } = this.#place(hearth)
      for (const patch of hearth.blaze.hot) {
        patch.forEachCaught(this.terms.now, (x, y) => {
          if (hearth.blaze.ageAt(x, y) >= 0)
            this.#land.blaze.light(...cellOf(toMap, (x + 0.5) * CELL, (y + 0.5) * CELL))
        })
      }
    }
    return this.#pieces.size < size
  }

  clear(state: State): void {
    this.#land = this.#make(null, state)
    this.#pieces.clear()
  }

  #make(piece: Piece | null, { land, rules }: State): Hearth {
    return { piece, blaze: new Blaze(land, rules, this.terms, !piece) }
  }

  #place({ piece, blaze }: Hearth): PlacedHearth {
    const toMap = piece ? piece.toMap(this.site.map().space) : scaling(1)
    const own = piece ? scaleBounds(padBounds(piece.bounds, 1), UNITS) : mapBounds(blaze.land)
    return { piece, blaze, toMap, fromMap: invert(toMap), bounds: transformBounds(toMap, own) }
  }
}

/** The cell that a matrix takes a point to. */
export function cellOf(matrix: Affine, x: number, y: number): [x: number, y: number] {
  const at = transformPoint(matrix, x, y)
  return [Math.floor(at.x / CELL), Math.floor(at.y / CELL)]
}
