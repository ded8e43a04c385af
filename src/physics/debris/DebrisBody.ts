import { circle, type Shape } from '../../core/edit/shapes.js'
import { determinant, transformAll, transformPoint, type Affine } from '../../core/geometry/affine.js'
import { length, type Point } from '../../core/geometry/point.js'
import { perimeter, regionArea, ringArea, ringPoints, type Ring } from '../../core/geometry/ring.js'
import { simplifyRing } from '../../core/geometry/simplify.js'
import { chunkAt, type Land } from '../../core/land/land.js'
import { materialIn } from '../../core/land/layers.js'
import { outlinesOf } from '../../core/land/outlines.js'
import { materialAt, type View } from '../../core/query/hit.js'
import { scramble } from '../../core/random.js'
import type { Rules } from '../../core/rules.js'
import { pixelSize } from '../../core/space.js'
import { UNITS } from '../../core/units.js'
import { touchesOf } from '../bodies/contacts.js'
import { convexParts } from './convexParts.js'
import { liftOut } from '../bodies/lift.js'
import { returnToPlane } from '../bodies/plane.js'
import { isInPlace, motionOf, posed, rotationOf, type Motion, type Pose } from '../pose.js'
import { bodyIn, collidersOf, isAlive, type Body, type Engine } from '../rapier.js'
import { withSurface, type Surface } from '../surface.js'
import { newTag, setTag, tagOf } from '../tags.js'

/** How far a piece's colliders may stray from its outline, in clip units. Each vertex saved is most of a prism saved. */
const TOLERANCE = 0.75 * UNITS

/** In map pixels a second. Faster pieces pass through walls, even with CCD. */
const MAX_SPEED = 520

/** In map pixels. Contacts between shapes that are kept just apart are far steadier than between overlapping ones. */
const SKIN = 0.5

/** A piece that stays in place for so many steps is only trembling. */
const REST_STEPS = 90

/** How often a piece looks for a tangle, and how deep one is, in map pixels: with a piece, and with a body of the game's. */
const TANGLE = { steps: 15, depth: 0.5, buried: 4 }

/** A loose piece of land as a planar dynamic body of convex prisms. Dynamic trimeshes are slow, and sink. */
export class DebrisBody {
  body: Body
  /** As of the last step, so that it can be read while Rapier is busy, or gone. */
  motion: Motion
  /** The tags of the shapes that it has had, the present one last. */
  readonly #tags: number[] = []
  /** Points well inside the piece, in clip units. */
  #probes: Point[] = []
  #rest: { pose: Pose; steps: number }
  /** Of its plane. */
  #z: number
  #steps = 0
  #isDriven = false
  #deepIn = new Set<Body | null>()

