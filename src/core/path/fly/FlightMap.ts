import { length, type Point } from '../../geometry/point.js'
import type { Land } from '../../land/land.js'
import type { View } from '../../query/hit.js'
import { sweep } from '../../query/sweep.js'
import type { Rules } from '../../rules.js'
import { STEP, TILE, type PathGrid } from '../PathGrid.js'
import { allLand, hardLand } from '../obstacles.js'
import type { PathPoint, Traveller } from '../options.js'
import { isShutIn } from '../pocket.js'
import { FreeSpace } from '../FreeSpace.js'
import { search, PathNode, type PathEdge } from '../search.js'
import { Cell, FlightTile } from './FlightTile.js'
import { straighten } from './straighten.js'

/** In nodes: how far an end of a path may be from the first node that it reaches. */
const NEAR = 3

/** Finds flights from gate to gate, and then fills in and straightens the way between those. */
export class FlightMap {
  readonly #air: FreeSpace
  /** Where it has room if it digs. */
  readonly #soft: FreeSpace | undefined
  readonly #tiles = new Map<number, { patch: FlightTile; edges: Map<PathNode<FlightTile>, PathEdge<FlightTile>[]> }>()
  readonly #gates = new Map<string, PathNode<FlightTile>>()

  constructor(
    private readonly grid: PathGrid,
    land: Land,
    private readonly rules: Rules,
    private readonly traveller: Traveller,
  ) {
    // With this much room at two nodes, the move between them has the radius all the way.
    const radius = length(traveller.radius, STEP / Math.SQRT2) + 0.05
    const { halfSpine, dig } = traveller
    this.#air = new FreeSpace(grid, land, { radius, halfSpine, regionOf: allLand })
    this.#soft = dig
      ? new FreeSpace(grid, land, { radius, halfSpine, regionOf: hardLand(rules, dig.power) })
      : undefined
  }

  get size(): number {
    return this.#air.size
  }

  find(land: Land, from: Point, to: Point, reach: number): PathPoint[] | null {
    const { radius, halfSpine, dig } = this.traveller
    this.#air.follow(land)
    this.#soft?.follow(land)
    const view = { land, rules: this.rules, space: this.grid.space }
    if (halfSpine === 0 && !sweep(view, from, to, radius)) return [{ ...to, action: 'move' }]
    // A body that rests on the ground is a little in it.
    const first =
      this.#entry(view, from, radius) ?? this.#digIn(from) ?? this.#entry(view, from, Math.max(0, radius - 1))
    const last = this.#entry(view, to, radius) ?? this.#digIn(to)
    if (!first || !last) return null

    const [start, goal] = [first, last].map(({ node }) => new PathNode<FlightTile>(node.x, node.y))
    const arrivals = this.#tilesAt(goal).flatMap(({ patch }) => this.#edgesIn(patch, goal, start))
    const legs = search({
      start,
      goal,
      reach,
      leastCost: Math.min(1, dig?.cost ?? 1),
      isHopeless: () => isShutIn(this.#soft ?? this.#air, goal, start, STEP),
      forEachEdgeFrom: (node, visit) => {
        for (const { patch, edges } of this.#tilesAt(node)) {
          const own = edges.get(node) ?? this.#edgesIn(patch, node)
          if (node !== start) edges.set(node, own)
          own.forEach(visit)
        }
        for (const { to: gate, cost, way } of arrivals) if (gate === node) visit({ to: goal, cost, way })
      },
    })
    if (!legs) return null

    const points: PathPoint[] = [
      { ...from, action: 'move' },
      { x: start.x, y: start.y, action: first.action },
    ]
    for (const { from: gate, to: next, way: patch } of legs) {
      for (const { x, y } of patch.route(gate, next)) {
        const digs = patch.cellAt({ x, y }) === Cell.soft || patch.cellAt(points.at(-1)!) === Cell.soft
        points.push({ x, y, action: digs ? 'dig' : 'move' })
      }
    }
    return this.#straightened([...points, { ...to, action: last.action }])
  }

  /** The nearest node in the air to which there is a straight way. */
  #entry(view: View, at: Point, radius: number) {
    const { halfSpine } = this.traveller
    const balls = Math.ceil((4 * halfSpine) / Math.max(1, radius))
    const heights = Array.from({ length: balls + 1 }, (_, i) => halfSpine * ((2 * i) / (balls || 1) - 1))
    const isClear = (node: Point) =>
      heights.every((dy) => !sweep(view, { x: at.x, y: at.y + dy }, { x: node.x, y: node.y + dy }, radius))
    const node = this.#nodesNear(at).find((each) => this.#air.spanAt(each.x / STEP, each.y) && isClear(each))
    return node && { node, action: 'move' as const }
  }

