// Sorts fluid into the squares that it is drawn in.
import type { Contents, Drop } from '../../core/fluids/Contents.js'
import { PIXEL, type ColumnGrid } from '../../core/fluids/grid/ColumnGrid.js'
import type { Pool } from '../../core/fluids/grid/Shaft.js'
import type { Span } from '../../core/fluids/grid/spans.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import { keyOf } from '../../core/land/chunkKey.js'
import { MAX_KINDS } from '../../core/limits.js'
import { scramble } from '../../core/random.js'
import { pixelsOf } from '../images/tiling.js'

/** The cells that a square repeats from its neighbours, so that smoothing shows no seam. */
export const GUTTER = 4

/** What one square has of one kind. */
export interface Patch {
  kind: number
  /** Its first column and row of cells. Rows count down from the map's row 0. */
  column: number
  row: number
  pools: Pool[]
  drops: Drop[]
  /** The same for as long as it looks the same. */
  signature: number
}

/** A square's side in cells. It is near 256 map pixels. */
export function cellsAcross({ cellSize }: ColumnGrid): number {
  return Math.floor(256 / cellSize)
}

/** In map pixels. */
export function squareOf(grid: ColumnGrid, { column, row }: Pick<Patch, 'column' | 'row'>): Bounds {
  const [minX, minY, side] = [column, row, cellsAcross(grid)].map((cells) => cells * grid.cellSize)
  const { maxX, maxY } = pixelsOf(grid.map)
  return { minX, minY, maxX: Math.min(maxX, minX + side), maxY: Math.min(maxY, minY + side) }
}

/** Those of all that can show in a square. */
export function heightsOf(grid: ColumnGrid, { row }: Pick<Patch, 'row'>): Span {
  return [
    grid.height - (row + cellsAcross(grid) + 2 * GUTTER) * grid.cell,
    grid.height - (row - 2 * GUTTER) * grid.cell,
  ]
}

/** The numbers of the first squares and of the last that reach into bounds in map pixels. */
export function squaresIn(grid: ColumnGrid, { minX, minY, maxX, maxY }: Bounds): Bounds {
  const side = cellsAcross(grid) * grid.cellSize
  const [first, last] = [(value: number) => Math.floor(value / side), (value: number) => Math.ceil(value / side) - 1]
  return { minX: first(minX), minY: first(minY), maxX: last(maxX), maxY: last(maxY) }
}

/** One number for a square, by its own numbers, and a kind. */
export function patchKey(x: number, y: number, kind: number): number {
  return keyOf(x, y) * MAX_KINDS + kind
}

/** By a key that stands for the square and the kind. */
export function patchesOf({ grid, wet, drops }: Contents): Map<number, Patch> {
  const patches = new Map<number, Patch>()
  const cells = cellsAcross(grid)
  const all = squaresIn(grid, pixelsOf(grid.map))
  const rowOf = (height: number) => (grid.height - height) / grid.cell

  function add(kind: number, column: number, top: number, bottom: number, hash: number, item: Pool | Drop) {
    const margin = GUTTER + 3 + ('shaft' in item ? 0 : (Math.abs(item.vx) + Math.abs(item.vy)) / grid.cell)
    const first = (cell: number, least: number) => Math.max(least, Math.floor((cell - margin) / cells))
    for (let y = first(rowOf(top), all.minY); y <= all.maxY && y * cells <= rowOf(bottom) + margin; y++) {
      for (let x = first(column, all.minX); x <= all.maxX && x * cells <= column + margin; x++) {
        const key = patchKey(x, y, kind)
        let patch = patches.get(key)
        if (!patch)
          patches.set(key, (patch = { kind, column: x * cells, row: y * cells, pools: [], drops: [], signature: 0 }))
        if ('shaft' in item) patch.pools.push(item)
        else patch.drops.push(item)
        patch.signature = (patch.signature + hash) | 0
      }
    }
  }

  const mix = (hash: number, value: number) => scramble(hash + Math.round(value / (PIXEL / 16)))
  for (const { pools, column } of wet) {
    for (const pool of pools) {
      pool.amounts.forEach((amount, kind) => {
        if (amount === 0) return
        const bottom = pool.bottom(kind)
        const hash = mix(mix(mix(mix(scramble(column), bottom), amount), pool.pressure / 32), pool.flows[kind] / 8)
        add(kind, column, bottom + amount, bottom, hash, pool)
      })
    }
  }
  for (const drop of drops) {
    add(drop.kind, drop.x / grid.cell, drop.y + drop.amount, drop.y, mix(mix(0, drop.x), drop.y), drop)
  }
  return patches
}
