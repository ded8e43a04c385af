import { length, type Point } from '../../geometry/point.js'
import type { Land } from '../../land/land.js'
import { memoize } from '../../memoize.js'
import type { Rules } from '../../rules.js'
import type { FreeSpan, Obstacles } from '../freeSpans.js'
import { STEP, type PathGrid } from '../PathGrid.js'
import { Digging } from '../Digging.js'
import { allLand } from '../obstacles.js'
import type { PathPoint, Traveller } from '../options.js'
import { isShutIn } from '../pocket.js'
import { FreeSpace } from '../FreeSpace.js'
import { search, PathNode, type PathEdge } from '../search.js'
import { Floors, HAIR } from './Floors.js'
import { fallFrom, jumpsFrom, type Leap } from './leaps.js'
import { Memory } from './Memory.js'
import { SKIN, tidied } from './tidied.js'
import { headings, Tunnels, type Heading } from './Tunnels.js'

/** How an edge is travelled. A tunnel ends at `exit`, from where it falls. */
type Way = { action: PathPoint['action']; exit?: Point }

class WalkNode extends PathNode<Way> {
  floor?: FreeSpan
}

/** Jumps and tunnels start at the ends of a floor, and at every so many columns. */
const SPACING = 4

/** Finds walks over the floors of a land. A floor's edges are kept until a tile that they pass through changes. */
export class WalkMap {
  readonly #floors: Floors
  readonly #tunnels?: Tunnels
  readonly #spaces: FreeSpace[]
  readonly #placeOf = memoize((floor: FreeSpan) =>
    Object.assign(new WalkNode(floor.column * STEP, floor.bottom), { floor }),
  )
  readonly #digging?: Digging
  readonly #memory = new Memory()
  readonly #edgesOf = this.#memory.keep((place: WalkNode) => this.#findLinks(place))
  // These are kept apart as well, so that an edit on one side of a floor leaves what is on its other side.
  readonly #jumpsOf = this.#memory.keepByWay((floor: FreeSpan, way) => {
    const { jump } = this.traveller
    return jump ? jumpsFrom(this.#floors, floor, way, jump).map((leap) => this.#edge(leap, { action: 'jump' })) : []
  })
  readonly #digs: ((place: WalkNode) => PathEdge<Way>[])[] = []

  constructor(
    grid: PathGrid,
    land: Land,
    rules: Rules,
    private readonly traveller: Traveller,
  ) {
    const { halfSpine, flatness, dig } = traveller
    // Any less, and it would pass through a thin wall between two columns.
    const size = { radius: Math.max(traveller.radius + SKIN, STEP / 2 + 0.1), halfSpine }
    const free = (obstacles: Obstacles) => new FreeSpace(grid, land, obstacles, this.#memory.onRead)
    this.#floors = new Floors(free({ ...size, regionOf: allLand }), flatness, this.#memory)
    this.#spaces = [this.#floors.free]
    if (!dig) return
    const { soft, grades } = (this.#digging = new Digging(rules, dig, (regionOf) => free({ ...size, regionOf })))
    const hollow = free({ radius: SKIN / 2, halfSpine: 0, regionOf: allLand })
    this.#tunnels = new Tunnels(this.#floors, soft, hollow, size)
    this.#spaces.push(hollow, ...grades.map((grade) => grade.free))
    this.#digs = headings().map((heading) => this.#memory.keep((place: WalkNode) => this.#findDig(place, heading)))
  }

  get size(): number {
    return this.#floors.free.size
  }

  find(land: Land, from: Point, to: Point, reach: number): PathPoint[] | null {
    for (const free of this.#spaces) free.follow(land)
    const [start, goal] = [this.#placeFor(from), this.#placeFor(to)]
    if (!start || !goal) return null
    const inside = ({ x, y }: Point) => ({ x, y: y - HAIR })
    const legs = search<Way>({
      start,
      goal,
      reach,
      leastCost: Math.min(1, this.traveller.dig?.cost ?? 1),
      isHopeless: () => !this.#tunnels && isShutIn(this.#floors.free, inside(goal), inside(start), this.#floors.rise),
      forEachEdgeFrom: (node, visit) => {
        this.#edgesOf(node).forEach(visit)
        const mayDig = !goal.floor && (node === start || node.x === goal.x || node.x % (SPACING * STEP) === 0)
        if (!mayDig || !this.#tunnels!.reaches(node, goal)) return
        visit({ to: goal, cost: this.#digging!.costBetween(node, goal), way: { action: 'dig' } })
      },
    })
    if (!legs) return null
    const points = legs.flatMap(({ to: { x, y }, way: { action, exit } }): PathPoint[] =>
      exit
        ? [
            { ...exit, action },
            { x, y, action: y - exit.y > this.#floors.rise ? 'fall' : 'move' },
          ]
        : [{ x, y, action }],
    )
    const last = points.pop() ?? { x: goal.x, y: goal.y, action: 'move' }
    return tidied(start, [...points, { ...last, ...this.#exactly(goal, to) }])
  }

  /** A digger's path may begin and end in the land. */
  #placeFor(at: Point): WalkNode | undefined {
    const { radius, halfSpine } = this.traveller
    const floor = this.#floors.under(at, 1.5 * (radius + SKIN) + halfSpine)
    if (floor) return this.#placeOf(floor)
    const column = Math.round(at.x / STEP)
    const isBuried = !this.#floors.free.spanAt(column, at.y) && this.#tunnels?.soft.spanAt(column, at.y)
    return isBuried ? new WalkNode(column * STEP, at.y) : undefined
  }

  /** Takes the end of a path off its column, to where it was asked for. */
  #exactly({ x, y, floor }: WalkNode, to: Point): Point {
    if (!floor) return to
    const next = Math.abs(to.x - x) <= STEP / 2 && this.#floors.beside(floor, to.x < x ? -1 : 1)
    return next ? { x: to.x, y: y + ((next.bottom - y) * Math.abs(to.x - x)) / STEP } : { x, y }
  }

  #findLinks(place: WalkNode): PathEdge<Way>[] {
    const floors = this.#floors
    const { x, y, floor } = place
    const sides = floor ? [-1, 1].map((way) => ({ way, next: floors.beside(floor, way) })) : []
    const isAtEnd = sides.some(({ next }) => !next || !floors.isSecure(next))
    const isTakeOff = !floor || ((x % (SPACING * STEP) === 0 || isAtEnd) && floors.isSecure(floor))
    const edges = sides.flatMap(({ way, next }) => {
      const step = next ? { to: next, cost: length(STEP, next.bottom - y) } : fallFrom(floors, floor!, way)
      return [
        ...(step ? [this.#edge(step, { action: next ? 'move' : 'fall' })] : []),
        ...(isTakeOff ? this.#jumpsOf(floor!, way) : []),
      ]
    })
    return isTakeOff ? [...edges, ...this.#digs.flatMap((digFrom) => digFrom(place))] : edges
  }

  #findDig(place: WalkNode, heading: Heading): PathEdge<Way>[] {
    const tunnel = this.#tunnels!.from(place, heading)
    if (!tunnel) return []
    const { end, to } = tunnel
    const cost = this.#digging!.costBetween(place, end) + length(to.column * STEP - end.x, to.bottom - end.y)
    return [this.#edge({ to, cost: cost + STEP }, { action: 'dig', exit: end })]
  }

  #edge({ to, cost }: Leap, way: Way): PathEdge<Way> {
    return { to: this.#placeOf(to), cost, way }
  }
}
