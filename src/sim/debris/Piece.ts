import { describeIsland, landBounds } from '../../core/edit/applyEdit.js'
import type { Island } from '../../core/edit/change.js'
import { compose, transformBounds, transformPoint, type Affine } from '../../core/geometry/affine.js'
import { scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import { length, type Point } from '../../core/geometry/point.js'
import type { Land } from '../../core/land/land.js'
import { memoize } from '../../core/memoize.js'
import type { View } from '../../core/query/hit.js'
import { spaceFromUnits, type Space } from '../../core/space.js'
import type { State } from '../../core/state/state.js'
import { UNITS } from '../../core/units.js'
import { DebrisBody } from '../../physics/debris/DebrisBody.js'
import { posed, sameMotion, splitTransform, type Motion, type Pose } from '../../physics/pose.js'
import type { Body, Engine } from '../../physics/rapier.js'
import type { Surface } from '../../physics/surface.js'
import type { DebrisRemoval } from './Debris.js'
import { motionIn, STILL, type Carrier, type Live, type Loose, type Parked, type Phase, type Placed } from './phases.js'
import { carrierOf, recordOf, type PieceRecord } from './PieceRecord.js'

/** What outlasts a piece, so that going back to an earlier land can find all that was once a part of it. */
export interface Lineage {
  readonly offspring: Lineage[]
  /** How it was when it went into the land, for as long as it is there. */
  shelved?: PieceRecord
}

/** What a piece was put back from, on which terrain, and how that made its body move. */
interface Revival {
  record: PieceRecord
  map?: Space
  motion?: Motion
}

export type PlacedPiece = Piece & { readonly phase: Placed }
export type LivePiece = Piece & { readonly phase: Live }

const boundsOf = /* @__PURE__ */ memoize(landBounds)
const islandOf = /* @__PURE__ */ memoize(describeIsland)

/** One piece of debris: a land of its own, in the coordinates of the map that it came from, and its body. */
export class Piece {
  /** Where the body's origin is, in clip units. */
  readonly pivot: Point
  /** The land that the body has, which trails `state` until the next batch. */
  shown: Land
  /** Whether the user has been told of it, or else why it has left its set. */
  standing: 'new' | 'announced' | DebrisRemoval['reason'] = 'new'
  lineage: Lineage = { offspring: [] }
  #phase: Phase
  /** How far `shown` reaches from the body's origin, in world units. */
  #reach = 0
  #space?: { pose: Pose; space: Space }

  constructor(
    readonly id: number,
    public state: State,
    carrier: () => Carrier,
    private readonly revival?: Revival,
  ) {
    const { minX, minY, maxX, maxY } = this.bounds
    this.pivot = revival?.record.pivot ?? { x: ((minX + maxX) / 2) * UNITS, y: ((minY + maxY) / 2) * UNITS }
    this.shown = state.land
    this.#phase = { name: 'loose', carrier }
  }

  /** `map` gives the space and the z of the terrain. */
  static fromRecord(record: PieceRecord, id: number, state: State, map: () => { space: Space; z: number }): Piece {
    const revival: Revival = { record }
    const carrier = () => {
      const { space, z } = map()
      return carrierOf(record, (revival.map = space), z)
    }
    return new Piece(id, { ...state, land: record.land }, carrier, revival)
  }

  get phase(): Phase {
    return this.#phase
  }

  isLive(): this is LivePiece {
    return this.#phase.name === 'live'
  }

  /** Whether users may hold it: it has had a body, and is no guess. */
  get isListed(): boolean {
    const phase = this.#phase
    return this.id > 0 && (phase.name === 'live' || (phase.name === 'parked' && phase.wasLive))
  }

  /** It was put back from a record, and so lies where it has lain before. */
  get isRestored(): boolean {
    return this.revival !== undefined
  }

  /** Why it has left its set, if it has. */
  get departure(): DebrisRemoval['reason'] | undefined {
    return this.standing === 'new' || this.standing === 'announced' ? undefined : this.standing
  }

  /** Of what is left of it, in map pixels. */
  get bounds(): Bounds {
    return boundsOf(this.state.land)
  }

  /** As it is now. Of a piece with nothing left, the bounds are a point. */
  get island(): Island {
    if (this.state.land.area > 0) return islandOf(this.state.land)
    const [x, y] = [this.pivot.x / UNITS, this.pivot.y / UNITS]
    return { outlines: [], area: 0, bounds: { minX: x, minY: y, maxX: x, maxY: y } }
  }

  /** Whether it may reach into bounds in world units. */
  mayTouch(this: PlacedPiece, { minX, minY, maxX, maxY }: Bounds): boolean {
    const { x, y } = motionIn(this.phase).pose
    return Math.max(minX - x, x - maxX, minY - y, y - maxY) <= this.#reach
  }

  locate(): Carrier {
    const phase = this.#phase
    if (phase.name === 'loose') return phase.carrier()
    const { pose, ...moves } = motionIn(phase)
    if (this.#space?.pose !== pose) this.#space = { pose, space: spaceFromUnits(posed(pose, phase.baked)) }
    return { space: this.#space.space, z: pose.z, moves: phase.name === 'live' ? { with: phase.physics.body } : moves }
  }

  /** For working out a carve. Nothing in a piece was drawn floating, so it is its own start. */
  get carvable(): State {
    return { ...this.state, start: this.state.land }
  }

  /** From its own clip units to those of the map, whose space is `map`. */
  toMap(map: Space): Affine {
    return compose(map.toUnits, this.locate().space.fromUnits)
  }

  view(): View {
    return { land: this.state.land, rules: this.state.rules, space: this.locate().space }
  }

  /** `map` is the space of the terrain. */
  record(map: Space): PieceRecord {
    const {
      id,
      pivot,
      revival,
      phase,
      state: { land },
    } = this
    const carrier = this.locate()
    const motion = phase.name === 'loose' ? undefined : motionIn(phase)
    // The way into the world and back would change the last bits.
    if (revival?.map === map && (!motion || (revival.motion && sameMotion(revival.motion, motion))))
      return { ...revival.record, id, land }
    return recordOf({ id, land, pivot }, { ...carrier, moves: motion ?? carrier.moves }, map)
  }

  /**
   * Makes the body if there is none, and gives it the shape of `shown`. Returns false if that cannot be. A piece that
   * `isDriven` by a host is kinematic, and is there with or without colliders.
   */
  shape(engine: Engine | null, surface: Surface, isDriven: boolean): this is PlacedPiece {
    const { placed, parent } = this.#phase.name === 'loose' ? this.#leave(this.#phase) : { placed: this.#phase }
    const { baked } = (this.#phase = placed)
    const { minX, minY, maxX, maxY } = transformBounds(baked, scaleBounds(boundsOf(this.shown), UNITS))
    this.#reach = length(Math.max(-minX, maxX), Math.max(-minY, maxY))
    if (!engine) return isDriven
    const physics = placed.name === 'live' ? placed.physics : new DebrisBody(engine, placed.motion, baked)
    this.#phase = { name: 'live', baked, physics }
    physics.setDriven(isDriven)
    const isSound = physics.shape(this.shown, this.state.rules, surface)
    if (isSound && parent) physics.inheritMotion(parent)
    if (this.revival && !this.revival.motion) {
      physics.refresh()
      this.revival.motion = physics.motion
    }
    return isSound || isDriven
  }

  /** Sends a driven piece to where this matrix takes its land. Returns false before its first batch. */
  driveTo(matrix: Affine, z: number): boolean {
    const phase = this.#phase
    const { pose } = this.#frame(matrix, z)
    if (phase.name === 'live') phase.physics.driveTo(pose)
    if (phase.name === 'parked') this.#phase = { ...phase, motion: { pose, ...STILL } }
    return phase.name !== 'loose'
  }

  /** Takes the body out of the world, and remembers how it moved. */
  park(): void {
    if (this.#phase.name !== 'live') return
    const { baked, physics } = this.#phase
    physics.dispose()
    this.#phase = { name: 'parked', baked, motion: physics.motion, wasLive: true }
  }

  /** Takes over its body in a restored world. Returns false if it needs `shape`. */
  adopt(): boolean {
    const found = this.#phase.name === 'live' && this.#phase.physics.adopt()
    if (found === 'missing') this.park()
    return found === 'same'
  }

  #frame(matrix: Affine, z: number) {
    const origin = transformPoint(matrix, this.pivot.x, this.pivot.y)
    return splitTransform([matrix[0], matrix[1], matrix[2], matrix[3], origin.x, origin.y], z)
  }

  /** A frame of its own, and the body whose motion it should start with. */
  #leave({ carrier }: Loose): { placed: Parked; parent?: Body | null } {
    const { space, z, moves } = carrier()
    const frame = this.#frame(space.fromUnits, z)
    const baked = compose(frame.baked, [1, 0, 0, 1, -this.pivot.x, -this.pivot.y])
    const motion = { pose: frame.pose, ...('with' in moves ? STILL : moves) }
    return { placed: { name: 'parked', baked, motion, wasLive: false }, parent: 'with' in moves ? moves.with : null }
  }
}
