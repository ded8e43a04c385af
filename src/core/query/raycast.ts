import { meanScale, transformPoint, transformVector } from '../geometry/affine.js'
import { clamp, inward, length, type Point } from '../geometry/point.js'
import { sideOf } from '../land/borders.js'
import { keyOf, type ChunkKey } from '../land/chunkKey.js'
import { chunkAt, chunkBounds, chunkOf, chunkRange, hasRoomFor, solidAt, type Land } from '../land/land.js'
import { materialIn, materialUnder } from '../land/layers.js'
import { checkCount } from '../limits.js'
import { CHUNK_UNITS, INVISIBLE, ROUNDING } from '../units.js'
import { buriedAt, edgeNormal, materialAt, unit, type Hit, type View } from './hit.js'

/** In clip units: far more than the error of a hit's point, and far less than any land. */
const NUDGE = 1e-3

/** More than lie across any map that has an end. */
const MAX_CHUNKS = 4096

interface RayCrossing {
  distance: number
  /** The distance by which crossings are compared. */
  rank: number
  key: ChunkKey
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
  const { distance, key, edgeX, edgeY } = crossing
  const below = inward(from.x + step.x * distance, from.y + step.y * distance, edgeX, edgeY, INVISIBLE)
  const material = solidAt(land, below.x, below.y)
    ? materialIn(chunkAt(land, below.x, below.y), below.x, below.y)
    : materialUnder(chunkOf(land, key), chunkBounds(land, key), below.x, below.y)
  return {
    point: { x: origin.x + heading.x * distance, y: origin.y + heading.y * distance },
    normal: edgeNormal(space, edgeX, edgeY),
    distance,
    material: rules.materials[material].name,
  }
}

/** Visits the chunks along a ray in order, until nothing further on can be nearer. */
function march(land: Land, from: Point, step: Point, maxDistance: number): RayCrossing | null {
  const { x, y } = from
  const { minX, minY, maxX, maxY } = chunkRange(land)
  let distance = Math.max(0, entry(x, step.x, minX, maxX), entry(y, step.y, minY, maxY))
  let column = clamp(Math.floor((x + step.x * distance) / CHUNK_UNITS), minX, maxX)
  let row = clamp(Math.floor((y + step.y * distance) / CHUNK_UNITS), minY, maxY)
  let best: RayCrossing | null = null
  for (let count = 1; distance < Infinity && distance <= (best?.rank ?? maxDistance); count++) {
    if (!hasRoomFor(land, column, row)) break
    checkCount('chunks of air along one ray', count, MAX_CHUNKS, 'Give it a shorter maxDistance.')
    const key = keyOf(column, row)
    if (chunkOf(land, key).land.length > 0) best = crossChunk(land, key, from, step, best)
    const acrossX = step.x === 0 ? Infinity : ((column + (step.x > 0 ? 1 : 0)) * CHUNK_UNITS - x) / step.x
    const acrossY = step.y === 0 ? Infinity : ((row + (step.y > 0 ? 1 : 0)) * CHUNK_UNITS - y) / step.y
    distance = Math.min(acrossX, acrossY)
    if (acrossX < acrossY) column += Math.sign(step.x)
    else row += Math.sign(step.y)
  }
  return best
}

/** How far a ray goes before it is within some columns, or rows. */
function entry(from: number, step: number, first: number, last: number): number {
  const [low, high] = [first * CHUNK_UNITS, (last + 1) * CHUNK_UNITS]
  if (from < low) return step > 0 ? (low - from) / step : Infinity
  if (from > high) return step < 0 ? (high - from) / step : Infinity
  return 0
}

function crossChunk(
  land: Land,
  key: ChunkKey,
  from: Point,
  step: Point,
  nearest: RayCrossing | null,
): RayCrossing | null {
  const { x: stepX, y: stepY } = step
  const offset = stepX * from.y - stepY * from.x
  let best = nearest
  for (const ring of chunkOf(land, key).land) {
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
      const border = sideOf(chunkBounds(land, key), ring[h], ring[h + 1], ring[i], ring[i + 1]) >= 0
      const rank = distance + (border ? (2 * ROUNDING) / length(stepX, stepY) : 0)
      if (!best || rank < best.rank) best = { distance: distance + 0, rank, key, edgeX, edgeY }
    }
  }
  return best
}
