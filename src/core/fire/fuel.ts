// Fire sees the land as square cells. A cell has fuel if any land in it burns, so that a thin rope does too.
import { CellMask } from '../geometry/CellMask.js'
import type { Bounds } from '../geometry/bounds.js'
import type { Region } from '../geometry/ring.js'
import type { Chunk } from '../land/chunk.js'
import { columnOf, keyOf, rowOf, type ChunkKey } from '../land/chunkKey.js'
import { partOf } from '../land/layers.js'
import { memoize } from '../memoize.js'
import type { NamedMaterial, Rules } from '../rules.js'
import { CHUNK_UNITS, UNITS } from '../units.js'

/** The side of a cell in clip units, and that of a chunk in cells. */
export const CELL = 2 * UNITS
export const SIDE = CHUNK_UNITS / CELL

/** What a cell holds. Any other value is its material's index and 1. */
export const NO_LAND = 0
export const INERT = 255

export const isFuel = (cell: number) => cell !== NO_LAND && cell !== INERT

export const burns = ({ burnSpeed, indestructible }: NamedMaterial) => burnSpeed !== undefined && !indestructible

export const keyAt = (x: number, y: number) => keyOf(x >> 6, y >> 6)

/** The place of a cell in its chunk's arrays. */
export const indexAt = (x: number, y: number) => ((y & 63) << 6) | (x & 63)

export function cellsOf(key: ChunkKey): Bounds {
  const [minX, minY] = [columnOf(key) * SIDE, rowOf(key) * SIDE]
  return { minX, minY, maxX: minX + SIDE, maxY: minY + SIDE }
}

/** The materials that burn and may be in a chunk. */
export function fuelsIn({ land, materials }: Chunk, rules: Rules): number[] {
  const present = land.length === 0 ? [] : new Set([0, ...materials.map(({ label }) => label)])
  return [...present].filter((material) => burns(rules.materials[material]))
}

/** The cells of a chunk, row by row. */
export const fuelOf = /* @__PURE__ */ memoize((chunk: Chunk, rules: Rules, key: ChunkKey) => {
  const cells = new Uint8Array(SIDE * SIDE)
  const cover = (region: Region, value: number) => {
    const { values } = new CellMask(region, CELL, cellsOf(key))
    for (let i = 0; i < values.length; i++) if (values[i]) cells[i] = value
  }
  const fuels = fuelsIn(chunk, rules)
  if (chunk.materials.length === 0) cover(chunk.land, fuels.length > 0 ? 1 : INERT)
  else {
    cover(chunk.land, INERT)
    for (const fuel of fuels)
      cover(
        partOf(chunk.land, chunk.materials, (material) => material === fuel),
        fuel + 1,
      )
  }
  return cells
})
