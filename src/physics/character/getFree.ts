// Rapier's walls are hollow, and its controller never pushes back. So the model keeps a character out of the land.
import { clamp, length, nearestFraction, type Point } from '../../core/geometry/point.js'
import { fromUpright, toUpright } from '../../core/geometry/upright.js'
import { WallKind } from '../../core/land/walls.js'
import { materialAt, unit, type View } from '../../core/query/hit.js'
import { forEachWallNear } from '../../core/query/nearbyWalls.js'
import { raycast } from '../../core/query/raycast.js'
import { pixelSize } from '../../core/space.js'
import { wayOut } from '../bodies/lift.js'
import type { Hull } from './hull.js'

/** What a character must not be in. */
export interface Solids {
  lands: readonly View[]
  /** Debris gives way by itself, unless the character is deep in it. */
  pieces: readonly View[]
}

/** The nearest free place to `at`, which the character has just moved to. It never leads down through a floor. */
export function getFree(at: Point, hull: Hull, solids: Solids): Point {
  const { radius, skin, center, up } = hull
  const { lands, pieces } = solids
  const isInDebris = (place: Point) => deepest(pieces, place, hull).depth > radius / 2
  let eased = at
  for (let tries = 0; tries < 4 && !isInDebris(eased); tries++) {
    const { depth, normal } = deepest(lands, eased, hull)
    if (depth <= 0) return eased
    if (depth > radius / 2) break
    eased = { x: eased.x + normal.x * (depth + skin), y: eased.y + normal.y * (depth + skin) }
  }
  const [inLand, inDebris] = [deepest(lands, at, hull).depth, isInDebris(at)]
  // In a gap that is only just too small, it stays.
  if (inLand < skin && !inDebris) return at
  // No wall stops a move inside the land, so that may have led under one, and the way up would follow it to its top.
  if (at !== center && deepest(lands, center, hull).depth > radius / 2) return getFree(center, hull, solids)
  const all = [...lands, ...pieces]
  // Debris alone does not press it through land.
  const isWalledOff = (x: number, y: number) =>
    inDebris && inLand < radius / 2 && lands.some((view) => raycast(view, at, { x, y }, length(x, y)))
  const isBlocked = (x: number, y: number) =>
    toUpright(up, { x, y }).y < -radius ||
    deepest(all, { x: at.x + x, y: at.y + y }, hull).depth > 0 ||
    isWalledOff(x, y)
  const way = wayOut(at, lands[0], isBlocked, up)
  return way ? { x: at.x + way.x, y: at.y + way.y } : at
}

/** How far the hull reaches into any of these, and the way out. */
export function deepest(views: readonly View[], at: Point, { radius, halfSpine, up }: Hull) {
  let worst = { depth: 0, normal: up }
  const { x, y } = toUpright(up, at)
  const [feet, head] = [
    { x, y: y - halfSpine },
    { x, y: y + halfSpine },
  ]
  const consider = (wallX: number, wallY: number) => {
    const [dx, dy] = [x - wallX, clamp(wallY, feet.y, head.y) - wallY]
    const depth = radius - length(dx, dy)
    if (depth > worst.depth) worst = { depth, normal: depth < radius ? fromUpright(up, unit(dx, dy)) : worst.normal }
  }
  for (const view of views) {
    let isBuried = materialAt(view, at) !== null
    forEachWallNear(view, fromUpright(up, feet), fromUpright(up, head), radius, (from, to, _, kind) => {
      const [a, b] = [toUpright(up, from), toUpright(up, to)]
      // A lone pixel has no collider, so bodies pass through it.
      if (kind === WallKind.lonePixel)
        return void (isBuried &&= length(a.x - x, a.y - y) > 2 * pixelSize(view.space.fromUnits))
      const crossing = a.x === b.x ? 0 : clamp((x - a.x) / (b.x - a.x), 0, 1)
      const ends = [feet, head].map((end) => nearestFraction(end.x, end.y, a.x, a.y, b.x, b.y))
      for (const t of [0, 1, crossing, ...ends]) consider(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t)
    })
    if (isBuried) return { ...worst, depth: Infinity }
  }
  return worst
}
