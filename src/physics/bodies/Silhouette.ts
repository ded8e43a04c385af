import { invert, pose, transformAll, type Affine } from '../../core/geometry/affine.js'
import { length } from '../../core/geometry/point.js'
import { ringPoints, type Ring } from '../../core/geometry/ring.js'
import { outlineOf } from './footprint.js'
import { solidCollidersOf, type Body, type Collider } from '../rapier.js'

/** Rapier's `ShapeType.Ball`. */
const BALL = 0

/** A body's solid colliders as they are seen along z, in its own frame. Asking Rapier for that at each step would be slow. */
class Silhouette {
  readonly parts: { collider: Collider; outline: Ring; volume: number; isBall: boolean }[]
  /** How far it reaches from the body's origin. */
  readonly radius: number
  readonly #key: string

  constructor(private readonly body: Body) {
    this.#key = keyOf(body)
    const toBody = invert(frameOf(body))
    this.parts = solidCollidersOf(body).map((collider) => {
      const outline = outlineOf(collider).flatMap(({ x, y }) => [x, y])
      return {
        collider,
        outline: transformAll(toBody, outline),
        volume: collider.volume(),
        isBall: collider.shapeType() === BALL,
      }
    })
    const corners = this.parts.flatMap(({ outline }) => ringPoints(outline))
    this.radius = corners.reduce((most, { x, y }) => Math.max(most, length(x, y)), 0)
  }

  /** Whether the body has other colliders by now, or has tilted out of its plane. */
  get isStale(): boolean {
    return this.#key !== keyOf(this.body)
  }
}

const known = /* @__PURE__ */ new WeakMap<Body, Silhouette>()

export function silhouetteOf(body: Body): Silhouette {
  let silhouette = known.get(body)
  if (!silhouette || silhouette.isStale) known.set(body, (silhouette = new Silhouette(body)))
  return silhouette
}

/** How far a body reached from its origin when it was last looked at. It mostly asks Rapier nothing. */
export function reachOf(body: Body): number {
  return known.get(body)?.radius || silhouetteOf(body).radius
}

/** From a body's frame to the world. */
export function frameOf(body: Body): Affine {
  const { z, w } = body.rotation()
  return pose(body.translation(), 2 * Math.atan2(z, w))
}

function keyOf(body: Body): string {
  const { x, y } = body.rotation()
  const count = body.numColliders()
  return `${count} ${count && body.collider(0).handle} ${body.mass()} ${Math.round(50 * x)} ${Math.round(50 * y)}`
}
