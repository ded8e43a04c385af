import { length, type Point } from '../../geometry/point.js'
import { STEP, TILE, TILE_STEPS, type PathGrid } from '../PathGrid.js'
import type { FreeTile } from '../FreeSpace.js'

/** What is at a node of the grid. Each grade of digging past the first adds 1 to `soft`. */
export const Cell = { blocked: 0, air: 1, soft: 2 } as const

/** A tile's nodes, those on all its borders included, within a frame of blocked ones. */
const SIDE = TILE_STEPS + 3
const MOVES = [1, -1, SIDE, -SIDE, SIDE + 1, SIDE - 1, 1 - SIDE, -1 - SIDE]

/** Along an open border, gates are at most so many nodes apart. */
const GATE_SPACING = 8
const KEPT_ROUTES = 32

/** A tile as a flier sees it: nodes, and the gates on its borders by which long paths pass. */
export class FlightTile {
  readonly gates: Point[] = []
  readonly #cells = new Uint8Array(SIDE * SIDE)
  /** The one kind of all its nodes, if they have one. */
  readonly #uniform: number | null
  readonly #routes = new Map<number, readonly Point[]>()
  readonly #left: number
  readonly #top: number

  /** `rooms` are where it has room in the air, and then with each grade of digging. `weights` are what a length costs there. */
  constructor(
    grid: PathGrid,
    readonly rooms: readonly FreeTile[],
    private readonly weights: readonly number[],
  ) {
    const [air] = rooms
    const [left, top] = ([this.#left, this.#top] = [air.x * TILE, air.y * TILE])
    const isWhole = [0, TILE].every((x) => [0, TILE].every((y) => grid.isOnMap(left + x, top + y)))
    for (let kind = rooms.length; kind >= Cell.air; kind--) {
      rooms[kind - Cell.air].columns.forEach((spans, column) => {
        for (const span of spans) {
          const last = Math.min(TILE_STEPS, Math.floor((span.bottom - top) / STEP))
          for (let row = Math.max(0, Math.ceil((span.top - top) / STEP)); row <= last; row++) {
            if (isWhole || grid.isOnMap(left + column * STEP, top + row * STEP))
              this.#cells[indexOf(column, row)] = kind
          }
        }
      })
    }
    const first = this.#cells[indexOf(0, 0)]
    const count = this.#cells.reduce((sum, cell) => sum + Number(cell === first), 0)
    this.#uniform = first !== Cell.blocked && count === (TILE_STEPS + 1) * (TILE_STEPS + 1) ? first : null
    for (const edge of [0, TILE_STEPS]) {
      this.#addGates(indexOf(0, edge), 1)
      this.#addGates(indexOf(edge, 0), SIDE)
    }
  }

  cellAt(at: Point): number {
    return this.#cells[this.#indexAt(at)]
  }

  /** What it costs to get from a node to each of some others, without leaving the tile. */
  costs(from: Point, targets: readonly Point[]): number[] {
    const weight = this.#uniform && this.weights[this.#uniform - Cell.air]
    if (weight) return targets.map(({ x, y }) => weight * length(x - from.x, y - from.y))
    const { costs } = this.#spread(from)
    return targets.map((target) => costs[this.#indexAt(target)])
  }

  /** The nodes of the cheapest way, without `from`. */
  route(from: Point, to: Point): readonly Point[] {
    if (this.#uniform) return [to]
    const key = this.#indexAt(from) * SIDE * SIDE + this.#indexAt(to)
    if (this.#routes.has(key)) return this.#routes.get(key)!
    if (this.#routes.size >= KEPT_ROUTES) this.#routes.clear()
    const { next } = this.#spread(to)
    const route: Point[] = []
    this.#routes.set(key, route)
    for (let at = this.#indexAt(from); (at = next[at]);) route.push(this.#pointAt(at))
    return route
  }

  /** With only two lengths of move, a plain queue that takes a node again when it improves beats a heap. */
  #spread(from: Point) {
    const cells = this.#cells
    const costs = new Float64Array(SIDE * SIDE).fill(Infinity)
    const next = new Uint16Array(SIDE * SIDE)
    const isQueued = new Uint8Array(SIDE * SIDE)
    const queue = [this.#indexAt(from)]
    costs[queue[0]] = 0
    for (let head = 0; head < queue.length; head++) {
      const here = queue[head]
      isQueued[here] = 0
      for (let move = 0; move < 8; move++) {
        const there = here + MOVES[move]
        if (cells[there] === Cell.blocked) continue
        const weight = this.weights[Math.max(cells[here], cells[there]) - Cell.air]
        const cost = costs[here] + weight * (move < 4 ? STEP : STEP * Math.SQRT2)
        if (cost >= costs[there] - 1e-6) continue
        costs[there] = cost
        next[there] = here
        if (!isQueued[there]) isQueued[there] = queue.push(there) && 1
      }
    }
    return { costs, next }
  }

  /** They depend on the border alone, so the tile across it has the same. */
  #addGates(start: number, stride: number): void {
    for (let from = 0, to = 0; from <= TILE_STEPS; from = to) {
      const kind = this.#cells[start + from * stride]
      while (to <= TILE_STEPS && this.#cells[start + to * stride] === kind) to++
      const count = kind === Cell.blocked ? 0 : Math.max(1, Math.round((to - from) / GATE_SPACING))
      for (let i = 0; i < count; i++) {
        this.gates.push(this.#pointAt(start + (from + Math.floor(((i + 0.5) * (to - from)) / count)) * stride))
      }
    }
  }

  #indexAt({ x, y }: Point): number {
    return indexOf((x - this.#left) / STEP, (y - this.#top) / STEP)
  }

  #pointAt(index: number): Point {
    return { x: this.#left + ((index % SIDE) - 1) * STEP, y: this.#top + (Math.floor(index / SIDE) - 1) * STEP }
  }
}

function indexOf(column: number, row: number): number {
  return (row + 1) * SIDE + column + 1
}
