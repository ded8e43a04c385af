import type { Transition } from '../../core/edit/change.js'
import { intersection } from '../../core/geometry/clip.js'
import type { Point } from '../../core/geometry/point.js'
import { regionArea } from '../../core/geometry/ring.js'
import { chunkOf, filledKeys, solidAt, type Land } from '../../core/land/land.js'
import type { Model } from '../../core/Model.js'
import type { DebrisSet } from './DebrisSet.js'
import type { Lineage } from './Piece.js'

/** The pieces of one moment. What has split off them since is a part of them too. */
type LoosePieces = readonly { lineage: Lineage; offspringThen: number }[]

const REMEMBERED_SAVES = 100

/**
 * Keeps the debris true to the land when that alone is restored, so that no rock is there twice or lost. It remembers
 * which pieces were loose on each land, for as long as a snapshot keeps that land.
 */
export class DebrisHistory {
  readonly #looseOn = new WeakMap<Land, LoosePieces>()
  /** By checksum, the latest last. */
  readonly #saved = new Map<string, LoosePieces>()
  readonly #first: Land

  constructor(
    private readonly set: DebrisSet,
    private readonly model: Model,
  ) {
    this.note((this.#first = model.state.land))
  }

  /** The present pieces belong with this land. */
  note(land: Land): void {
    this.#looseOn.set(land, this.#looseNow())
  }

  noteSave(): void {
    const checksum = this.model.checksum()
    this.#saved.delete(checksum)
    this.#saved.set(checksum, this.#looseNow())
    if (this.#saved.size > REMEMBERED_SAVES) this.#saved.delete(this.#saved.keys().next().value!)
  }

  /** After a restore: leaves the pieces that had come loose by that land. */
  follow({ before, after }: Transition): void {
    const { set } = this
    const loose = this.#looseOn.get(after) ?? this.#recognise(after)
    if (!loose) {
      for (const piece of set.pieces) if (putsBack(before, after, piece.state.land)) set.remove(piece, 'restored')
      return
    }
    const family = (lineage: Lineage, from = 0): Lineage[] => [
      lineage,
      ...lineage.offspring.slice(from).flatMap((part) => family(part)),
    ]
    const wanted = new Set(loose.flatMap(({ lineage, offspringThen }) => family(lineage, offspringThen)))
    for (const piece of set.pieces) if (!wanted.has(piece.lineage)) set.remove(piece, 'restored')
    for (const lineage of wanted) {
      if (lineage.shelved) set.revive(lineage.shelved, this.model.state).lineage = lineage
      lineage.shelved = undefined
    }
  }

  /** A peer, or another level on this terrain, has settled its own copy of a piece. */
  followSettling({ x, y }: Point): void {
    const piece = [...this.set.pieces].find(({ state }) => solidAt(state.land, x, y))
    if (piece) this.set.remove(piece, 'settled')
  }

  /** A land that has come from bytes. */
  #recognise(land: Land): LoosePieces | undefined {
    if (this.set.pieces.size + this.#saved.size === 0) return
    const { model } = this
    const checksum = model.checksum(land)
    const isBeginning = () => [model.state.start, this.#first].some((early) => model.checksum(early) === checksum)
    return this.#saved.get(checksum) ?? (isBeginning() ? [] : undefined)
  }

  #looseNow(): LoosePieces {
    return Array.from(this.set.pieces, ({ lineage }) => ({ lineage, offspringThen: lineage.offspring.length }))
  }
}

/** Whether going from one land to another builds most of a piece again where it came from. */
function putsBack(before: Land, after: Land, piece: Land): boolean {
  let gained = 0
  for (const key of filledKeys(piece)) {
    const [region, was, is] = [piece, before, after].map((land) => chunkOf(land, key).land)
    if (was !== is) gained += regionArea(intersection(region, is)) - regionArea(intersection(region, was))
  }
  return gained > piece.area / 2
}
