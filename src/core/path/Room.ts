import { differingBounds } from '../geometry/differingBounds.js'
import { changedChunks, chunkOf, type Land } from '../land/land.js'
import { gapsIn, type Gap, type Obstacles } from './gaps.js'
import { STEP, TILE, TILE_STEPS, type Grid } from './Grid.js'

/** One tile's gaps by column. It is the same object for as long as they are the same. */
export interface RoomTile {
  readonly room: Room
  readonly x: number
  readonly y: number
  readonly columns: readonly (readonly Gap[])[]
  /** Land near it has changed since it was made. */
  isSuspect: boolean
}

const SKY: Gap = { column: NaN, top: -Infinity, bottom: Infinity, lean: 0, straight: 0 }

/** Where a traveller has room, in the grid's space. Tiles are worked out when they are first read. */
export class Room {
  readonly #tiles = new Map<number, RoomTile>()
  #last?: RoomTile

  constructor(
    readonly grid: Grid,
    private land: Land,
    readonly obstacles: Obstacles,
    /** Hears each tile that is read. */
    private readonly onRead?: (tile: RoomTile) => void,
  ) {}

  follow(land: Land): void {
    for (const key of changedChunks(this.land, land)) {
      const { radius, halfSpine, regionOf } = this.obstacles
      const bounds = differingBounds(regionOf(chunkOf(this.land, key)), regionOf(chunkOf(land, key)))
      if (!bounds) continue
      const near = this.grid.tilesAround(bounds, radius + halfSpine + 1)
      for (let y = near.minY; y <= near.maxY; y++) {
        for (let x = near.minX; x <= near.maxX; x++) {
          const tile = this.#tiles.get(this.grid.indexOf(x, y))
          if (tile) tile.isSuspect = true
        }
      }
    }
    this.land = land
  }

  /** `undefined` off the grid. */
  tile(x: number, y: number): RoomTile | undefined {
    let tile = this.#last
    if (tile?.x !== x || tile.y !== y || tile.isSuspect) tile = this.#last = this.#find(x, y)
    if (tile) this.onRead?.(tile)
    return tile
  }

  /** Above and below the grid there is room, and beside it none. */
  gapAt(column: number, y: number): Gap | undefined {
    const tileX = Math.floor(column / TILE_STEPS)
    const tile = this.tile(tileX, Math.floor(y / TILE))
    if (!tile) return tileX < this.grid.tiles.minX || tileX > this.grid.tiles.maxX ? undefined : SKY
    for (const gap of tile.columns[column - tileX * TILE_STEPS])
      if (y <= gap.bottom) return y >= gap.top ? gap : undefined
  }

  /** The gap at whose bottom a fall from here ends, if there is room here and the fall ends by `limit`. */
  floorBelow(column: number, y: number, limit = (this.grid.tiles.maxY + 1) * TILE): Gap | undefined {
    for (let at = Math.max(y, this.grid.tiles.minY * TILE); at <= limit; at = (Math.floor(at / TILE) + 1) * TILE) {
      const gap = this.gapAt(column, at)
      if (gap?.bottom !== Infinity) return gap
    }
  }

  /** How high a rise from here gets, on its way up to `limit`. */
  ceilingAbove(column: number, y: number, limit: number): number {
    for (let at = y; at >= limit; at = Math.floor(at / TILE) * TILE - 1e-6) {
      const top = this.gapAt(column, at)?.top ?? at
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
      if (!this.gapAt(column, low) || this.ceilingAbove(column, low, high) > high) return false
    }
    return true
  }

  #find(x: number, y: number): RoomTile | undefined {
    const index = this.grid.indexOf(x, y)
    let tile = this.#tiles.get(index)
    if (index < 0 || tile?.isSuspect === false) return tile
    const columns = gapsIn(this.land, this.grid.space, x, y, this.obstacles)
    if (tile?.columns.every((gaps, i) => sameGaps(gaps, columns[i]))) tile.isSuspect = false
    else this.#tiles.set(index, (tile = { room: this, x, y, columns, isSuspect: false }))
    return tile
  }
}

export function isCurrent(tile: RoomTile): boolean {
  return !tile.isSuspect || tile.room.tile(tile.x, tile.y) === tile
}

function sameGaps(a: readonly Gap[], b: readonly Gap[]): boolean {
  const fields = ['top', 'bottom', 'lean', 'straight'] as const
  return a.length === b.length && a.every((gap, i) => fields.every((field) => gap[field] === b[i][field]))
}
