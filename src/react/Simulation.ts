import { useRapier, type RapierContext, type RigidBodyProps } from '@react-three/rapier'
import { Matrix4, Vector3, type Object3D } from 'three'
import type { Body, Collider, Engine } from '../physics/rapier.js'

type CollisionHandlers = Pick<RigidBodyProps, 'onCollisionEnter' | 'onCollisionExit'>

/** One `<Physics>`, and the only place that knows how @react-three/rapier keeps its books. */
export class Simulation implements Engine {
  readonly rapier: Engine['rapier']
  readonly world: Engine['world']

  constructor(public context: RapierContext) {
    this.rapier = context.rapier
    this.world = context.world
  }

  /** Returns a function that stops it. */
  beforeStep(callback: () => void): () => void {
    return join(this.context.beforeStepCallbacks, callback)
  }

  afterStep(callback: () => void): () => void {
    return join(this.context.afterStepCallbacks, callback)
  }

  /**
   * Enters a body as `<RigidBody>` would, so that events name its object. A real `<RigidBody>` cannot be used, because it
   * caches its parent's matrix and so breaks under a moving parent. With `follows`, the object is moved with the body,
   * and its parent must be at the world's origin.
   */
  register(body: Body, object: Object3D, handlers: CollisionHandlers, follows: boolean): () => void {
    const { rigidBodyStates, rigidBodyEvents } = this.context
    const state = {
      object,
      rigidBody: body,
      meshType: 'mesh' as const,
      invertedWorldMatrix: new Matrix4(),
      scale: new Vector3(1, 1, 1),
      isSleeping: false,
      getMatrix: (matrix: Matrix4) => matrix.copy(object.matrix),
      // Without this function, the object is left alone.
      setMatrix: (follows ? (matrix: Matrix4) => object.matrix.copy(matrix) : undefined)!,
    }
    rigidBodyStates.set(body.handle, state)
    rigidBodyEvents.set(body.handle, handlers)
    return () => {
      // A new world may have given the handle to another body.
      if (rigidBodyStates.get(body.handle) !== state) return
      rigidBodyStates.delete(body.handle)
      rigidBodyEvents.delete(body.handle)
    }
  }

  objectOf(body: Body | null, collider?: Collider): Object3D | null {
    const { rigidBodyStates, colliderStates } = this.context
    return (
      (body && rigidBodyStates.get(body.handle)?.object) ??
      (collider && colliderStates.get(collider.handle)?.object) ??
      null
    )
  }
}

function join(callbacks: RapierContext['beforeStepCallbacks'], callback: () => void): () => void {
  const entry = { current: callback }
  callbacks.add(entry)
  return () => void callbacks.delete(entry)
}

const simulations = /* @__PURE__ */ new WeakMap<object, Simulation>()

/** The enclosing `<Physics>`, or `null` outside one. It stays the same while that is mounted. */
export function useSimulation(): Simulation | null {
  let context
  try {
    // eslint-disable-next-line react-hooks/rules-of-hooks -- It reads a context, and only then throws if there is none.
    context = useRapier()
  } catch {
    return null
  }
  return simulationOf(context)
}

function simulationOf(context: RapierContext): Simulation {
  const simulation = simulations.get(context.world) ?? new Simulation(context)
  simulations.set(context.world, Object.assign(simulation, { context }))
  return simulation
}
