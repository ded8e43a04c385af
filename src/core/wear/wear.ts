// Damage is kept for each map pixel, so its room follows the area and not the number of hits.
import { CellMask, cellsIn } from '../geometry/CellMask.js'
import { sharedBounds, type Bounds } from '../geometry/bounds.js'
import { wrapped } from '../geometry/point.js'
import type { Region } from '../geometry/ring.js'
import type { Chunk, Wear } from '../land/chunk.js'
import type { NamedMaterial } from '../rules.js'
import { CHUNK_PIXELS, UNITS } from '../units.js'

/** A damage of 1, as it is stored. Damage is rounded up and health down, so sixty sixtieths make a whole. */
const ONE = 2 ** 16

export const storedDamage = (damage: number) => Math.ceil(damage * ONE)
export const storedHealth = ({ health = 0 }: NamedMaterial) => Math.floor(health * ONE)

export const NO_RUNS: readonly number[] = []

/** The row that is being rewritten. */
const pixels = /* @__PURE__ */ new Uint32Array(CHUNK_PIXELS)

/** The damage that a material has taken at a pixel of the map, which must be in the chunk. */
export function damageAt({ wear }: Chunk, material: number, x: number, y: number): number {
  const runs = wear.find((layer) => layer.material === material)?.rows[wrapped(y, CHUNK_PIXELS)] ?? NO_RUNS
  let damage = 0
  for (let i = 0; i < runs.length && runs[i] <= wrapped(x, CHUNK_PIXELS); i += 2) damage = runs[i + 1]
  return damage
}

/** A material's wear with other damage at some pixels of the map, which must be in its chunk. It is the same object for no change. */
export function rewritten(wear: Wear, area: Bounds, change: (damage: number, x: number, y: number) => number): Wear {
  const left = area.minX - wrapped(area.minX, CHUNK_PIXELS)
  let rows: (readonly number[])[] | undefined
  for (let y = area.minY; y < area.maxY; y++) {
    const old = wear.rows[wrapped(y, CHUNK_PIXELS)]
    pixels.fill(0)
    for (let i = 0; i < old.length; i += 2) pixels.fill(old[i + 1], old[i], old[i + 2])
    let isSame = true
    for (let x = area.minX; x < area.maxX; x++) {
      const damage = change(pixels[x - left], x, y)
      isSame &&= damage === pixels[x - left]
      pixels[x - left] = damage
    }
    if (isSame) continue
    const runs: number[] = []
    for (let x = 0, last = 0; x < CHUNK_PIXELS; x++) if (pixels[x] !== last) runs.push(x, (last = pixels[x]))
    ;(rows ??= wear.rows.slice())[wrapped(y, CHUNK_PIXELS)] = runs
  }
  return rows ? { material: wear.material, rows } : wear
}

export function unworn(material: number): Wear {
  return { material, rows: new Array<readonly number[]>(CHUNK_PIXELS).fill(NO_RUNS) }
}

/** The very same chunk if these are its own layers. */
export function withWear(chunk: Chunk, layers: readonly Wear[]): Chunk {
  const wear = layers.filter(({ rows }) => rows.some((runs) => runs.length > 0)).sort((a, b) => a.material - b.material)
  const isSame = wear.length === chunk.wear.length && wear.every((layer, i) => layer === chunk.wear[i])
  return isSame || chunk.land.length === 0 ? chunk : { ...chunk, wear }
}

/** Undoes the damage within `area` of the chunk in `bounds`: either where a region touches, or where it does not. */
export function mended(chunk: Chunk, bounds: Bounds, area: Bounds, region: Region, where: 'inside' | 'outside'): Chunk {
  const cells = cellsIn(sharedBounds(area, bounds), UNITS)
  if (chunk.wear.length === 0 || cells.minX >= cells.maxX || cells.minY >= cells.maxY) return chunk
  const mask = new CellMask(region, UNITS, cells)
  const kept = (damage: number, x: number, y: number) => (mask.at(x, y) > 0 === (where === 'inside') ? 0 : damage)
  return withWear(
    chunk,
    chunk.wear.map((layer) => rewritten(layer, cells, kept)),
  )
}
