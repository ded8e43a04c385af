import type { Transition } from '../../core/edit/change.js'
import type { Edit } from '../../core/edit/edit.js'
import type { Feed, HostPiece, MapPose } from '../../core/Feed.js'
import { compose, pose, type Affine } from '../../core/geometry/affine.js'
import { boundsTouch } from '../../core/geometry/bounds.js'
import type { Space } from '../../core/space.js'
import { AREA_UNITS } from '../../core/units.js'
import type { DebrisRemoval } from '../debris/Debris.js'
import type { DebrisSet } from '../debris/DebrisSet.js'
import type { Piece } from '../debris/Piece.js'
import type { Site } from '../parts/Site.js'

/** Keeps a level's debris as its host reports it. */
export class DebrisFollower {
  readonly #pieces = new Map<HostPiece, { piece: Piece; placed?: MapPose }>()
  /** Land that has come loose here stays where it was until the host says what became of it, or it would blink. */
  readonly #guesses = new Map<Piece, Edit>()
  readonly #stops: (() => void)[]
  #time: number
  #space?: Space

  constructor(
    private readonly feed: Feed,
    private readonly set: DebrisSet,
    private readonly site: Site,
  ) {
    this.#time = feed.latest
    this.#stops = [
      feed.reshaped.subscribe(() => this.#reshape()),
      feed.moved.subscribe(() => site.signals.emit('waiting')),
    ]
    this.#reshape()
  }

  /** Hears each transition of the land. */
  follow({ change, islands }: Transition): void {
    const { set, site } = this
    if (!change.edit) this.#dropGuesses([])
    for (const piece of set.add(site.model.state, islands, () => ({ ...site.map(), moves: { with: null } }))) {
      this.#guesses.set(piece, change.edit!)
    }
  }

  /** Sends each piece to where it is so much later. Returns whether any is on its way. */
  advance(seconds: number): boolean {
    if (this.#pieces.size === 0) return false
    this.#time = this.feed.timeAfter(this.#time, seconds)
    const { space, z } = this.site.map()
    let hasMoved = false
    for (const [shared, entry] of this.#pieces) {
      const at = shared.poseAt(this.#time)
      if (at === entry.placed && space === this.#space) continue
      if (entry.piece.driveTo(compose(space.fromUnits, toMap(shared, at)), z)) entry.placed = at
      hasMoved = true
    }
    this.#space = space
    return hasMoved || this.#time < this.feed.latest
  }

  stop(): void {
    for (const stop of this.#stops) stop()
    for (const piece of this.#guesses.keys()) this.set.remove(piece, 'removed')
  }

  #reshape(): void {
    const { feed, set } = this
    for (const [shared, { piece }] of this.#pieces) {
      const reason = shared.reason as DebrisRemoval['reason'] | undefined
      if (reason) this.#pieces.delete(shared)
      if (reason === 'destroyed' || reason === 'split' || reason === 'limit') set.crumble(piece, reason)
      else if (reason) set.remove(piece, reason)
      else if (shared.land !== piece.state.land) this.#carve(piece, shared)
    }
    const born = [...feed.pieces.values()]
      .filter((shared) => !this.#pieces.has(shared))
      .map((shared) => this.#add(shared))
    this.#dropGuesses(born)
  }

  #add(shared: HostPiece): Piece {
    const { id, land, pivot } = shared
    const record = {
      id,
      land,
      pivot,
      toMap: toMap(shared, shared.poseAt(this.#time)),
      velocity: { x: 0, y: 0 },
      spin: 0,
    }
    const piece = this.set.revive(record, this.site.model.state)
    this.#pieces.set(shared, { piece })
    return piece
  }

  #carve(piece: Piece, { land }: HostPiece): void {
    const [view, { bounds }] = [piece.view(), piece]
    const area = (view.land.area - land.area) / AREA_UNITS
    piece.state = { ...piece.state, land }
    const left = [...this.feed.pieces.values()].map((shared) => shared.land)
    if (area > 0) this.site.removals.emit({ view, z: piece.locate().z, bounds, area, left, carved: true })
    this.site.touch()
  }

  #dropGuesses(born: readonly Piece[]): void {
    for (const [guess, edit] of this.#guesses) {
      if (this.feed.isPending(edit) && !born.some(({ bounds }) => boundsTouch(bounds, guess.bounds))) continue
      this.#guesses.delete(guess)
      this.set.remove(guess, 'removed')
    }
  }
}

function toMap({ pivot }: HostPiece, at: MapPose): Affine {
  return compose(pose(at, at.angle), [1, 0, 0, 1, -pivot.x, -pivot.y])
}
