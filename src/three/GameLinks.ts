import type { Object3D } from 'three'
import { poseOf, type Pose } from '../physics/pose.js'
import { isAlive, type Body } from '../physics/rapier.js'
import type { BodyLinks } from '../scene/ScenePhysics.js'
import type { GameEngine } from '../sim/world/GameEngine.js'

/** An object that follows a body, where that was before the last step, and how far it went in it. */
interface Follower {
  body: Body
  object: Object3D
  before?: Pose
  moved: { x: number; y: number; angle: number }
}

/** Moves one terrain's objects with their bodies in a `TerrainWorld`, also between its steps. */
export class GameLinks implements BodyLinks {
  readonly #followers = new Set<Follower>()
  readonly dispose: () => void

  /** `objects` is by the handles of bodies, and is shared by the terrains of a game. */
  constructor(
    private readonly game: GameEngine,
    private readonly objects: Map<number, Object3D>,
  ) {
    this.dispose = game.steps.subscribe((moment) => this.#note(moment))
  }

  link(body: Body, object: Object3D, _: unknown, follows: boolean): () => void {
    const follower = { body, object, moved: { x: 0, y: 0, angle: 0 } }
    if (follows) this.#followers.add(follower)
    this.objects.set(body.handle, object)
    return () => {
      this.#followers.delete(follower)
      if (this.objects.get(body.handle) === object) this.objects.delete(body.handle)
    }
  }

  /** It goes back from where a body is, so that one which was put elsewhere since the step is not seen on its way there. */
  frame(): void {
    const back = 1 - this.game.blend
    for (const { body, object, moved } of this.#followers) {
      if (!isAlive(this.game.physics.world, body)) continue
      const { x, y, z, angle } = poseOf(body)
      object.position.set(x - back * moved.x, y - back * moved.y, z)
      object.rotation.set(0, 0, angle - back * moved.angle)
    }
  }

  objectOf(body: Body | null): Object3D | null {
    return (body && this.objects.get(body.handle)) ?? null
  }

  #note(moment: 'before' | 'after'): void {
    for (const follower of this.#followers) {
      const { body, before } = follower
      const now = isAlive(this.game.physics.world, body) ? poseOf(body) : undefined
      if (moment === 'before') follower.before = now
      if (moment === 'before' || !before || !now) continue
      const turn = now.angle - before.angle
      follower.moved = { x: now.x - before.x, y: now.y - before.y, angle: Math.atan2(Math.sin(turn), Math.cos(turn)) }
    }
  }
}
