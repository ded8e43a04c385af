import type { Bounds } from '../geometry/bounds.js'

/**
 * A chunk's column and row as one number, which is the same in every land of a map. In rising order, keys go row by row.
 * Either may be negative, and as far from 0 as `REACH`.
 */
export type ChunkKey = number

/** In chunks. It is half as far again as the 2²² px that an endless map promises, and clip units fit 32 bits there. */
export const REACH = 3 * 2 ** 14

const ROW = 2 ** 17

export function keyOf(column: number, row: number): ChunkKey {
  return row * ROW + column
}

export function rowOf(key: ChunkKey): number {
  return Math.floor(key / ROW + 0.5)
}

export function columnOf(key: ChunkKey): number {
  return key - rowOf(key) * ROW
}

/** Of the columns and rows in a range, both ends included, in rising order. */
export function keysIn({ minX, minY, maxX, maxY }: Bounds): ChunkKey[] {
  const keys: ChunkKey[] = []
  for (let row = minY; row <= maxY; row++)
    for (let column = minX; column <= maxX; column++) keys.push(keyOf(column, row))
  return keys
}