  /** `baked` takes clip units to the body's frame. */
  constructor(
    private readonly engine: Engine,
    motion: Motion,
    private readonly baked: Affine,
  ) {
    const { pose: start, velocity, spin } = motion
    this.#z = start.z
    const desc = engine.rapier.RigidBodyDesc.dynamic()
      .setTranslation(start.x, start.y, start.z)
      .setRotation(rotationOf(start))
      .setLinvel(velocity.x, velocity.y, 0)
      .setAngvel({ x: 0, y: 0, z: spin })
      .enabledRotations(false, false, true)
      .setAngularDamping(0.5)
      .setAdditionalSolverIterations(2)
    this.body = engine.world.createRigidBody(desc)
    this.motion = motion
    this.#rest = { pose: start, steps: 0 }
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
    const tag = newTag()
    this.#tags.push(tag)
    for (const part of parts) {
      // Prisms whose ends lie in one plane keep gaining and losing contacts there, so each has a depth of its own.
      const share = 0.75 + scramble(part[0] + 7 * part[1]) / 2 ** 34
      const z = (share * surface.depth) / 2
      const prism = ringPoints(transformAll(this.baked, part)).flatMap(({ x, y }) => [x, y, -z, x, y, z])
      const desc = rapier.ColliderDesc.convexHull(Float32Array.from(prism))!
      desc.setDensity(density / share).setContactSkin(SKIN * this.#pixel)
      const { x, y } = middleOf(part)
      const material = rules.materials[materialIn(chunkAt(land, x, y), x, y)]
      setTag(world.createCollider(withSurface(this.engine, desc, surface, material), this.body), tag)
    }
    this.body.recomputeMassPropertiesFromColliders()
    return true
  }

  /** A driven body goes only where it is sent. */
  setDriven(isDriven: boolean): void {
    const { Dynamic, KinematicPositionBased } = this.engine.rapier.RigidBodyType
    if (isDriven !== this.#isDriven) this.body.setBodyType(isDriven ? KinematicPositionBased : Dynamic, true)
    this.#isDriven = isDriven
  }

  driveTo(pose: Pose): void {
    this.body.setNextKinematicTranslation(pose)
    this.body.setNextKinematicRotation(rotationOf(pose))
    this.body.wakeUp()
  }

  /** Starts off with the motion that this part of `parent` had. */
  inheritMotion(parent: Body): void {
    this.body.setLinvel(parent.velocityAtPoint(this.body.worldCom()), true)
    this.body.setAngvel(parent.angvel(), true)
    this.motion = motionOf(this.body)
  }

  /** Finds its body again in a restored world, and says whether that is `'missing'`, or has an `'older'` shape. */
  adopt(): 'same' | 'older' | 'missing' {
    const body = this.#twin()
    if (!body) return 'missing'
    this.body = body
    this.motion = motionOf(body)
    return tagOf(body.collider(0)) === this.#tags.at(-1) ? 'same' : 'older'
  }

  /** Its body as the world has it now, also where that was restored a moment ago. `null` if it has been removed. */
  get liveBody(): Body | null {
    return isAlive(this.engine.world, this.body) ? this.body : this.#twin()
  }

  refresh(): void {
    if (isAlive(this.engine.world, this.body)) this.motion = motionOf(this.body)
  }

  lull(): void {
    if (!this.body.isSleeping()) this.body.sleep()
  }

  /** Whether it is only trembling. */
  get isAtRest(): boolean {
    return this.#rest.steps >= REST_STEPS
  }

  /** It has slept through a step, so what wakes it next starts a new motion. */
  noteSleep(): void {
    this.#rest.steps = 0
  }

  /** Limits its speed, and takes the plane that the game may have moved it to. */
  beforeStep(): void {
    if (this.body.isSleeping()) return
    const { z } = this.body.translation()
    if (Math.abs(z - this.#z) > this.#pixel) this.#z = z
    const { x, y } = this.body.linvel()
    const excess = length(x, y) / (MAX_SPEED * this.#pixel)
    if (excess > 1) this.body.setLinvel({ x: x / excess, y: y / excess, z: 0 }, false)
  }

  /**
   * After a step: notes where the body is, and lifts it out if it has sunk into `ground`. A pile `isRestless` when it
   * will not stay asleep, which may be because its pieces are put back in their plane each time.
   */
  follow(ground: View | null, isRestless: boolean): void {
    this.motion = motionOf(this.body)
    returnToPlane(this.body, this.motion, this.#z, isRestless ? this.#pixel / 4 : 0)
    this.#countRest()
    if (!ground) return
    const matrix = posed(this.motion.pose, this.baked)
    const probes = this.#probes.map(({ x, y }) => transformPoint(matrix, x, y))
    const sunk = (dx: number, dy: number) =>
      probes.some(({ x, y }) => materialAt(ground, { x: x + dx, y: y + dy }) !== null)
    if (!sunk(0, 0)) return
    liftOut(this.body, ground, sunk)
    this.motion = motionOf(this.body)
  }

  /**
   * After a step: the place to crush, if this piece has stayed deep inside a heavier one, or around a body that it was built over.
   * Two concave pieces that have
   * run into each other are pushed both ways at once, and would struggle for ever.
   */
  findTangle(isDebris: (body: Body) => boolean): Shape | null {
    if (++this.#steps % TANGLE.steps > 0) return null
    const deep = touchesOf(this.engine.world, this.body).filter(({ other, gap }) => {
      const body = gap < -TANGLE.depth * this.#pixel && other.parent()
      if (!body) return false
      return isDebris(body) ? body.mass() >= this.body.mass() : body.isDynamic() && gap < -TANGLE.buried * this.#pixel
    })
    const [worst] = deep.filter(({ other }) => this.#deepIn.has(other.parent())).sort((a, b) => a.gap - b.gap)
    this.#deepIn = new Set(deep.map(({ other }) => other.parent()))
    return worst?.point ? circle(worst.point, 3 * this.#pixel - worst.gap) : null
  }

  dispose(): void {
    if (!isAlive(this.engine.world, this.body)) return
    this.motion = motionOf(this.body)
    this.engine.world.removeRigidBody(this.body)
  }

  /** The size of a map pixel in world units. */
  get #pixel(): number {
    return pixelSize(this.baked)
  }

  #twin(): Body | null {
    const body = bodyIn(this.engine.world, this.body)
    return body?.numColliders() && this.#tags.includes(tagOf(body.collider(0))) ? body : null
  }

  #countRest(): void {
    if (isInPlace(this.motion.pose, this.#rest.pose, this.#pixel)) this.#rest.steps++
    else this.#rest = { pose: this.motion.pose, steps: 0 }
  }
}

function middleOf(ring: Ring): Point {
  const points = ringPoints(ring, 2 / ring.length)
  return points.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }))
}
