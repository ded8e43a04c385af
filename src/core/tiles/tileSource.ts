import { mergeAbutting } from '../geometry/abutting.js'
import { sharedBounds, type Bounds } from '../geometry/bounds.js'
import { rectangleRing, type Region, type Ring } from '../geometry/ring.js'
import { pristineChunk } from '../land/chunk.js'
import { fitToChunk } from '../land/fit.js'
import { partInChunk } from '../land/fromRings.js'
import type { ChunkSource } from '../land/source.js'
import type { TileKind } from './legend.js'

/** `kindAt` gives `null` for air. A tile's size is in clip units. */
export function tileSource(
  kindAt: (column: number, row: number) => TileKind | null,
  [width, height]: readonly [number, number],
): ChunkSource {
  return (bounds) => {
    const [land, uncut] = [[] as Ring[], [] as Ring[]]
    const labels = new Map<number, Ring[]>()
    let hasCaves = false

    function add(kind: TileKind, run: Bounds): void {
      const square = rectangleRing(sharedBounds(run, bounds))
      const own = kind.land === 'full' ? [square] : placed(kind.land, run, bounds)
      land.push(...own)
      uncut.push(...(kind.isCave ? [square] : own))
      hasCaves ||= kind.isCave
      if (kind.material > 0 && !labels.get(kind.material)?.push(square)) labels.set(kind.material, [square])
    }

    const [first, end] = [Math.floor(bounds.minX / width), Math.ceil(bounds.maxX / width)]
    for (let row = Math.floor(bounds.minY / height); row * height < bounds.maxY; row++) {
      const kinds = Array.from({ length: end - first }, (_, i) => kindAt(first + i, row))
      for (let from = 0, to = 1; from < kinds.length; from = to++) {
        const kind = kinds[from]
        while (kind?.land === 'full' && kinds[to] === kind) to++
        const [minX, maxX] = [(first + from) * width, (first + to) * width]
        if (kind) add(kind, { minX, maxX, minY: row * height, maxY: (row + 1) * height })
      }
    }
    const layers = Array.from(labels, ([label, rings]) => ({ label, region: mergeAbutting(rings) }))
    const chunkOf = (rings: Ring[]) => pristineChunk(fitToChunk(mergeAbutting(rings), bounds), layers)
    return { chunk: chunkOf(land), uncut: hasCaves ? chunkOf(uncut) : undefined }
  }
}

/** The part of a tile's shape that lies in a chunk. */
function placed(shape: Region, tile: Bounds, chunk: Bounds): Region {
  const region = shape.map((ring) => ring.map((value, i) => value + (i & 1 ? tile.minY : tile.minX)))
  const isWithin =
    tile.minX >= chunk.minX && tile.maxX <= chunk.maxX && tile.minY >= chunk.minY && tile.maxY <= chunk.maxY
  return isWithin || region.length === 0 ? region : partInChunk(region, chunk)
}
