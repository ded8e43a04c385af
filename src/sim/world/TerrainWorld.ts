import { invalid, object } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import type { PointLike } from '../../core/geometry/point.js'
import { readOptions } from '../../core/optionTable.js'
import type { Terrain } from '../../core/Terrain.js'
import { hullOf } from '../../physics/character/hull.js'
import { bodyIn, isAlive, type Body, type EventQueue, type Rapier, type World } from '../../physics/rapier.js'
import { Character } from '../character/Character.js'
import { controlsOf } from '../character/controls.js'
import { CHARACTER_OPTIONS, type CharacterOptions } from '../character/options.js'
import { explode } from '../explosion/explode.js'
import type { Explosion } from '../explosion/Explosion.js'
import type { Level } from '../level/Level.js'
import { PhysicsWorld } from '../PhysicsWorld.js'
import { checkProjectile, Projectile } from '../projectile/Projectile.js'
import { Simulation } from '../Simulation.js'
import { addTerrain, describeHit, worldPoint } from './addTerrain.js'
import type {
  WorldCharacter,
  WorldExplosionOptions,
  WorldProjectileOptions,
  WorldTerrainHandle,
  WorldTerrainOptions,
} from './types.js'

/**
 * Destructible land in a Rapier world, with no React, three or DOM. It runs the same simulation as the component.
 *
 * @example
 * await RAPIER.init()
 * const game = new TerrainWorld(RAPIER, new RAPIER.World({ x: 0, y: -9.81, z: 0 }))
 * game.add(terrain, { width: 32 })
 * game.explode([0, 0], { radius: 2 })
 * game.step()
 */
export class TerrainWorld {
  readonly world: World
  readonly #physics: PhysicsWorld
  readonly #simulation = new Simulation()
  readonly #handles = new WeakMap<Level, WorldTerrainHandle>()
  readonly #levels = new WeakMap<object, Level>()
  #disposed = false

  /** `rapier` is the module that made `world`, after its `init`. */
  constructor(rapier: Rapier, world: World) {
    if (typeof object('rapier', rapier).RigidBodySet !== 'function')
      throw invalid('rapier', 'the module @dimforge/rapier3d-compat', rapier)
    if (!(object('world', world).bodies instanceof rapier.RigidBodySet))
      throw invalid('world', 'a World made by the same copy of Rapier', world)
    this.world = world
    this.#physics = new PhysicsWorld(rapier, world)
  }

  /** Puts a terrain in the world. Its colliders exist on return, and Rapier's own queries see them after a step. */
  add(terrain: Terrain, options: WorldTerrainOptions = {}): WorldTerrainHandle {
    this.#checkOpen()
    const { level, handle } = addTerrain(this.#simulation, this.#physics, terrain, options)
    this.#handles.set(level, handle)
    this.#levels.set(handle, level)
    return handle
  }

  /** Digs a crater in every terrain that it reaches, and throws bodies at the next step. It is safe to call anywhere. */
  explode(point: PointLike, options: WorldExplosionOptions = {}): Explosion {
    const { terrain } = object('options', options)
    const only = this.#simulation.chosenLevels(this.#physics, terrain, this.#levels.get(terrain as object))
    return explode(
      { simulation: this.#simulation, physics: this.#physics, only, describe: describeHit },
      point,
      options,
    )
  }

  /** Reports a body's first contact with land, debris or another body. Returns a function that disarms it. */
  projectile(body: Body, options: WorldProjectileOptions): () => void {
    this.#checkOpen()
    this.#checkBody(body)
    checkProjectile(options)
    const { radius, onImpact, ignore, enabled = true } = options
    const ignored = [ignore].flat().map((entry) => entry && (this.#levels.get(entry) ?? (entry as Body)))
    const disarm = () => void this.#simulation.projectiles.delete(projectile)
    const projectile = new Projectile(this.#physics, {
      body: () => {
        if (!bodyIn(this.world, body)) disarm()
        return body
      },
      radius: () => radius,
      ignored: () => ignored,
      onStrike: ({ point, normal, z, material, level, body: struck }) => {
        disarm()
        const terrain = level && this.#handles.get(level)!
        onImpact({ point: worldPoint(point, z), normal: worldPoint(normal, 0), material, terrain, body: struck })
      },
    })
    if (enabled) this.#simulation.projectiles.add(projectile)
    return disarm
  }

  /** Drives a kinematic body that has a ball or a capsule collider. It ends with `dispose`, or with the body. */
  character(body: Body, options: CharacterOptions = {}): WorldCharacter {
    this.#checkOpen()
    this.#checkBody(body)
    const settings = readOptions(CHARACTER_OPTIONS, object('options', options))
    hullOf(this.#physics.rapier, body)
    if (this.#simulation.characterOf(body))
      throw new TerrainError('invalid-argument', 'This body is a character already.')
    const dispose = () => {
      this.#simulation.characters.delete(character)
      character.stop()
    }
    const character = new Character(this.#physics, settings, (other) => this.#simulation.characterOf(other))
    const find = () => {
      if (!bodyIn(this.world, body)) dispose()
      return body
    }
    character.configure(find, settings)
    this.#simulation.characters.add(character)
    return Object.assign(
      controlsOf(character, worldPoint, () => {}),
      { dispose },
    )
  }

  /** Advances by `world.timestep`: `beforeStep`, Rapier's step, and `afterStep`. */
  step(eventQueue?: EventQueue): void {
    this.beforeStep()
    this.world.step(eventQueue)
    this.afterStep()
  }

  /** For a loop that steps the world itself: runs the batch, pushes bodies and moves characters. */
  beforeStep(): void {
    if (!this.#disposed) this.#simulation.beforeStep(this.#physics)
  }

  /** For a loop that steps the world itself: follows the debris, and reports projectiles. */
  afterStep(): void {
    if (this.#disposed) return
    for (const level of this.#simulation.levels) level.countFrame()
    this.#simulation.afterStep(this.#physics)
  }

  /** Removes every terrain, and ends every projectile and character. The Rapier world lives on, with the bodies that are yours. */
  dispose(): void {
    this.#disposed = true
    for (const level of this.#simulation.levels) this.#handles.get(level)!.remove()
    this.#simulation.projectiles.clear()
    for (const character of this.#simulation.characters) character.stop()
    this.#simulation.characters.clear()
  }

  #checkOpen(): void {
    if (this.#disposed) throw new TerrainError('invalid-argument', 'This TerrainWorld is disposed. Make another.')
  }

  #checkBody(body: Body): void {
    if (typeof object('body', body).handle !== 'number' || !isAlive(this.world, body))
      throw invalid('body', 'a rigid body of this world', body)
  }
}
