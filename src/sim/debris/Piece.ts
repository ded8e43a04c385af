import { describeIsland, landBounds } from '../../core/edit/applyEdit.js'
import type { Island } from '../../core/edit/change.js'
import {
  compose,
  determinant,
  scaling,
  transformBounds,
  transformPoint,
  transformVector,
  type Affine,
} from '../../core/geometry/affine.js'
import { scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import { length, type Point } from '../../core/geometry/point.js'
import type { Land } from '../../core/land/land.js'
import { memoize } from '../../core/memoize.js'
import type { View } from '../../core/query/hit.js'
import { worldSpace, type Space } from '../../core/space.js'
import type { State } from '../../core/state/state.js'
import { UNITS } from '../../core/units.js'
import { DebrisBody } from '../../physics/debris/DebrisBody.js'
import { posed, sameMotion, splitTransform, type Motion } from '../../physics/pose.js'
import type { Body, Engine } from '../../physics/rapier.js'
import type { Surface } from '../../physics/surface.js'
import type { DebrisRemoval } from './Debris.js'
import type { PieceRecord } from './PieceRecord.js'

/** Where a piece is until it has a body. */
export interface Carrier {
  /** How the world sees the piece's land. */
  space: Space
  z: number
  /** Its own motion, or the body that it is still a part of. */
  moves: Omit<Motion, 'pose'> | { with: Body | null }
}

/** What outlasts a piece, so that going back to an earlier land can find all that was once a part of it. */
export interface Trace {
  readonly offspring: Trace[]
  /** How it was when it went into the land, for as long as it is there. */
  shelved?: PieceRecord
}

const boundsOf = /* @__PURE__ */ memoize(landBounds)
const islandOf = /* @__PURE__ */ memoize(describeIsland)

/** One piece of debris: a land of its own, in the coordinates of the map that it came from, and its body. */
export class Piece {
  /** Where the body's origin is, in clip units. */
  readonly pivot: Point
  /** From clip units to the body's frame. */
  baked!: Affine
  /** The land that the body has, which trails `state` until the next batch. */
  shown: Land
  /** Missing before the piece's first batch, and while the level is stopped. */
  physics?: DebrisBody
  /** The present body, or else the last. */
  body!: Body
  /** Whether the user has been told of it. */
  isAnnounced = false
  /** Why it has left its set. */
  departure?: DebrisRemoval['reason']
  trace: Trace = { offspring: [] }
  /** It was put back from a record, and so lies where it has lain before. */
  readonly isRestored: boolean
  #carrier?: () => Carrier
  #parked!: Motion
  /** How far `shown` reaches from the body's origin, in world units. */
  #reach = 0
  /** What it was put back from, and how that made it move. */
  #restored?: { record: PieceRecord; map?: Space; motion?: Motion }
  #space?: { pose: Motion['pose']; space: Space }

  constructor(
    readonly id: number,
    public state: State,
    carrier: () => Carrier,
    pivot?: Point,
  ) {
    const { minX, minY, maxX, maxY } = this.bounds
    this.pivot = pivot ?? { x: ((minX + maxX) / 2) * UNITS, y: ((minY + maxY) / 2) * UNITS }
    this.isRestored = pivot !== undefined
    this.shown = state.land
    this.#carrier = carrier
  }

  /** `map` gives the space and the z of the terrain. */
  static fromRecord(record: PieceRecord, id: number, state: State, map: () => { space: Space; z: number }): Piece {
    const restored: { record: PieceRecord; map?: Space } = { record }
    const carrier = (): Carrier => {
      const { space, z } = map()
      restored.map = space
      const velocity = transformVector(space.fromUnits, record.velocity.x, record.velocity.y)
      const spin = record.spin * Math.sign(determinant(space.fromUnits))
      return { space: spaceOf(compose(space.fromUnits, record.toMap)), z, moves: { velocity, spin } }
    }
    const piece = new Piece(id, { ...state, land: record.land }, carrier, record.pivot)
    piece.#restored = restored
    return piece
  }

  /** Whether users may hold it: it has had a body, and is no guess. */
  get isListed(): boolean {
    return this.body !== undefined && this.id > 0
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

  /** Only for a piece that has had a body. */
  get motion(): Motion {
    return this.physics?.motion ?? this.#parked
  }

  /** Whether its body may reach into bounds in world units. */
  mayTouch({ minX, minY, maxX, maxY }: Bounds): boolean {
    const { x, y } = this.motion.pose
    return Math.max(minX - x, x - maxX, minY - y, y - maxY) <= this.#reach
  }

  /** Where it is, and so where the parts that split off it start. */
  locate(): Carrier {
    if (this.#carrier) return this.#carrier()
    const { pose, ...moves } = this.motion
    if (this.#space?.pose !== pose) this.#space = { pose, space: spaceOf(posed(pose, this.baked)) }
    return { space: this.#space.space, z: pose.z, moves: this.physics ? { with: this.body } : moves }
  }

  view(): View {
    return { land: this.state.land, rules: this.state.rules, space: this.locate().space }
  }

  /** `map` is the space of the terrain. */
  record(map: Space): PieceRecord {
    const { space, z, moves } = this.locate()
    // The way into the world and back would change the last bits.
    if (this.#isAsRestored(map)) return { ...this.#restored!.record, id: this.id, land: this.state.land }
    const { fromUnits } = space
    const { velocity, spin } = this.#carrier
      ? motionAt(moves, { ...transformPoint(fromUnits, this.pivot.x, this.pivot.y), z })
      : this.motion
    return {
      id: this.id,
      land: this.state.land,
      pivot: this.pivot,
      toMap: compose(map.toUnits, fromUnits),
      velocity: transformVector(map.toUnits, velocity.x, velocity.y),
      spin: spin * Math.sign(determinant(map.toUnits)),
    }
  }

  /**
   * Makes the body if there is none, and gives it the shape of `shown`. Returns false if that cannot be. A piece that
   * `isDriven` by a host is kinematic, and is there with or without colliders.
   */
  shape(engine: Engine | null, surface: Surface, isDriven: boolean): boolean {
    const parent = this.#carrier && this.#leave(this.#carrier())
    const { minX, minY, maxX, maxY } = transformBounds(this.baked, scaleBounds(boundsOf(this.shown), UNITS))
    this.#reach = length(Math.max(-minX, maxX), Math.max(-minY, maxY))
    if (!engine) return isDriven
    this.physics ??= new DebrisBody(engine, this.#parked, this.baked)
    this.physics.setDriven(isDriven)
    this.body = this.physics.body
    const isSound = this.physics.shape(this.shown, this.state.rules, surface)
    if (isSound && parent) this.physics.inheritMotion(parent)
    if (this.#restored && !this.#restored.motion) {
      this.physics.refresh()
      this.#restored.motion = this.motion
    }
    return isSound || isDriven
  }

  /** Sends a driven piece to where this matrix takes its land. Returns false before its first batch. */
  driveTo(matrix: Affine, z: number): boolean {
    if (this.#carrier) return false
    const { pose } = this.#frame(matrix, z)
    if (this.physics) this.physics.driveTo(pose)
    else this.#parked = { pose, ...STILL }
    return true
  }

  /** Takes the body out of the world, and remembers how it moved. */
  park(): void {
    this.physics?.dispose()
    this.#parked = this.motion
    this.physics = undefined
  }

  /** Takes over its body in a restored world. Returns false if it needs `shape`. */
  adopt(): boolean {
    const found = this.physics?.adopt()
    if (found === 'missing') this.park()
    this.body = this.physics?.body ?? this.body
    return found === 'same'
  }

  #isAsRestored(map: Space): boolean {
    const restored = this.#restored
    return restored?.map === map && (!!this.#carrier || (!!restored.motion && sameMotion(restored.motion, this.motion)))
  }

  #frame(matrix: Affine, z: number) {
    const origin = transformPoint(matrix, this.pivot.x, this.pivot.y)
    return splitTransform([matrix[0], matrix[1], matrix[2], matrix[3], origin.x, origin.y], z)
  }

  /** Takes a frame of its own. Returns the body whose motion it should start with, if there is one. */
  #leave({ space, z, moves }: Carrier): Body | null {
    const { pose, baked } = this.#frame(space.fromUnits, z)
    this.baked = compose(baked, [1, 0, 0, 1, -this.pivot.x, -this.pivot.y])
    this.#parked = { pose, ...('with' in moves ? STILL : moves) }
    this.#carrier = undefined
    return 'with' in moves ? moves.with : null
  }
}

function spaceOf(fromUnits: Affine): Space {
  return worldSpace(compose(fromUnits, scaling(UNITS)))
}

const STILL = { velocity: { x: 0, y: 0 }, spin: 0 }

function motionAt(moves: Carrier['moves'], point: Point & { z: number }): Omit<Motion, 'pose'> {
  if (!('with' in moves)) return moves
  return moves.with ? { velocity: moves.with.velocityAtPoint(point), spin: moves.with.angvel().z } : STILL
}
