import { transformBounds, transformPoint } from '../../core/geometry/affine.js'
import { boundsHold, boundsTouch, type Bounds } from '../../core/geometry/bounds.js'
import { length, type Point } from '../../core/geometry/point.js'
import { regionBounds } from '../../core/geometry/ring.js'
import { fromUpright, UP } from '../../core/geometry/upright.js'
import { isEndless, mapBounds, type Land } from '../../core/land/land.js'
import type { View } from '../../core/query/hit.js'
import { pixelSize } from '../../core/space.js'
import { coverTest } from './coverTest.js'
import { outlineOf, reachesSlab } from './footprint.js'
import { reachOf } from './Silhouette.js'
import { groupsMeet } from '../groups.js'
import { movableBodies, solidCollidersOf, type Body, type World } from '../rapier.js'
import type { Surface } from '../surface.js'

/** A resting body sits a little in the ground. Only deeper than this, in map pixels, is it buried. */
const SKIN = 1.5

/**
 * Each way's direction, and how far it is tried. Up goes farthest. The steep ones clear a cliff that juts out over a body,
 * and the others free one under a ceiling.
 */
const WAYS_OUT = [
  [0, 1, 1],
  [0.2, 0.98, 0.8],
  [-0.2, 0.98, 0.8],
  [0.7, 0.7, 0.5],
  [-0.7, 0.7, 0.5],
  [1, 0, 0.3],
  [-1, 0, 0.3],
  [0, -1, 0.2],
]

/** Within this many map pixels the shortest way wins, so a body that has dented a roof is not sent through it. */
const NEARBY = 16

/** On an endless map, in map pixels. What is buried deeper stays. */
const FARTHEST = 2048

/** Land that has just grown. */
export interface Growth {
  view: View
  before: Land
  /** Around what may have been added, in clip units. */
  bounds: Bounds
  z: number
  surface: Surface
}

/** Walls are hollow and one-sided, so a body under new land would fall through it. This lifts such bodies out. */
export function liftBuried(world: World, { view, before, bounds, z, surface }: Growth, skip: (body: Body) => boolean) {
  const area = transformBounds(view.space.fromUnits, bounds)
  const skin = SKIN * pixelSize(view.space.fromUnits)
  for (const body of movableBodies(world)) {
    if (skip(body)) continue
    const outlines = solidCollidersOf(body)
      .filter((collider) => groupsMeet(collider.collisionGroups(), surface.collisionGroups))
      .filter((collider) => reachesSlab(collider, z, surface.depth))
      .map(outlineOf)
    if (!boundsTouch(area, regionBounds(outlines.map((outline) => outline.flatMap(({ x, y }) => [x, y]))))) continue
    const cores = outlines.map((outline) => shrink(outline, skin))
    // A kinematic body that was in the land already is there on purpose.
    if (!coverTest(view, cores)(0, 0) || (body.isKinematic() && coverTest({ ...view, land: before }, cores)(0, 0)))
      continue
    // A wall that it merely leans on must not count, or it would slide all the way along that.
    const snug = outlines.map((outline) => shrink(outline, skin / 2))
    liftOut(body, view, coverTest(view, snug))
  }
}

/** Moves a body out of the land, and away from some discs. */
export function liftClearOf(body: Body, view: View, discs: readonly { center: Point; radius: number }[]): void {
  const coversLand = coverTest(view, solidCollidersOf(body).map(outlineOf))
  const [{ x, y }, reach] = [body.translation(), reachOf(body)]
  const isNear = (dx: number, dy: number) =>
    discs.some(({ center, radius }) => length(x + dx - center.x, y + dy - center.y) < reach + radius)
  liftOut(body, view, (dx, dy) => isNear(dx, dy) || coversLand(dx, dy))
}

/** Moves a body to where it is no longer `buried`, and stops it. */
export function liftOut(body: Body, view: View, buried: (dx: number, dy: number) => boolean): void {
  const { x, y, z } = body.translation()
  const way = wayOut({ x, y }, view, buried)
  if (!way) return
  // A pixel more leaves it clear of the surface.
  const share = 1 + pixelSize(view.space.fromUnits) / length(way.x, way.y)
  body.setTranslation({ x: x + way.x * share, y: y + way.y * share, z }, true)
  if (body.isDynamic()) body.setLinvel({ x: 0, y: 0, z: 0 }, true)
}

/** The smallest offset at which something is no longer `buried`. Only straight up may take it off the map. */
export function wayOut(
  { x, y }: Point,
  view: View,
  buried: (dx: number, dy: number) => boolean,
  up = UP,
): Point | null {
  const onMap = (dx: number, dy: number) =>
    boundsHold(mapBounds(view.land), transformPoint(view.space.toUnits, x + dx, y + dy))
  const pixel = pixelSize(view.space.fromUnits)
  const farthest = pixel * (isEndless(view.land) ? FARTHEST : 5 * (view.land.width + view.land.height))
  for (let distance = pixel; distance < farthest; distance += Math.max(pixel, distance / 24)) {
    for (const [across, rise, share] of WAYS_OUT) {
      const offset = Math.max(share * distance, Math.min(distance, NEARBY * pixel))
      const { x: dx, y: dy } = fromUpright(up, { x: across * offset, y: rise * offset })
      if ((share === 1 || onMap(dx, dy)) && !buried(dx, dy)) return { x: dx, y: dy }
    }
  }
  return null
}

function shrink(outline: Point[], distance: number): Point[] {
  const middle = outline.reduce((sum, { x, y }) => ({ x: sum.x + x / outline.length, y: sum.y + y / outline.length }), {
    x: 0,
    y: 0,
  })
  return outline.map(({ x, y }) => {
    const share = Math.min(0.5, distance / length(x - middle.x, y - middle.y))
    return { x: x + (middle.x - x) * share, y: y + (middle.y - y) * share }
  })
}
