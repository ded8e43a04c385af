import { invalid, nonNegative, object } from '../../core/arguments.js'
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
import { PhysicsWorld } from '../PhysicsWorld.js'
import { checkProjectile, Projectile } from '../projectile/Projectile.js'
import type { Simulation } from '../Simulation.js'
import { addTerrain, describeHit, worldPoint } from './addTerrain.js'
import { GameEngine } from './GameEngine.js'
import type {
  WorldCharacter,
  WorldExplosionOptions,
  WorldProjectileOptions,
  WorldTerrainHandle,
  WorldTerrainOptions,
} from './types.js'

/** The most steps of one `advance`. With more, a machine that cannot keep up would fall ever further behind. */
const MAX_STEPS = 8

/** As a share of a step: so that sixty sixtieths of a second are sixty of Rapier's steps, whose length is a float. */
const ROUNDING = 1e-4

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
  /** @internal */
  readonly engine: GameEngine
  readonly #physics: PhysicsWorld
  readonly #simulation: Simulation
  /** The seconds that `advance` has been given and has not stepped. */
  #unspent = 0

  /** `rapier` is the module that made `world`, after its `init`. */
  constructor(rapier: Rapier, world: World) {
    if (typeof object('rapier', rapier).RigidBodySet !== 'function')
      throw invalid('rapier', 'the module @dimforge/rapier3d-compat', rapier)
    if (!(object('world', world).bodies instanceof rapier.RigidBodySet))
      throw invalid('world', 'a World made by the same copy of Rapier', world)
    this.world = world
    this.#physics = new PhysicsWorld(rapier, world)
    this.engine = new GameEngine(this.#physics)
    this.#simulation = this.engine.simulation
  }

  /** Puts a terrain in the world. Its colliders exist on return, and Rapier's own queries see them after a step. */
  add(terrain: Terrain, options: WorldTerrainOptions = {}): WorldTerrainHandle {
    this.#checkOpen()
    const { level, handle } = addTerrain(this.#simulation, this.#physics, terrain, options)
    this.engine.enroll(level, handle)
    return handle
  }

  /** Digs a crater in every terrain that it reaches, and throws bodies at the next step. It is safe to call anywhere. */
  explode(point: PointLike, options: WorldExplosionOptions = {}): Explosion {
    const { terrain } = object('options', options)
    const only = this.#simulation.chosenLevels(this.#physics, terrain, this.engine.levels.get(terrain as object))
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
    const ignored = [ignore].flat().map((entry) => entry && (this.engine.levels.get(entry) ?? (entry as Body)))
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
        const terrain = level && this.engine.handles.get(level)!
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

  /**
   * Takes the steps that are due after so many more seconds, and returns how many that were. Time beyond 8 steps is dropped, so
   * the game slows down where the machine cannot keep up. Debris that is drawn moves smoothly between steps.
   */
  advance(seconds: number, eventQueue?: EventQueue): number {
    const { timestep } = this.world
    if (!(timestep > 0)) throw invalid('world.timestep', 'above 0', timestep)
    this.#unspent = Math.min(this.#unspent + nonNegative('seconds', seconds), MAX_STEPS * timestep)
    let steps = 0
    for (; this.#unspent >= (1 - ROUNDING) * timestep && !this.engine.isDisposed; steps++) {
      this.#unspent = Math.max(0, this.#unspent - timestep)
      this.step(eventQueue)
    }
    this.engine.blend = Math.min(1, this.#unspent / timestep)
    return steps
  }

  /** For a loop that steps the world itself: runs the batch, pushes bodies and moves characters. */
  beforeStep(): void {
    if (this.engine.isDisposed) return
    this.#simulation.beforeStep(this.#physics)
    this.engine.steps.emit('before')
  }

  /** For a loop that steps the world itself: follows the debris, and reports projectiles. */
  afterStep(): void {
    if (this.engine.isDisposed) return
    this.engine.blend = 1
    this.engine.steps.emit('after')
    for (const level of this.#simulation.levels) if (!this.engine.drawn.has(level)) level.countFrame()
    this.#simulation.afterStep(this.#physics)
  }

  /** Removes every terrain, and ends every projectile and character. The Rapier world lives on, with the bodies that are yours. */
  dispose(): void {
    this.engine.isDisposed = true
    this.engine.ends.emit()
    for (const level of this.#simulation.levels) this.engine.handles.get(level)!.remove()
    this.#simulation.projectiles.clear()
    for (const character of this.#simulation.characters) character.stop()
    this.#simulation.characters.clear()
  }

  #checkOpen(): void {
    if (this.engine.isDisposed)
      throw new TerrainError('invalid-argument', 'This TerrainWorld is disposed. Make another.')
  }

  #checkBody(body: Body): void {
    if (typeof object('body', body).handle !== 'number' || !isAlive(this.world, body))
      throw invalid('body', 'a rigid body of this world', body)
  }
}
