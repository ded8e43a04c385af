import { applyEdit, landBounds } from '../../core/edit/applyEdit.js'
import type { Transition } from '../../core/edit/change.js'
import type { CarveEdit } from '../../core/edit/edit.js'
import { Emitter, runAll } from '../../core/Emitter.js'
import { boundsTouch } from '../../core/geometry/bounds.js'
import type { Land } from '../../core/land/land.js'
import type { Rules } from '../../core/rules.js'
import { memoize } from '../../core/memoize.js'
import type { Space } from '../../core/space.js'
import type { State } from '../../core/state/state.js'
import { AREA_UNITS } from '../../core/units.js'
import { carvedAway, crumbled } from '../level/removal.js'
import type { Site } from '../parts/Site.js'
import { addYields, type DebrisRemoval, type DebrisYield } from './Debris.js'
import type { Carrier } from './phases.js'
import { Piece } from './Piece.js'
import type { DebrisRecord, PieceRecord } from './PieceRecord.js'

/** Nothing holds debris up, so when it is split the largest part keeps the body. */
const unanchored = /* @__PURE__ */ memoize((rules: Rules) => ({ ...rules, anchors: [false, false, false, false] }))

/** The pieces of one level. Like the land it changes at once and touches no body: `DebrisBodies` follows it in the batch. */
export class DebrisSet {
  readonly births = new Emitter<Piece>()
  readonly departures = new Emitter<DebrisRemoval>()
  /** A piece has come off another, or with `null` off the land. Its listeners may run no code of the user's. */
  readonly splits = new Emitter<{ piece: Piece; parent: Piece | null }>()
  nextId = 1
  readonly #pieces = new Set<Piece>()
  readonly #news: (() => void)[] = []

  constructor(private readonly site: Site) {}

  /** The oldest first. */
  get pieces(): ReadonlySet<Piece> {
    return this.#pieces
  }

  /** Makes a piece of each island, or dust if it is too small. Under a host, those are guesses, whose id is 0. */
  add(state: State, islands: readonly Land[], carrier: () => Carrier, parent: Piece | null = null): Piece[] {
    const rules = unanchored(state.rules)
    return islands.flatMap((land) => {
      if (this.#isLarge(land)) {
        const id = this.site.model.role.name === 'follower' ? 0 : this.nextId++
        const piece = this.#insert(new Piece(id, { ...state, rules, land }, carrier))
        this.splits.emit({ piece, parent })
        return piece
      }
      const { space, z } = carrier()
      this.site.removals.emit(crumbled({ land, rules, space }, z, landBounds(land)))
      return []
    })
  }

  /** Puts a piece back. It keeps its id, unless the level has since been restored and has given that to another. */
  revive(record: PieceRecord, state: State): Piece {
    const isTaken = [...this.#pieces].some(({ id }) => id === record.id)
    const id = isTaken ? this.nextId : record.id
    this.nextId = Math.max(this.nextId, id + 1)
    return this.#insert(
      Piece.fromRecord(record, id, { ...state, rules: unanchored(state.rules) }, () => this.site.map()),
    )
  }

  record(): DebrisRecord {
    const { space } = this.site.map()
    return {
      pieces: [...this.#pieces].flatMap((piece) => (piece.id > 0 ? piece.record(space) : [])),
      nextId: this.nextId,
    }
  }

  replace({ pieces, nextId }: DebrisRecord, state: State): void {
    this.clear('restored')
    this.nextId = nextId
    for (const record of pieces) this.revive(record, state)
  }

  /** Works out a carve for each piece, and returns a function that makes them, or `null` if none is touched. */
  prepareCarve(editIn: (space: Space) => CarveEdit, pieces = [...this.#pieces]): (() => DebrisYield) | null {
    if (this.site.model.role.name === 'follower') return null
    const carves = pieces.flatMap((piece) => {
      const view = piece.view()
      const edit = editIn(view.space)
      if (!boundsTouch(edit.bounds, piece.bounds)) return []
      const transition = applyEdit(piece.carvable, edit, 'local')
      return transition.change.bounds ? [{ piece, view, transition }] : []
    })
    if (carves.length === 0) return null
    return () => {
      for (const { piece, view, transition } of carves) {
        if (transition.change.area > 0) this.site.removals.emit(carvedAway(view, piece.locate().z, transition))
        this.commit(piece, transition)
      }
      return addYields(carves.map(({ transition }) => transition.change))
    }
  }

  /** Takes a carve that was worked out from a piece's present land. No dirt flies. Returns the pieces that have come off it. */
  commit(piece: Piece, { after, islands }: Transition): Piece[] {
    piece.state = { ...piece.state, land: after }
    const parts = this.add(piece.state, islands, () => piece.locate(), piece)
    for (const part of parts) piece.lineage.offspring.push(part.lineage)
    if (!this.#isLarge(after)) this.crumble(piece, islands.length > 0 ? 'split' : 'destroyed')
    this.site.touch()
    return parts
  }

  crumble(piece: Piece, reason: DebrisRemoval['reason']): void {
    if (piece.state.land.area > 0) this.site.removals.emit(crumbled(piece.view(), piece.locate().z, piece.bounds))
    this.remove(piece, reason)
  }

  remove(piece: Piece, reason: DebrisRemoval['reason']): void {
    if (!this.#pieces.delete(piece)) return
    const wasAnnounced = piece.standing === 'announced'
    piece.standing = reason
    if (reason === 'settled' || reason === 'restored') piece.lineage.shelved = piece.record(this.site.map().space)
    if (wasAnnounced) this.#news.push(() => this.departures.emit({ id: piece.id, reason }))
    this.site.touch()
  }

  /** For the user's own call, which a follower refuses. */
  discard(piece: Piece): void {
    this.site.model.checkOwned('remove debris')
    this.remove(piece, 'removed')
    this.announce()
  }

  clear(reason: DebrisRemoval['reason']): void {
    for (const piece of this.#pieces) this.remove(piece, reason)
  }

  /** It has a body, so the user can be told of it. */
  noteBirth(piece: Piece): void {
    this.#news.push(() => {
      if (!this.#pieces.has(piece) || !piece.isListed) return
      piece.standing = 'announced'
      this.births.emit(piece)
    })
  }

  /** Tells the user, in order, which pieces have come and gone. Only this runs the user's code. */
  announce(): void {
    // One by one, because a listener may cause more news, and announce that.
    if (this.#news.length > 0) runAll(this.#news.map(() => () => this.#news.shift()?.()))
  }

  #insert(piece: Piece): Piece {
    this.#pieces.add(piece)
    this.site.touch()
    return piece
  }

  #isLarge(land: Land): boolean {
    return land.area > 0 && land.area >= this.site.settings.debris.minArea * AREA_UNITS
  }
}
