import FlatQueue from 'flatqueue'
import { length, type Point } from '../geometry/point.js'

/** A node of a graph. It carries what a search knows of it, which is far quicker than a map. */
export class PathNode<Way> {
  /** The search that the fields below belong to. */
  search: object | null = null
  cost = 0
  isDone = false
  previous: PathNode<Way> | null = null
  way!: Way

  constructor(
    readonly x: number,
    readonly y: number,
  ) {}
}

export interface PathEdge<Way> {
  to: PathNode<Way>
  cost: number
  /** How it is travelled. */
  way: Way
}

export interface Problem<Way> {
  start: PathNode<Way>
  goal: PathNode<Way>
  forEachEdgeFrom(from: PathNode<Way>, visit: (edge: PathEdge<Way>) => void): void
  /** The least that a unit of length can cost. */
  leastCost: number
  /** How far from the start it may go. */
  reach: number
  /** A check that can rule every path out. It is made once the search has turned out not to be short. */
  isHopeless(): boolean
}

const SHORT_SEARCH = 48

/** A*. Returns the edges of the cheapest path, each with where it starts. */
export function search<Way>(problem: Problem<Way>): { from: Point; to: Point; way: Way }[] | null {
  const { start, goal, leastCost, reach } = problem
  const open = new FlatQueue<PathNode<Way>>()
  let here = Object.assign(start, { search: open, cost: 0, isDone: false, previous: null }) as PathNode<Way>
  const visit = ({ to, cost, way }: PathEdge<Way>) => {
    if (to.search === open && (to.isDone || to.cost <= here.cost + cost)) return
    if (reach < Infinity && length(to.x - start.x, to.y - start.y) > reach) return
    to.search = open
    to.cost = here.cost + cost
    to.isDone = false
    to.previous = here
    to.way = way
    open.push(to, to.cost + leastCost * length(goal.x - to.x, goal.y - to.y))
  }
  for (let count = 0; here !== goal; here = open.pop()!) {
    if (!here.isDone) {
      here.isDone = true
      if (++count === SHORT_SEARCH && problem.isHopeless()) return null
      problem.forEachEdgeFrom(here, visit)
    }
    if (open.length === 0) return null
  }
  const legs = []
  for (let to = goal; to.previous; to = to.previous) legs.push({ from: to.previous, to, way: to.way })
  return legs.reverse()
}
