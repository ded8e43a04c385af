import { differingBounds } from '../geometry/differingBounds.js'
import type { Bounds } from '../geometry/bounds.js'
import { changedChunks, chunkBounds, chunkOf, type Land } from '../land/land.js'
import { freeSpansIn, type FreeSpan, type Obstacles } from './freeSpans.js'
import { STEP, TILE, TILE_STEPS, type PathGrid } from './PathGrid.js'

/** One tile's spans by column. It is the same object for as long as they are the same. */
export interface FreeTile {
  readonly free: FreeSpace
  readonly x: number
  readonly y: number
  readonly columns: readonly (readonly FreeSpan[])[]
  /** Land near it has changed since it was made. */
  isSuspect: boolean
}

const SKY: FreeSpan = { column: NaN, top: -Infinity, bottom: Infinity, lean: 0, straight: 0 }

/** Where a traveller has room, in the grid's space. Tiles are worked out when they are first read. */
export class FreeSpace {
  readonly #tiles = new Map<number, FreeTile>()
  #last?: FreeTile

  constructor(
    readonly grid: PathGrid,
    private land: Land,
    readonly obstacles: Obstacles,
    /** Hears each tile that is read. */
    private readonly onRead?: (tile: FreeTile) => void,
  ) {}

  follow(land: Land): void {
    const { regionOf } = this.obstacles
    for (const key of changedChunks(this.land, land)) {
      if (this.#knownNear(chunkBounds(land, key)).length === 0) continue
      const bounds = differingBounds(regionOf(chunkOf(this.land, key)), regionOf(chunkOf(land, key)))
      for (const tile of bounds ? this.#knownNear(bounds) : []) tile.isSuspect = true
    }
    this.land = land
  }

  /** How many tiles it has worked out. */
  get size(): number {
    return this.#tiles.size
  }

  /** `undefined` off the grid. */
  tile(x: number, y: number): FreeTile | undefined {
    let tile = this.#last
    if (tile?.x !== x || tile.y !== y || tile.isSuspect) tile = this.#last = this.#find(x, y)
    if (tile) this.onRead?.(tile)
    return tile
  }

  /** Above and below the grid there is room, and beside it none. */
  spanAt(column: number, y: number): FreeSpan | undefined {
    const tileX = Math.floor(column / TILE_STEPS)
    const tile = this.tile(tileX, Math.floor(y / TILE))
    if (!tile) return tileX < this.grid.tiles.minX || tileX > this.grid.tiles.maxX ? undefined : SKY
    for (const span of tile.columns[column - tileX * TILE_STEPS])
      if (y <= span.bottom) return y >= span.top ? span : undefined
  }

  /** The span at whose bottom a fall from here ends, if there is room here and the fall ends by `limit`. */
  floorBelow(column: number, y: number, limit = y + this.grid.horizon): FreeSpan | undefined {
    const last = Math.min(limit, (this.grid.tiles.maxY + 1) * TILE)
    for (let at = Math.max(y, this.grid.tiles.minY * TILE); at <= last; at = (Math.floor(at / TILE) + 1) * TILE) {
      const span = this.spanAt(column, at)
      if (span?.bottom !== Infinity) return span
    }
  }

  /** How high a rise from here gets, on its way up to `limit`. */
  ceilingAbove(column: number, y: number, limit: number): number {
    for (let at = y; at >= limit; at = Math.floor(at / TILE) * TILE - 1e-6) {
      const top = this.spanAt(column, at)?.top ?? at
      if (top > -Infinity) return Math.max(top, limit)
    }
    return limit
  }

  /** Whether a straight line has room in the columns on both sides of it. */
  isClear(ax: number, ay: number, bx: number, by: number): boolean {
    if (ax > bx) return this.isClear(bx, by, ax, ay)
    const slope = (by - ay) / (bx - ax)
    for (let column = Math.floor(ax / STEP); column <= Math.ceil(bx / STEP); column++) {
      const x = column * STEP
      const first = x - STEP <= ax ? ay : ay + (x - STEP - ax) * slope
      const second = x + STEP >= bx ? by : ay + (x + STEP - ax) * slope
      const low = Math.max(first, second)
      const high = Math.min(first, second)
      if (!this.spanAt(column, low) || this.ceilingAbove(column, low, high) > high) return false
    }
    return true
  }

  /** The tiles that land within `bounds`, in clip units, bears on. */
  #knownNear(bounds: Bounds): FreeTile[] {
    const { minX, minY, maxX, maxY } = this.grid.tilesAround(
      bounds,
      this.obstacles.radius + this.obstacles.halfSpine + 1,
    )
    const known: FreeTile[] = []
    for (let y = minY; y <= maxY; y++) {
      for (let x = minX; x <= maxX; x++) {
        const tile = this.#tiles.get(this.grid.indexOf(x, y))
        if (tile) known.push(tile)
      }
    }
    return known
  }

  #find(x: number, y: number): FreeTile | undefined {
    const index = this.grid.indexOf(x, y)
    let tile = this.#tiles.get(index)
    if (index < 0 || tile?.isSuspect === false) return tile
    const columns = freeSpansIn(this.land, this.grid.space, x, y, this.obstacles)
    if (tile?.columns.every((spans, i) => sameSpans(spans, columns[i]))) tile.isSuspect = false
    else this.#tiles.set(index, (tile = { free: this, x, y, columns, isSuspect: false }))
    return tile
  }
}

export function isCurrent(tile: FreeTile): boolean {
  return !tile.isSuspect || tile.free.tile(tile.x, tile.y) === tile
}

function sameSpans(a: readonly FreeSpan[], b: readonly FreeSpan[]): boolean {
  const fields = ['top', 'bottom', 'lean', 'straight'] as const
  return a.length === b.length && a.every((span, i) => fields.every((field) => span[field] === b[i][field]))
}
