import { invalid, point, upperBound } from '../arguments.js'
import { compose, invert, meanScale, scaling, transformPoint, type Affine } from '../geometry/affine.js'
import { length, type Point, type PointLike } from '../geometry/point.js'
import { isEndless } from '../land/land.js'
import { HORIZON } from '../limits.js'
import { memoize } from '../memoize.js'
import type { Model } from '../Model.js'
import { Terrain } from '../Terrain.js'
import { FlightMap } from './fly/FlightMap.js'
import { PathGrid, STEP } from './PathGrid.js'
import { checkTraveller, type PathOptions, type PathPoint, type Traveller } from './options.js'
import { WalkMap } from './walk/WalkMap.js'

/** In map pixels. */
const MAX_REACH = 2 ** 17
const MAX_ENDLESS_REACH = 2 ** 24

/** On an endless map, a graph of more tiles is begun afresh. */
const KEPT_TILES = 4096

/** A terrain keeps the graphs of so many sets of options. */
const KEPT_GRAPHS = 8

/** The one that was used last comes last. */
const graphsOf = /* @__PURE__ */ memoize<Model, [], Map<string, FlightMap | WalkMap>>(() => new Map())

/**
 * The centres along a way from one point to another, without `from`, or `null` if there is none. All is in map pixels
 * for a `Terrain`, and in world units for a handle. Debris and fluids are ignored.
 *
 * @example
 * const path = findPath(land, bot.translation(), target, { radius: 0.5, move: 'walk', jumpHeight: 3 })
 */
export function findPath(
  source: Terrain | { readonly terrain: Terrain; toWorld(point: PointLike): Point },
  from: PointLike,
  to: PointLike,
  options: PathOptions,
): PathPoint[] | null {
  const terrain = source instanceof Terrain ? source : source?.terrain
  if (!(terrain instanceof Terrain)) throw invalid('source', "a Terrain or a terrain's handle", source)
  const fromMap = source instanceof Terrain ? scaling(1) : matrixOf((at) => source.toWorld(at))
  const pixel = meanScale(fromMap)
  const [a, b, c, d] = compose(scaling(1 / pixel, (source === terrain ? 1 : -1) / pixel), fromMap).map(rounded)
  const upright: Affine = [a, b, c, d, 0, 0]
  const fromGrid = compose(fromMap, invert(upright))
  const most = isEndless(terrain) ? MAX_ENDLESS_REACH : MAX_REACH
  const ends = Object.entries({ from, to }).map(([name, given]) => {
    const { x, y } = point(name, given)
    const end = transformPoint(invert(fromGrid), x, y)
    if (Math.max(Math.abs(end.x), Math.abs(end.y)) > most) {
      throw invalid(name, `within ${most} map pixels of the map's pixel 0`, given, 'limit-exceeded')
    }
    return end
  })
  const { model } = terrain
  const traveller = checkTraveller(options, pixel)
  const reach = reachOf(options, pixel, isEndless(terrain))
  if (length(ends[1].x - ends[0].x, ends[1].y - ends[0].y) > reach) return null
  const path = graphFor(model, upright, traveller).find(model.state.land, ends[0], ends[1], reach)
  return path && path.map(({ x, y, action }) => ({ ...transformPoint(fromGrid, x, y), action }))
}

/** In map pixels. */
function reachOf({ maxDistance = Infinity }: PathOptions, pixel: number, hasNoEnd: boolean): number {
  const reach = upperBound('maxDistance', maxDistance) / pixel
  if (!hasNoEnd || reach <= 2 * HORIZON) return reach
  if (reach === Infinity) return HORIZON
  throw invalid('maxDistance', `at most ${2 * HORIZON} map pixels on an endless map`, maxDistance, 'limit-exceeded')
}

function graphFor(model: Model, upright: Affine, traveller: Traveller): FlightMap | WalkMap {
  const graphs = graphsOf(model)
  const key = JSON.stringify([upright, traveller])
  const { land, rules } = model.state
  const Kind = traveller.move === 'fly' ? FlightMap : WalkMap
  const margin = traveller.radius + traveller.halfSpine + 2 * STEP
  if (isEndless(land) && (graphs.get(key)?.size ?? 0) > KEPT_TILES) graphs.delete(key)
  const graph = graphs.get(key) ?? new Kind(new PathGrid(land, upright, margin), land, rules, traveller)
  graphs.delete(key)
  graphs.set(key, graph)
  if (graphs.size > KEPT_GRAPHS) graphs.delete(graphs.keys().next().value!)
  return graph
}

function matrixOf(transform: (at: PointLike) => Point): Affine {
  const far = 1024
  const [{ x, y }, right, down] = [transform([0, 0]), transform([far, 0]), transform([0, far])]
  return [(right.x - x) / far, (right.y - y) / far, (down.x - x) / far, (down.y - y) / far, x, y]
}

/** So that a terrain which is only moved keeps its graph. */
function rounded(value: number): number {
  return Math.round(value * 2 ** 24) / 2 ** 24 + 0
}
