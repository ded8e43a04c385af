import { meanScale, transformPoint, transformVector } from '../geometry/affine.js'
import { inward, length, type Point } from '../geometry/point.js'
import { sideOf } from '../land/borders.js'
import { chunkAt, chunkBounds, solidAt, type Land } from '../land/land.js'
import { materialIn, materialUnder } from '../land/layers.js'
import { CHUNK_UNITS, INVISIBLE, ROUNDING } from '../units.js'
import { buriedAt, edgeNormal, materialAt, unit, type Hit, type View } from './hit.js'

/** In clip units: far more than the error of a hit's point, and far less than any land. */
const NUDGE = 1e-3

interface Crossing {
  distance: number
  /** The distance by which crossings are compared. */
  rank: number
  index: number
  edgeX: number
  edgeY: number
}

export function raycast(view: View, origin: Point, direction: Point, maxDistance: number): Hit | null {
  const { land, rules, space } = view
  const heading = unit(direction.x, direction.y)
  // A ray that starts on the surface, such as a bounce, is buried only if it heads into the land.
  const nudge = NUDGE * meanScale(space.fromUnits)
  const buried = buriedAt(view, origin, heading)
  if (buried && materialAt(view, { x: origin.x + heading.x * nudge, y: origin.y + heading.y * nudge })) return buried

  const from = transformPoint(space.toUnits, origin.x, origin.y)
  const step = transformVector(space.toUnits, heading.x, heading.y)
  const crossing = march(land, from, step, maxDistance)
  if (!crossing || crossing.distance > maxDistance) return null
  const { distance, index, edgeX, edgeY } = crossing
  const below = inward(from.x + step.x * distance, from.y + step.y * distance, edgeX, edgeY, INVISIBLE)
  const material = solidAt(land, below.x, below.y)
    ? materialIn(chunkAt(land, below.x, below.y), below.x, below.y)
    : materialUnder(land.chunks[index], chunkBounds(land, index), below.x, below.y)
  return {
    point: { x: origin.x + heading.x * distance, y: origin.y + heading.y * distance },
    normal: edgeNormal(space, edgeX, edgeY),
    distance,
    material: rules.materials[material].name,
  }
}

/** Visits the chunks along a ray in order, until nothing further on can be nearer. */
function march(land: Land, from: Point, step: Point, maxDistance: number): Crossing | null {
  const [x, y] = [from.x - land.left * CHUNK_UNITS, from.y - land.top * CHUNK_UNITS]
  let distance = Math.max(0, entry(x, step.x, land.columns * CHUNK_UNITS), entry(y, step.y, land.rows * CHUNK_UNITS))
  const cell = (at: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(at / CHUNK_UNITS)))
  let column = cell(x + step.x * distance, land.columns)
  let row = cell(y + step.y * distance, land.rows)
  let best: Crossing | null = null
  while (distance < Infinity && distance <= (best?.rank ?? maxDistance)) {
    if (column < 0 || row < 0 || column >= land.columns || row >= land.rows) break
    const index = row * land.columns + column
    if (land.chunks[index].land.length > 0) best = crossChunk(land, index, from, step, best)
    const acrossX = step.x === 0 ? Infinity : ((column + (step.x > 0 ? 1 : 0)) * CHUNK_UNITS - x) / step.x
    const acrossY = step.y === 0 ? Infinity : ((row + (step.y > 0 ? 1 : 0)) * CHUNK_UNITS - y) / step.y
    distance = Math.min(acrossX, acrossY)
    if (acrossX < acrossY) column += Math.sign(step.x)
    else row += Math.sign(step.y)
  }
  return best
}

/** How far a ray goes before it is within 0 to `size` on one axis. */
function entry(from: number, step: number, size: number): number {
  if (from < 0) return step > 0 ? -from / step : Infinity
  if (from > size) return step < 0 ? (size - from) / step : Infinity
  return 0
}

function crossChunk(land: Land, index: number, from: Point, step: Point, nearest: Crossing | null): Crossing | null {
  const { x: stepX, y: stepY } = step
  const offset = stepX * from.y - stepY * from.x
  let best = nearest
  for (const ring of land.chunks[index].land) {
    let before = stepX * ring[ring.length - 1] - stepY * ring[ring.length - 2] - offset
    for (let i = 0, h = ring.length - 2; i < ring.length; h = i, i += 2) {
      const start = before
      const end = (before = stepX * ring[i + 1] - stepY * ring[i] - offset)
      // Only an edge that the ray enters the land by.
      if (start < 0 || end > 0 || start === end) continue
      const edgeX = ring[i] - ring[h]
      const edgeY = ring[i + 1] - ring[h + 1]
      const distance = ((ring[h] - from.x) * edgeY - (ring[h + 1] - from.y) * edgeX) / (end - start)
      if (distance < 0) continue
      // A ray from the air meets a seam only where the surface crosses it, and then the surface is the hit.
      const border = sideOf(chunkBounds(land, index), ring[h], ring[h + 1], ring[i], ring[i + 1]) >= 0
      const rank = distance + (border ? (2 * ROUNDING) / length(stepX, stepY) : 0)
      if (!best || rank < best.rank) best = { distance: distance + 0, rank, index, edgeX, edgeY }
    }
  }
  return best
}
