import { transformAll, type Affine } from '../../core/geometry/affine.js'
import { evenOdd } from '../../core/geometry/clip.js'
import { rectangleRing, regionArea, regionBounds, type Ring } from '../../core/geometry/ring.js'
import { checkCount } from '../../core/limits.js'
import { UNITS } from '../../core/units.js'
import { MAX_REACH } from '../limits.js'
import type { Filling } from '../MaterialKey.js'
import type { Motif, MotifLand } from './Motif.js'

export function boxRing(width: number, height: number): Ring {
  return rectangleRing({ minX: 0, minY: 0, maxX: width, maxY: height })
}

/** The land in even-odd rings, which `matrix` takes to map pixels. Air, and what has no area, give none. */
export function motifLand(rings: readonly Ring[], matrix: Affine, material: Filling): MotifLand[] {
  if (material === null) return []
  const inUnits = rings.map((ring) => transformAll(matrix, ring).map((value) => Math.round(value * UNITS)))
  const { minX, minY, maxX, maxY } = regionBounds(inUnits)
  const reach = Math.max(-minX, -minY, maxX, maxY) / UNITS
  checkCount("pixels from an object's or a tile's position to its far end", reach, MAX_REACH, 'Make it smaller.')
  const region = evenOdd(inUnits)
  if (region.length === 0) return []
  const bounds = regionBounds(region)
  return [{ region, bounds, material, isBox: regionArea(region) === regionArea([rectangleRing(bounds)]) }]
}

/** Marks a motif as part of `grid` if it keeps to a cell of this size, in map pixels. */
export function inGrid(motif: Motif, grid: object, width: number, height: number): Motif {
  if (motif.land.length !== 1) return motif
  const { minX, minY, maxX, maxY } = motif.land[0].bounds
  return minX >= 0 && minY >= 0 && maxX <= width * UNITS && maxY <= height * UNITS ? { ...motif, grid } : motif
}
