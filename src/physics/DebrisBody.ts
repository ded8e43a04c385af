import {
  compose,
  determinant,
  meanScale,
  pose,
  transformAll,
  transformPoint,
  type Affine,
} from '../core/geometry/affine.js'
import { length, type Point } from '../core/geometry/point.js'
import { perimeter, regionArea, ringArea, ringPoints, type Ring } from '../core/geometry/ring.js'
import { simplifyRing } from '../core/geometry/simplify.js'
import { chunkAt, type Land } from '../core/land/land.js'
import { materialIn } from '../core/land/layers.js'
import { outlinesOf } from '../core/land/outlines.js'
import { materialAt, type View } from '../core/query/hit.js'
import type { Rules } from '../core/rules.js'
import { UNITS } from '../core/units.js'
import { convexParts } from './convexParts.js'
import { liftOut } from './lift.js'
import { poseOf, rotationOf, type Pose } from './pose.js'
import { collidersOf, isAlive, type Body, type Engine } from './rapier.js'
import { dress, type Surface } from './surface.js'

/** How far a piece's colliders may stray from its outline, in clip units. Each vertex saved is most of a prism saved. */
const TOLERANCE = 0.75 * UNITS

/** In map pixels a second. Faster pieces pass through walls, even with CCD. */
const MAX_SPEED = 520

const SPIN_DAMPING = 0.5

/** A piece that stays within so many map pixels and radians for so many steps is only trembling, and is damped. */
const REST = { pixels: 2, angle: 0.06, steps: 45, damping: 25 }

/** A loose piece of land as a planar dynamic body of convex prisms. Dynamic trimeshes are slow, and sink. */
export class DebrisBody {
  readonly body: Body
  /** As of the last step, so that it can be read while Rapier is busy. */
  pose: Pose
  /** Points well inside the piece, in clip units. */
  #probes: Point[] = []
  #rest: { pose: Pose; steps: number }

  /** `baked` takes clip units to the body's frame. */
  constructor(
    private readonly engine: Engine,
    start: Pose,
    readonly baked: Affine,
  ) {
    const desc = engine.rapier.RigidBodyDesc.dynamic()
      .setTranslation(start.x, start.y, start.z)
      .setRotation(rotationOf(start))
      .enabledTranslations(true, true, false)
      .enabledRotations(false, false, true)
      .setAngularDamping(SPIN_DAMPING)
      .setAdditionalSolverIterations(2)
    this.body = engine.world.createRigidBody(desc)
    this.pose = start
    this.#rest = { pose: start, steps: 0 }
  }

  /** From clip units to the world. */
  get matrix(): Affine {
    return compose(pose(this.pose, this.pose.angle), this.baked)
  }

  /** Gives the body the shape and mass of a land. Returns false if that is too thin to be a body. */
  shape(land: Land, rules: Rules, surface: Surface): boolean {
    const { world, rapier } = this.engine
    for (const collider of collidersOf(this.body)) world.removeCollider(collider, true)
    const outlines = outlinesOf(land).map((ring) => simplifyRing(ring, TOLERANCE))
    // Rapier's hull fails on needles.
    const parts = convexParts(outlines).filter((part) => ringArea(part) > (perimeter([part]) * UNITS) / 16)
    this.#probes = parts.filter((part) => ringArea(part) > perimeter([part]) * UNITS).map(middleOf)
    if (parts.length === 0 || !(Math.abs(determinant(this.baked)) * land.area > 1e-6)) return false
    if (this.#probes.length === 0) this.#probes = parts.map(middleOf)

    // Rapier's default density is 1, corrected here for what simplifying gained or lost.
    const density = land.area / regionArea(parts)
    for (const part of parts) {
      const corners = ringPoints(transformAll(this.baked, part))
      const prism = Float32Array.from(
        corners.flatMap(({ x, y }) => [x, y, -surface.depth / 2, x, y, surface.depth / 2]),
      )
      const { x, y } = middleOf(part)
      const material = rules.materials[materialIn(chunkAt(land, x, y), x, y)]
      world.createCollider(
        dress(this.engine, rapier.ColliderDesc.convexHull(prism)!.setDensity(density), surface, material),
        this.body,
      )
    }
    this.body.recomputeMassPropertiesFromColliders()
    return true
  }

  /** Starts off with the motion that this part of `parent` had. */
  inheritMotion(parent: Body): void {
    this.body.setLinvel(parent.velocityAtPoint(this.body.worldCom()), true)
    this.body.setAngvel(parent.angvel(), true)
  }

  limitSpeed(): void {
    if (this.body.isSleeping()) return this.#stir()
    const { x, y } = this.body.linvel()
    const excess = length(x, y) / (MAX_SPEED * this.#pixel)
    if (excess > 0.1) this.#stir()
    if (excess > 1) this.body.setLinvel({ x: x / excess, y: y / excess, z: 0 }, false)
  }

  /** After a step: notes where the body is, and lifts it out if it has sunk into `ground`. */
  follow(ground: View | null): void {
    this.pose = poseOf(this.body)
    this.#calm()
    if (!ground) return
    const { matrix } = this
    const probes = this.#probes.map(({ x, y }) => transformPoint(matrix, x, y))
    const sunk = (dx: number, dy: number) =>
      probes.some(({ x, y }) => materialAt(ground, { x: x + dx, y: y + dy }) !== null)
    if (!sunk(0, 0)) return
    liftOut(this.body, ground, sunk)
    this.pose = poseOf(this.body)
  }

  dispose(): void {
    if (isAlive(this.engine.world, this.body)) this.engine.world.removeRigidBody(this.body)
  }

  /** The size of a map pixel in world units. */
  get #pixel(): number {
    return meanScale(this.baked) * UNITS
  }

  /** Rapier puts a pile to sleep only as a whole, so one trembling piece would keep all of it awake. */
  #calm(): void {
    const { x, y, angle } = this.#rest.pose
    const moved = length(this.pose.x - x, this.pose.y - y) > REST.pixels * this.#pixel
    if (moved || Math.abs(this.pose.angle - angle) > REST.angle) return this.#stir()
    if (++this.#rest.steps !== REST.steps) return
    this.body.setLinearDamping(REST.damping)
    this.body.setAngularDamping(REST.damping)
  }

  #stir(): void {
    if (this.#rest.steps >= REST.steps) {
      this.body.setLinearDamping(0)
      this.body.setAngularDamping(SPIN_DAMPING)
    }
    this.#rest.pose = this.pose
    this.#rest.steps = 0
  }
}

function middleOf(ring: Ring): Point {
  const points = ringPoints(ring, 2 / ring.length)
  return points.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }))
}