  #digIn(at: Point) {
    const node =
      this.#soft &&
      this.#nodesNear(at)
        .slice(0, 4)
        .find(({ x, y }) => this.#soft!.isClear(x, y, at.x, at.y))
    return node && { node, action: 'dig' as const }
  }

  /** The nearest first. */
  #nodesNear(at: Point): Point[] {
    const { x, y } = this.grid.nearestOnMap(at)
    const offsets = Array.from({ length: 2 * NEAR + 1 }, (_, i) => i - NEAR)
    return offsets
      .flatMap((dx) =>
        offsets.map((dy) => ({ x: (Math.round(x / STEP) + dx) * STEP, y: (Math.round(y / STEP) + dy) * STEP })),
      )
      .filter((node) => this.grid.isOnMap(node.x, node.y))
      .sort((a, b) => length(a.x - x, a.y - y) - length(b.x - x, b.y - y))
  }

  /** A node on a border is in several. */
  #tilesAt({ x, y }: Point) {
    const found = []
    for (let tileY = Math.ceil(y / TILE) - 1; tileY * TILE <= y; tileY++) {
      for (let tileX = Math.ceil(x / TILE) - 1; tileX * TILE <= x; tileX++) {
        const [air, soft] = [this.#air.tile(tileX, tileY), this.#soft?.tile(tileX, tileY)]
        if (!air) continue
        const index = this.grid.indexOf(tileX, tileY)
        let entry = this.#tiles.get(index)
        if (entry?.patch.air !== air || entry.patch.soft !== soft) {
          entry = { patch: new FlightTile(this.grid, air, soft, this.traveller.dig?.cost ?? 1), edges: new Map() }
          this.#tiles.set(index, entry)
        }
        found.push(entry)
      }
    }
    return found
  }

  /** To the patch's gates, and to one more node if that is in it. */
  #edgesIn(patch: FlightTile, from: Point, other?: PathNode<FlightTile>): PathEdge<FlightTile>[] {
    const targets = patch.gates.map(({ x, y }) => {
      const key = `${x} ${y}`
      if (!this.#gates.has(key)) this.#gates.set(key, new PathNode(x, y))
      return this.#gates.get(key)!
    })
    if (other && this.#tilesAt(other).some((entry) => entry.patch === patch)) targets.push(other)
    return patch
      .costs(from, targets)
      .flatMap((cost, i) => (cost < Infinity ? { to: targets[i], cost, way: patch } : []))
  }

  /** Each stretch of air and each tunnel is straightened by itself. The first point is dropped. */
  #straightened(points: readonly PathPoint[]): PathPoint[] {
    const path: PathPoint[] = []
    for (let from = 1, to = 1; from < points.length; from = to) {
      const { action } = points[from]
      while (points[to]?.action === action) to++
      const line = straighten(points.slice(from - 1, to), action === 'dig' ? this.#soft! : this.#air)
      for (const { x, y } of line.slice(1)) path.push({ x, y, action })
    }
    return path.length > 0 ? path : [points.at(-1)!]
  }
}
