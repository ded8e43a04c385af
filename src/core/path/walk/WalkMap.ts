import { length, type Point } from '../../geometry/point.js'
import type { Land } from '../../land/land.js'
import { memoize } from '../../memoize.js'
import type { Rules } from '../../rules.js'
import type { Gap } from '../gaps.js'
import { STEP, type Grid } from '../Grid.js'
import { allLand, hardLand } from '../obstacles.js'
import type { PathPoint, Traveller } from '../options.js'
import { isShutIn } from '../pocket.js'
import { isCurrent, Room, type RoomTile } from '../Room.js'
import { search, Spot, type Link } from '../search.js'
import { Floors, HAIR } from './Floors.js'
import { fallFrom, jumpsFrom } from './leaps.js'
import { SKIN, tidied } from './tidied.js'
import { Tunnels } from './Tunnels.js'

/** How a link is travelled. A tunnel ends at `exit`, from where it falls. */
type Way = { action: PathPoint['action']; exit?: Point }

class Place extends Spot<Way> {
  floor?: Gap
  /** With the tiles that were read to find them. */
  known?: { links: Link<Way>[]; reads: RoomTile[] }
}

/** Jumps and tunnels start at the ends of a floor, and at every so many columns. */
const SPACING = 4

const MOVE: Way = { action: 'move' }

/** Finds walks over the floors of a land. A floor's links are kept until a tile that they pass through changes. */
export class WalkMap {
  readonly #floors: Floors
  readonly #tunnels?: Tunnels
  readonly #rooms: Room[]
  readonly #placeOf = memoize((floor: Gap) => Object.assign(new Place(floor.column * STEP, floor.bottom), { floor }))

  constructor(
    grid: Grid,
    land: Land,
    rules: Rules,
    private readonly traveller: Traveller,
  ) {
    const { halfSpine, flatness, dig } = traveller
    // Any less, and it would pass through a thin wall between two columns.
    const size = { radius: Math.max(traveller.radius + SKIN, STEP / 2 + 0.1), halfSpine }
    this.#floors = new Floors(new Room(grid, land, { ...size, regionOf: allLand }), flatness)
    this.#rooms = [this.#floors.room]
    if (!dig) return
    const soft = new Room(grid, land, { ...size, regionOf: hardLand(rules, dig.power) })
    const hollow = new Room(grid, land, { radius: SKIN / 2, halfSpine: 0, regionOf: allLand })
    this.#tunnels = new Tunnels(this.#floors, soft, hollow, size)
    this.#rooms.push(soft, hollow)
  }

  find(land: Land, from: Point, to: Point): PathPoint[] | null {
    for (const room of this.#rooms) room.follow(land)
    const [start, goal] = [this.#placeFor(from), this.#placeFor(to)]
    if (!start || !goal) return null
    const digCost = this.traveller.dig?.cost ?? 1
    const inside = ({ x, y }: Point) => ({ x, y: y - HAIR })
    const legs = search<Way>({
      start,
      goal,
      leastCost: Math.min(1, digCost),
      isHopeless: () => !this.#tunnels && isShutIn(this.#floors.room, inside(goal), inside(start), this.#floors.rise),
      forEachLink: (spot, visit) => {
        this.#linksOf(spot).forEach(visit)
        const mayDig = !goal.floor && (spot === start || spot.x === goal.x || spot.x % (SPACING * STEP) === 0)
        if (!mayDig || !this.#tunnels!.reaches(spot, goal)) return
        visit({ to: goal, cost: digCost * length(goal.x - spot.x, goal.y - spot.y), way: { action: 'dig' } })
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
  #placeFor(at: Point): Place | undefined {
    const { radius, halfSpine } = this.traveller
    const floor = this.#floors.under(at, 1.5 * (radius + SKIN) + halfSpine)
    if (floor) return this.#placeOf(floor)
    const column = Math.round(at.x / STEP)
    const isBuried = !this.#floors.room.gapAt(column, at.y) && this.#tunnels?.soft.gapAt(column, at.y)
    return isBuried ? new Place(column * STEP, at.y) : undefined
  }

  /** Takes the end of a path off its column, to where it was asked for. */
  #exactly({ x, y, floor }: Place, to: Point): Point {
    if (!floor) return to
    const next = Math.abs(to.x - x) <= STEP / 2 && this.#floors.beside(floor, to.x < x ? -1 : 1)
    return next ? { x: to.x, y: y + ((next.bottom - y) * Math.abs(to.x - x)) / STEP } : { x, y }
  }

  #linksOf(place: Place): Link<Way>[] {
    if (place.known?.reads.every(isCurrent)) return place.known.links
    const reads = new Set<RoomTile>()
    for (const room of this.#rooms) room.reads = reads
    const links = this.#findLinks(place)
    for (const room of this.#rooms) room.reads = null
    place.known = { links, reads: [...reads] }
    return links
  }

  #findLinks({ x, y, floor }: Place): Link<Way>[] {
    const floors = this.#floors
    const { jump, dig } = this.traveller
    const links: Link<Way>[] = []
    const link = (to: Gap, cost: number, way: Way) => links.push({ to: this.#placeOf(to), cost, way })
    const sides = floor ? [-1, 1].map((way) => ({ way, next: floors.beside(floor, way) })) : []
    const isAtEnd = sides.some(({ next }) => !next || !floors.isSecure(next))
    const isTakeOff = !floor || ((x % (SPACING * STEP) === 0 || isAtEnd) && floors.isSecure(floor))
    for (const { way, next } of sides) {
      const fall = next ? null : fallFrom(floors, floor!, way)
      if (next) link(next, length(STEP, next.bottom - y), MOVE)
      if (fall) link(fall.to, fall.cost, { action: 'fall' })
      if (jump && isTakeOff)
        for (const { to, cost } of jumpsFrom(floors, floor!, way, jump)) link(to, cost, { action: 'jump' })
    }
    for (const { end, to } of (isTakeOff && this.#tunnels?.from({ x, y })) || []) {
      const cost = dig!.cost * length(end.x - x, end.y - y) + length(to.column * STEP - end.x, to.bottom - end.y)
      link(to, cost + STEP, { action: 'dig', exit: end })
    }
    return links
  }
}
