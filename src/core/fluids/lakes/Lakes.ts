import type { Bounds } from '../../geometry/bounds.js'
import { AIR } from '../../land/chunk.js'
import { chunksTouching, isEndless, type Features, type Land } from '../../land/land.js'
import type { Air } from '../grid/Air.js'
import { PIXEL } from '../grid/ColumnGrid.js'
import { merged, without, type Span } from '../grid/spans.js'
import type { Kind } from '../options.js'
import type { LakeLayer } from './LakeLayer.js'

/** How far above a layer its lake's surface is looked for. No picture shows a greater depth. */
const DEEPEST = 256 * PIXEL

/**
 * A map's lakes, for as long as they rest. They are read off the map, and take no pool and no room in a save. What is
 * disturbed is **taken** from them, a shaft at a time, and is then fluid like any.
 */
export class Lakes {
  /** By column. */
  readonly taken = new Map<number, Span[]>()
  /** Rises when some is taken. */
  version = 0
  /** The one that wins comes first. */
  readonly #lands: { kind: number; land: Land }[]
  readonly #bed: Land
  #left?: { version: number; amounts: number[] }

  constructor(
    { kinds: lands, bed }: NonNullable<Features['lakes']>,
    private readonly air: Air,
    private readonly kinds: readonly Kind[],
  ) {
    this.#bed = bed
    this.#lands = Array.from(lands, ([name, land]) => ({ kind: kinds.findIndex((each) => each.name === name), land }))
      .filter(({ kind }) => kind >= 0)
      .reverse()
  }

  /** Whether there may be some within bounds in clip units. */
  isNear(bounds: Bounds): boolean {
    return this.#lands.some(({ land }) => chunksTouching(land, bounds).some((chunk) => chunk !== AIR))
  }

  /** What is left of them in a column, cut off at two heights. */
  layers(column: number, low: number, high: number): LakeLayer[] {
    const { air } = this
    const layers: LakeLayer[] = []
    let others: Span[] | undefined
    for (const { kind, land } of this.#lands) {
      const spans = air.solidIn(land, column, low, high).filter(([bottom, top]) => bottom < high && top > low)
      if (spans.length === 0) continue
      others ??= merged([...air.solidIn(this.#bed, column, low, high), ...(this.taken.get(column) ?? [])])
      for (const [bottom, top] of spans) {
        for (const part of without([Math.max(bottom, low), Math.min(top, high)], others))
          layers.push({ kind, low: part[0], high: part[1] })
      }
      others = merged([...others, ...spans])
    }
    return layers
  }

  /** The height of the surface over a layer, which may be inside land. */
  levelOver(column: number, { kind, high }: LakeLayer): number {
    const { land } = this.#lands.find((each) => each.kind === kind)!
    const span = this.air.solidIn(land, column, high - 1, high + DEEPEST).find(([, top]) => top >= high)
    return Math.min(span?.[1] ?? high, high + DEEPEST)
  }

  take(column: number, span: Span): void {
    this.taken.set(column, merged([...(this.taken.get(column) ?? []), span]))
    this.version++
  }

  /** What is left of a kind. On an endless map there is no telling, and only what was taken counts. */
  amount(kind: number): number {
    if (isEndless(this.#bed)) return 0
    if (this.#left?.version !== this.version) {
      const { first, last, bottom, top } = this.air.grid
      this.#left = { version: this.version, amounts: this.kinds.map(() => 0) }
      for (let column = first; column <= last; column++)
        for (const layer of this.layers(column, bottom, top)) this.#left.amounts[layer.kind] += layer.high - layer.low
    }
    return this.#left.amounts[kind]
  }
}
