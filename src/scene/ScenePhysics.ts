import type { Object3D } from 'three'
import type { Body, Collider } from '../physics/rapier.js'
import type { PhysicsWorld } from '../sim/PhysicsWorld.js'

/** The scene only passes these on, and does not know what they are called with. They are read at each event. */
export interface CollisionHandlers {
  onCollisionEnter?: (event: never) => void
  onCollisionExit?: (event: never) => void
}

/** Knows which bodies of a Rapier world stand for which objects in a scene. */
export interface BodyLinks {
  /**
   * Says that a body is this object, so that events name it. With `follows`, the object is moved with the body, and its
   * parent must be at the world's origin. `handlers` hear of its colliders as of one.
   * Returns a function that undoes it.
   */
  link(body: Body, object: Object3D, handlers: CollisionHandlers | null, follows: boolean): () => void

  /** Call it in each frame, once the world has stepped. */
  frame(): void

  objectOf(body: Body | null, collider?: Collider): Object3D | null
}

/** A Rapier world that keeps its own links. */
export type ScenePhysics = PhysicsWorld & BodyLinks
