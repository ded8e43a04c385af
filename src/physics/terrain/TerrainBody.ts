import { compose, type Affine } from '../../core/geometry/affine.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import type { Land } from '../../core/land/land.js'
import type { Rules } from '../../core/rules.js'
import { differs, rotationOf, splitTransform, type Pose } from '../pose.js'
import { bodyIn, isAlive, type Body, type Engine } from '../rapier.js'
import { taggedCollidersOf } from '../tags.js'
import { TerrainColliders, type ColliderOptions, type NeededChunks } from './TerrainColliders.js'

export interface BodyOptions extends ColliderOptions {
  type: 'fixed' | 'kinematicPosition'
}

/** A terrain in Rapier: one body that follows a transform, and colliders that follow the land. */
export class TerrainBody {
  body: Body
  #options!: BodyOptions
  #colliders?: TerrainColliders
  /** From clip units to the body's frame. */
  #baked?: Affine
  #placed = false

  constructor(
    private readonly engine: Engine,
    readonly rules: Rules,
    options: BodyOptions,
    public land: Land,
    private readonly needed?: NeededChunks,
  ) {
    this.body = engine.world.createRigidBody(engine.rapier.RigidBodyDesc.fixed())
    this.configure(options)
  }

  get options(): BodyOptions {
    return this.#options
  }

  configure(options: BodyOptions): void {
    this.#options = options
    this.#setType()
    this.#colliders?.clear()
    this.#colliders = new TerrainColliders(this.engine, this.body, this.rules, options, this.needed)
    this.show(this.land)
  }

  /**
   * `local` takes clip units to the group's frame, and `world` takes that frame to the world; `null` is a terrain
   * scaled to nothing. With `glide`, a kinematic body gets there over the next step and carries what stands on it.
   */
  place(local: Affine, world: Affine | null, z: number, glide: boolean): void {
    if (!world) {
      this.#baked = undefined
      return this.#colliders?.clear()
    }
    const { pose, baked } = splitTransform(world, z)
    if (glide && this.#placed && this.body.isKinematic()) this.#glide(pose)
    else this.#jump(pose)
    this.#placed = true
    const fromUnits = compose(baked, local)
    if (this.#baked && !differs(this.#baked, fromUnits)) return
    this.#baked = fromUnits
    this.show(this.land)
  }

  /** Turns the jump that a kinematic body has made into a glide over the next step. */
  glideInstead(from: Pose, to: Pose): void {
    if (!this.body.isKinematic()) return
    this.#jump(from)
    this.#glide(to)
  }

  show(land: Land): void {
    this.land = land
    if (this.#baked) this.#colliders?.show(land, this.#baked)
  }

  refresh(key: ChunkKey): void {
    this.#colliders?.refresh(key)
  }

  /** Takes a `local` that only moves the last one. `world` is as for `place`. */
  shift(local: Affine, world: Affine): void {
    if (!this.#baked) return
    const [a, b, c, d] = this.#baked
    const moved = compose(splitTransform(world, 0).baked, local)
    this.#colliders?.shift((this.#baked = [a, b, c, d, moved[4], moved[5]]))
  }

  /** Finds its body again in a restored world. Returns false if that has none. Call `place` next. */
  adopt(): boolean {
    const body = bodyIn(this.engine.world, this.body)
    if (!body || body.isDynamic() || (body.numColliders() > 0 && taggedCollidersOf(body).length === 0)) return false
    this.body = body
    this.#placed = false
    this.#setType()
    this.#colliders?.adopt(body)
    return true
  }

  dispose(): void {
    if (isAlive(this.engine.world, this.body)) this.engine.world.removeRigidBody(this.body)
  }

  #jump(pose: Pose): void {
    this.body.setTranslation(pose, true)
    this.body.setRotation(rotationOf(pose), true)
    this.engine.world.propagateModifiedBodyPositionsToColliders()
  }

  #glide(pose: Pose): void {
    this.body.setNextKinematicTranslation(pose)
    this.body.setNextKinematicRotation(rotationOf(pose))
  }

  #setType(): void {
    const { Fixed, KinematicPositionBased } = this.engine.rapier.RigidBodyType
    this.body.setBodyType(this.#options.type === 'fixed' ? Fixed : KinematicPositionBased, true)
  }
}
