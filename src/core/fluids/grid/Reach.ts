import type { Bounds } from '../../geometry/bounds.js'
import { columnOf, keyOf, keysIn, rowOf, type ChunkKey } from '../../land/chunkKey.js'
import { HORIZON } from '../../limits.js'
import { CHUNK_UNITS, UNITS } from '../../units.js'

/** The side of a square, in clip units, and how many squares around a marked one are within reach. */
const SIDE = (HORIZON / 4) * UNITS
const AROUND = 3

/** Where fluid may go on an endless map: the squares near those in which something was done. The rest is a wall to it. */
export class Reach {
  /** Squares have keys as chunks do. */
  readonly marks = new Set<ChunkKey>()
  readonly #squares = new Set<ChunkKey>()

  holdsChunk(column: number, row: number): boolean {
    return this.#squares.has(keyOf(squareOf(column * CHUNK_UNITS), squareOf(row * CHUNK_UNITS)))
  }

  /** Takes bounds in clip units, and returns those of the squares that have come within reach. */
  markAll({ minX, minY, maxX, maxY }: Bounds): Bounds[] {
    const squares = { minX: squareOf(minX), minY: squareOf(minY), maxX: squareOf(maxX), maxY: squareOf(maxY) }
    return keysIn(squares).flatMap((key) => this.mark(key))
  }

  mark(key: ChunkKey): Bounds[] {
    if (this.marks.has(key)) return []
    this.marks.add(key)
    const [x, y] = [columnOf(key), rowOf(key)]
    return keysIn({ minX: x - AROUND, minY: y - AROUND, maxX: x + AROUND, maxY: y + AROUND })
      .filter((square) => !this.#squares.has(square) && this.#squares.add(square))
      .map((square) => {
        const [minX, minY] = [columnOf(square) * SIDE, rowOf(square) * SIDE]
        return { minX, minY, maxX: minX + SIDE, maxY: minY + SIDE }
      })
  }
}

function squareOf(units: number): number {
  return Math.floor(units / SIDE)
}
