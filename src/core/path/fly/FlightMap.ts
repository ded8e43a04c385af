import { length, type Point } from '../../geometry/point.js'
import type { Land } from '../../land/land.js'
import type { View } from '../../query/hit.js'
import { sweep } from '../../query/sweep.js'
import type { Rules } from '../../rules.js'
import { STEP, TILE, type PathGrid } from '../PathGrid.js'
import { Digging } from '../Digging.js'
import { allLand } from '../obstacles.js'
import type { PathPoint, Traveller } from '../options.js'
import { isShutIn } from '../pocket.js'
import { FreeSpace } from '../FreeSpace.js'
import { search, PathNode, type PathEdge } from '../search.js'
import { Cell, FlightTile } from './FlightTile.js'
import { straighten } from './straighten.js'

/** In nodes: how far an end of a path may be from the first node that it reaches. */
const NEAR = 3

/** A point, and the toughest `Cell` on the way to it. */
interface Waypoint extends Point {
  cell: number
}

/** Finds flights from gate to gate, and then fills in and straightens the way between those. */
export class FlightMap {
  readonly #air: FreeSpace
  /** Where it has room if it digs. */
  readonly #soft: FreeSpace | undefined
  /** The air, and then each grade of digging, with what a length costs there. */
  readonly #spaces: FreeSpace[]
  readonly #weights: number[]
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
    const spaceAmong = (regionOf: typeof allLand) => new FreeSpace(grid, land, { radius, halfSpine, regionOf })
    const grades = dig ? new Digging(rules, dig, spaceAmong).grades : []
    this.#air = spaceAmong(allLand)
    this.#soft = grades.at(-1)?.free
    this.#spaces = [this.#air, ...grades.map(({ free }) => free)]
    this.#weights = [1, ...grades.map(({ cost }) => cost)]
  }

  get size(): number {
    return this.#air.size
  }

  find(land: Land, from: Point, to: Point, reach: number): PathPoint[] | null {
    const { radius, halfSpine, dig } = this.traveller
    for (const free of this.#spaces) free.follow(land)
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

    const points: Waypoint[] = [
      { ...from, cell: Cell.air },
      { x: start.x, y: start.y, cell: first.cell },
    ]
    for (const { from: gate, to: next, way: patch } of legs) {
      for (const { x, y } of patch.route(gate, next))
        points.push({ x, y, cell: Math.max(patch.cellAt({ x, y }), patch.cellAt(points.at(-1)!)) })
    }
    return this.#straightened([...points, { ...to, cell: last.cell }])
  }

  /** The nearest node in the air to which there is a straight way. */
  #entry(view: View, at: Point, radius: number) {
    const { halfSpine } = this.traveller
    const balls = Math.ceil((4 * halfSpine) / Math.max(1, radius))
    const heights = Array.from({ length: balls + 1 }, (_, i) => halfSpine * ((2 * i) / (balls || 1) - 1))
    const isClear = (node: Point) =>
      heights.every((dy) => !sweep(view, { x: at.x, y: at.y + dy }, { x: node.x, y: node.y + dy }, radius))
    const node = this.#nodesNear(at).find((each) => this.#air.spanAt(each.x / STEP, each.y) && isClear(each))
    return node && { node, cell: Cell.air }
  }

  #digIn(at: Point) {
    for (let cell: number = Cell.soft; cell <= this.#spaces.length; cell++) {
      const free = this.#spaces[cell - Cell.air]
      const node = this.#nodesNear(at)
        .slice(0, 4)
        .find(({ x, y }) => free.isClear(x, y, at.x, at.y))
      if (node) return { node, cell }
    }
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
        const rooms = this.#spaces.map((free) => free.tile(tileX, tileY)!)
        if (!rooms[0]) continue
        const index = this.grid.indexOf(tileX, tileY)
        let entry = this.#tiles.get(index)
        if (!entry?.patch.rooms.every((room, i) => room === rooms[i])) {
          entry = { patch: new FlightTile(this.grid, rooms, this.#weights), edges: new Map() }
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

  /** Each stretch of air and of one grade of tunnel is straightened by itself. The first point is dropped. */
  #straightened(points: readonly Waypoint[]): PathPoint[] {
    const path: PathPoint[] = []
    const step = ({ x, y }: Point, cell: number): PathPoint => ({ x, y, action: cell === Cell.air ? 'move' : 'dig' })
    for (let from = 1, to = 1; from < points.length; from = to) {
      const { cell } = points[from]
      while (points[to]?.cell === cell) to++
      const line = straighten(points.slice(from - 1, to), this.#spaces[cell - Cell.air])
      for (const point of line.slice(1)) path.push(step(point, cell))
    }
    return path.length > 0 ? path : [step(points.at(-1)!, points.at(-1)!.cell)]
  }
}
