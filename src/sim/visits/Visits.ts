import { transformPoint } from '../../core/geometry/affine.js'
import { joinBounds, padBounds, scaleBounds, sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import { clamp, length, type Point } from '../../core/geometry/point.js'
import { pixelSize, type Space } from '../../core/space.js'
import { CHUNK_PIXELS, CHUNK_UNITS, UNITS } from '../../core/units.js'
import { silhouetteOf } from '../../physics/bodies/Silhouette.js'
import type { Body, Engine } from '../../physics/rapier.js'
import type { Discovery } from './Discovery.js'

/** What one body has around it. */
interface Visit {
  /** The last step in which it was there. */
  step: number
  /** How far it reaches, in world units. */
  radius: number
  /** Columns and rows, from the first to past the last. */
  chunks?: Bounds
  release?: () => void
  /** Where it appeared, in map pixels, for as long as it has not left there. */
  home?: Point | null
}

/** In map pixels: the room around a body, for what may strike it in a step, and the most that its size or a step counts for. */
const MARGIN = 64
const MOST = 2048

/** In steps. A body may get other colliders, but looking at those is slow. */
const MEASURE_EVERY = 32

/** Follows the bodies over a map, for its colliders and for what they discover. */
export class Visits {
  readonly #visits = new Map<Body, Visit>()
  #step = 0
  #space?: Space
  #epoch = 0

  /** `keep` is that of the ground. */
  constructor(
    private readonly engine: Engine,
    private readonly discovery: Discovery,
    private readonly keep: (bounds: Bounds) => () => void,
  ) {}

  beforeStep(space: Space, isTerrain: (body: Body) => boolean): void {
    const step = ++this.#step
    const isAfresh = this.#epoch !== this.discovery.epoch
    const hasMoved = isAfresh || space !== this.#space
    this.#space = space
    this.#epoch = this.discovery.epoch
    let count = 0
    // Or a body that was just moved would be measured from its colliders' old place.
    this.engine.world.propagateModifiedBodyPositionsToColliders()
    this.engine.world.bodies.forEach((body) => {
      if (body.isFixed() || !body.isEnabled() || isTerrain(body)) return
      const known = this.#visits.get(body)
      const visit = known ?? { step, radius: 0 }
      this.#visits.set(body, visit)
      visit.step = step
      count++
      if (known && !hasMoved && body.isDynamic() && body.isSleeping()) return
      if (!known || (step + count) % MEASURE_EVERY === 0) visit.radius = silhouetteOf(body).radius
      if (isAfresh) visit.home = undefined
      this.#follow(body, visit, space)
    })
    if (count < this.#visits.size) this.#end(({ step: last }) => last < step)
  }

  clear(): void {
    this.#end(() => true)
  }

  #follow(body: Body, visit: Visit, { toUnits, fromUnits }: Space): void {
    const [from, velocity, { timestep }] = [body.translation(), body.linvel(), this.engine.world]
    const sent = body.isKinematic() ? body.nextTranslation() : from
    const [a, b] = [from, { x: sent.x + 2 * timestep * velocity.x, y: sent.y + 2 * timestep * velocity.y }].map(
      ({ x, y }) => transformPoint(toUnits, x, y),
    )
    const [x, y] = [a.x / UNITS, a.y / UNITS]
    const [dx, dy] = [clamp(b.x / UNITS - x, -MOST, MOST), clamp(b.y / UNITS - y, -MOST, MOST)]
    // It may bounce, and go as far any other way.
    const room = MARGIN + Math.min(MOST, visit.radius / pixelSize(fromUnits)) + Math.min(256, length(dx, dy) / 2)
    if (!Number.isFinite(x + y + room)) return
    const cell = (value: number) => Math.floor(value / CHUNK_PIXELS)
    const wanted = {
      minX: cell(x + Math.min(0, dx) - room),
      minY: cell(y + Math.min(0, dy) - room),
      maxX: cell(x + Math.max(0, dx) + room) + 1,
      maxY: cell(y + Math.max(0, dy) + room) + 1,
    }
    // It holds on to one more chunk behind it, so that going to and fro builds nothing.
    const { chunks: last, release } = visit
    const spare = sharedBounds(last ?? wanted, padBounds(wanted, 1))
    const chunks = spare.minX < spare.maxX && spare.minY < spare.maxY ? joinBounds(wanted, spare) : wanted
    const isSame =
      last?.minX === chunks.minX && last.maxX === chunks.maxX && last.minY === chunks.minY && last.maxY === chunks.maxY
    if (!isSame) {
      visit.chunks = chunks
      visit.release = this.keep(padBounds(scaleBounds(chunks, CHUNK_UNITS), -1))
      release?.()
    }
    if (this.discovery.isWanted) this.#discover(visit, { x, y }, room)
  }

  /** What is put into a square as that is discovered must not discover the next, or there would be no end to it. */
  #discover(visit: Visit, at: Point, room: number): void {
    const spot = { minX: at.x, minY: at.y, maxX: at.x, maxY: at.y }
    if (visit.home === undefined) visit.home = this.discovery.has(at) ? at : null
    if (visit.home && length(at.x - visit.home.x, at.y - visit.home.y) > 4 * MARGIN) visit.home = null
    this.discovery.reach(visit.home ? spot : padBounds(spot, room + 3 * MARGIN))
  }

  #end(isOver: (visit: Visit) => boolean): void {
    for (const [body, visit] of this.#visits) if (isOver(visit) && this.#visits.delete(body)) visit.release?.()
  }
}
