import { sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import { rectangleRing, vertexCount, type Region } from '../../core/geometry/ring.js'
import { keyOf, type ChunkKey } from '../../core/land/chunkKey.js'
import { partInChunk } from '../../core/land/fromRings.js'
import { checkCount } from '../../core/limits.js'
import { CHUNK_UNITS, UNITS } from '../../core/units.js'
import { MAX_OVERLAPS, MAX_PILED_VERTICES } from '../limits.js'
import type { MotifLand, PlacedMotif } from './Motif.js'

/** A motif's land on the map, in clip units. A box may have been stretched over its neighbours to the right. */
interface PiledLand extends Bounds {
  land: MotifLand
}

interface PiledSheet {
  grid: object | undefined
  parts: PiledLand[]
}

/** Regions within one chunk that overlap nowhere. */
export type LandSheet = { material: number; region: Region }[]

/** The land of a level's motifs, sorted into chunks, with what came later on top. */
export class LandPile {
  readonly #map: Bounds
  readonly #chunks = new Map<ChunkKey, PiledSheet[]>()
  #vertices = 0

  /** In map pixels. */
  constructor(width: number, height: number) {
    this.#map = { minX: 0, minY: 0, maxX: width * UNITS, maxY: height * UNITS }
  }

  add({ motif, x, y }: PlacedMotif): void {
    const [left, top] = [Math.round(x * UNITS), Math.round(y * UNITS)]
    for (const land of motif.land) {
      const { minX, minY, maxX, maxY } = land.bounds
      const part = { land, minX: minX + left, minY: minY + top, maxX: maxX + left, maxY: maxY + top }
      const on = sharedBounds(part, this.#map)
      if (on.minX >= on.maxX || on.minY >= on.maxY) continue
      for (let row = Math.floor(on.minY / CHUNK_UNITS); row * CHUNK_UNITS < on.maxY; row++) {
        for (let column = Math.floor(on.minX / CHUNK_UNITS); column * CHUNK_UNITS < on.maxX; column++)
          this.#addTo(keyOf(column, row), part, motif.grid)
      }
    }
  }

  /** What lies in the chunk with these bounds, from the bottom up. */
  sheetsIn(bounds: Bounds): LandSheet[] {
    const sheets = this.#chunks.get(keyOf(bounds.minX / CHUNK_UNITS, bounds.minY / CHUNK_UNITS)) ?? []
    return sheets.map(({ parts }) => parts.map((part) => ({ material: part.land.material, region: cut(part, bounds) })))
  }

  #addTo(key: ChunkKey, part: PiledLand, grid: object | undefined): void {
    let sheets = this.#chunks.get(key)
    if (!sheets) this.#chunks.set(key, (sheets = []))
    if (!grid || sheets.at(-1)?.grid !== grid) sheets.push({ grid, parts: [] })
    const { parts } = sheets[sheets.length - 1]
    const last = parts.at(-1)
    if (last && continues(last, part)) return void (last.maxX = part.maxX)
    parts.push({ ...part })
    this.#vertices += vertexCount(part.land.region)
    checkCount('shapes that overlap in one 128 px chunk', sheets.length, MAX_OVERLAPS, 'Remove those that are covered.')
    checkCount(
      "vertices in the level's shapes",
      this.#vertices,
      MAX_PILED_VERTICES,
      'Give tiles plain collision shapes.',
    )
  }
}

function continues(a: PiledLand, b: PiledLand): boolean {
  const isAlike = a.land.isBox && b.land.isBox && a.land.material === b.land.material
  return isAlike && a.maxX === b.minX && a.minY === b.minY && a.maxY === b.maxY
}

function cut(part: PiledLand, chunk: Bounds): Region {
  const { isBox, region, bounds } = part.land
  if (isBox) return [rectangleRing(sharedBounds(part, chunk))]
  const [left, top] = [part.minX - bounds.minX, part.minY - bounds.minY]
  const moved = region.map((ring) => ring.map((value, i) => value + (i & 1 ? top : left)))
  const isWithin =
    part.minX >= chunk.minX && part.maxX <= chunk.maxX && part.minY >= chunk.minY && part.maxY <= chunk.maxY
  return isWithin ? moved : partInChunk(moved, chunk)
}
