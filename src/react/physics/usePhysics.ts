// The only file that knows how @react-three/rapier keeps its books. The peer range holds it to the version tested.
import { useFrame } from '@react-three/fiber'
import { useRapier, type CollisionTarget, type RapierContext } from '@react-three/rapier'
import { Matrix4, Vector3, type Object3D } from 'three'
import { TerrainError } from '../../core/errors.js'
import type { Point } from '../../core/geometry/point.js'
import { bodyIn, type Body, type Collider } from '../../physics/rapier.js'
import type { BodyLinks, CollisionHandlers, ScenePhysics } from '../../scene/ScenePhysics.js'
import { PhysicsWorld } from '../../sim/PhysicsWorld.js'
import type { Simulation } from '../../sim/Simulation.js'
import { useScene } from '../useScene.js'
import { addLast } from './addLast.js'
import { LandTouches, type TouchHandlers } from './LandTouches.js'
import { onceTimed } from './onceTimed.js'

const MAPS = ['rigidBodyStates', 'rigidBodyEvents', 'colliderStates'] as const
const SETS = ['beforeStepCallbacks', 'afterStepCallbacks'] as const

/** One `<Physics>`. It steps the simulation for as long as it is mounted. */
class ReactPhysics extends PhysicsWorld implements BodyLinks {
  /** By terrain. One outlives its body, which may be replaced, and stays until it has told the last exit. */
  readonly #touches = new Map<Object3D, LandTouches>()
  /** For so many more steps, @react-three/rapier may blend a body's place with one from before a shift. */
  #unsettled = 0

  constructor(
    private readonly context: RapierContext,
    simulation: Simulation,
  ) {
    super(context.rapier, context.world)
    const missing =
      MAPS.find((name) => !(context[name] instanceof Map)) ?? SETS.find((name) => !(context[name] instanceof Set))
    if (missing) {
      const remedy = 'Install @react-three/rapier 2.2.x.'
      throw new TerrainError('unsupported-version', `This version of @react-three/rapier has no ${missing}. ${remedy}`)
    }
    // Last, so that an edit made in another callback still counts in that step.
    addLast(
      context.beforeStepCallbacks,
      onceTimed(context.world, () => simulation.beforeStep(this)),
    )
    context.afterStepCallbacks.add({ current: () => simulation.afterStep(this) })
    context.afterStepCallbacks.add({ current: () => this.#touches.forEach(this.#followTouches) })
    context.afterStepCallbacks.add({ current: () => void (this.#unsettled &&= this.#unsettled - 1) })
  }

  override shift(offset: Point, stays: (body: Body) => boolean): void {
    super.shift(offset, stays)
    this.#unsettled = 2
    this.frame()
  }

  /** @react-three/rapier leaves the object of a body that sleeps where it is. */
  frame(): void {
    if (this.#unsettled === 0) return
    for (const {
      rigidBody,
      object,
      meshType,
      setMatrix,
      invertedWorldMatrix,
    } of this.context.rigidBodyStates.values()) {
      const at = meshType === 'mesh' && setMatrix !== undefined && bodyIn(this.world, rigidBody)?.translation()
      if (at) object.position.copy(at).applyMatrix4(invertedWorldMatrix)
    }
  }

  /** As `<RigidBody>` would. A real one caches its parent's matrix, and so breaks under a moving parent. */
  link(body: Body, object: Object3D, handlers: CollisionHandlers | null, follows: boolean): () => void {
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
    const touches = handlers && this.#touchesOf(object, handlers as TouchHandlers)
    touches?.setBody(body)
    rigidBodyEvents.set(body.handle, touches?.events ?? {})
    return () => {
      touches?.setBody(null)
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

  #touchesOf(object: Object3D, handlers: TouchHandlers): LandTouches {
    const touches = this.#touches.get(object) ?? new LandTouches(this.world, object, handlers, this.#describe)
    this.#touches.set(object, touches)
    return touches
  }

  readonly #followTouches = (touches: LandTouches, object: Object3D) => {
    touches.afterStep()
    if (touches.isOver) this.#touches.delete(object)
  }

  readonly #describe = (collider: Collider): CollisionTarget => {
    const rigidBody = collider.parent() ?? undefined
    return {
      collider,
      rigidBody,
      colliderObject: this.context.colliderStates.get(collider.handle)?.object,
      rigidBodyObject: rigidBody && this.context.rigidBodyStates.get(rigidBody.handle)?.object,
    }
  }
}

const byWorld = /* @__PURE__ */ new WeakMap<object, ReactPhysics>()

/** The enclosing `<Physics>`, or `null` outside one. It stays the same while that is mounted. */
export function usePhysics(): ScenePhysics | null {
  const { simulation, invalidate } = useScene()
  const context = useRapierIfAny()
  const physics = context && physicsOf(context, simulation)
  useFrame(() => physics?.wantsStep && !physics.paused && invalidate())
  return physics
}

function useRapierIfAny(): RapierContext | null {
  try {
    // It reads a context, and only then throws if there is none.
    return useRapier()
  } catch {
    return null
  }
}

function physicsOf(context: RapierContext, simulation: Simulation): ReactPhysics {
  const physics = byWorld.get(context.world) ?? new ReactPhysics(context, simulation)
  byWorld.set(context.world, physics)
  physics.paused = context.isPaused
  return physics
}
