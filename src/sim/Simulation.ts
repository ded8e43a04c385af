import { Emitter, runAll } from '../core/Emitter.js'
import type { Point } from '../core/geometry/point.js'
import { memoize } from '../core/memoize.js'
import { Census } from '../physics/bodies/Census.js'
import type { Push } from '../physics/bodies/knockback.js'
import type { Body } from '../physics/rapier.js'
import { removeGhosts } from '../physics/tags.js'
import type { Character } from './character/Character.js'
import type { Level } from './level/Level.js'
import type { PhysicsWorld } from './PhysicsWorld.js'
import type { Projectile } from './projectile/Projectile.js'

/** An explosion as it is seen, in world units. */
export interface Blast {
  center: Point
  z: number
  radius: number
  push: Push
  /** Those that it was meant for. */
  levels: readonly Level[]
}

/** The part of an explosion that pushes bodies. It waits until each level that was carved has run a batch. */
interface Shockwave {
  waitingFor: { level: Level; batches: number }[]
  run(): void
}

const censusOf = /* @__PURE__ */ memoize(({ world }: PhysicsWorld) => new Census(world))

/**
 * The levels, characters and projectiles that can meet each other: those of one canvas, or of one `TerrainWorld`. It puts their
 * work in order, and its owner calls it at each frame and around each step of each Rapier world.
 */
export class Simulation {
  readonly projectiles = new Set<Projectile>()
  readonly characters = new Set<Character>()
  readonly blasts = new Emitter<Blast>()
  /** A world has moved by an offset, to bring another point to its origin. */
  readonly shifts = new Emitter<Point>()
  /** An array, because walking one allocates nothing. */
  #levels: readonly Level[] = []
  #shockwaves: Shockwave[] = []
  #pushing = false
  readonly #warned = new Set<string>()

  /** `onWork` hears that something waits for the next frame or step. */
  constructor(private readonly onWork: () => void = () => {}) {}

  get levels(): readonly Level[] {
    return this.#levels.filter((level) => level.isOpen)
  }

  /** The levels that code in `physics` acts on: all but those of another Rapier world. */
  levelsFor(physics: PhysicsWorld | null): Level[] {
    return this.levels.filter((level) => !physics || !level.physics || level.physics === physics)
  }

  /** The levels that an explosion's `terrain` names, or `null` for all. It warns, once for each, of one that names none. */
  chosenLevels(physics: PhysicsWorld | null, terrain: unknown, own: Level | undefined): Level[] | null {
    if (terrain === undefined) return null
    const levels = this.levelsFor(physics)
    const chosen = levels.filter((level) => level === own || level.settings.name === terrain)
    if (chosen.length > 0) return chosen
    const wanted = typeof terrain === 'string' ? `named ${JSON.stringify(terrain)}` : 'of that handle'
    const names = levels.flatMap(({ settings: { name } }) => (name === undefined ? [] : JSON.stringify(name)))
    const known = names.length > 0 ? ` The names are ${names.join(', ')}.` : ''
    this.warnOnce(`explode carved nothing, because there is no terrain ${wanted} here.`, known)
    return []
  }

  warnOnce(message: string, details = ''): void {
    if (!this.#warned.has(message)) console.warn(`react-destructible-terrain: ${message}${details}`)
    this.#warned.add(message)
  }

  readonly isTerrainBody = (body: Body | null): boolean =>
    body !== null && this.#levels.some((level) => level.body === body)

  readonly #isCharacter = (body: Body) => this.characterOf(body) !== undefined

  /** A character frees itself. */
  readonly #isNeverLifted = (body: Body) => this.isTerrainBody(body) || this.#isCharacter(body)

  characterOf(body: Body): Character | undefined {
    for (const character of this.characters) if (character.body === body) return character
  }

  add(level: Level): void {
    if (!this.#levels.includes(level)) this.#levels = [...this.#levels, level]
  }

  /** Also stops it. */
  remove(level: Level): void {
    this.#levels = this.#levels.filter((other) => other !== level)
    level.stop()
  }

  /** Gives a level its bodies, or brings them up to date with its options. */
  start(level: Level): void {
    this.followWorld(level.physics)
    level.start()
  }

  flush(level: Level): void {
    this.followWorld(level.physics)
    runAll([() => level.flush(this.#isNeverLifted), () => this.runShockwaves()])
  }

  /** Call it for each level once a frame. */
  frame(level: Level, seconds: number): void {
    this.followWorld(level.physics)
    level.tick(this.#isNeverLifted)
    if (!level.physics) level.beforeStep(seconds, this.isTerrainBody)
    level.countFrame()
    this.runShockwaves()
  }

  /** Something in `physics` waits for the next step. */
  wake(physics: PhysicsWorld): void {
    physics.wantsStep = true
    this.onWork()
  }

  beforeStep(physics: PhysicsWorld): void {
    physics.wantsStep = false
    this.followWorld(physics)
    const levels = this.#levels
    for (let i = 0; i < levels.length; i++) if (levels[i].physics === physics) levels[i].tick(this.#isNeverLifted)
    this.runShockwaves()
    for (let i = 0; i < levels.length; i++)
      if (levels[i].physics === physics) levels[i].beforeStep(physics.world.timestep, this.isTerrainBody)
    if (this.characters.size > 0) this.#moveCharacters(physics)
    if (this.projectiles.size === 0) return
    for (const projectile of this.projectiles) if (projectile.physics === physics) projectile.beforeStep()
  }

  afterStep(physics: PhysicsWorld): void {
    const levels = this.#levels
    const isCharacter = this.characters.size > 0 ? this.#isCharacter : undefined
    const census = censusOf(physics)
    census.forget()
    physics.sleepers.afterStep()
    for (let i = 0; i < levels.length; i++)
      if (levels[i].physics === physics) levels[i].afterStep(physics.world.timestep, census, isCharacter)
    if (this.projectiles.size === 0) return
    for (const projectile of this.projectiles) {
      if (projectile.physics === physics) projectile.afterStep(this.levelsFor(physics))
    }
  }

  /** Runs `push` once these levels have caught up with the edits that they are about to get. */
  afterBatches(levels: readonly Level[], push: () => void): void {
    this.#shockwaves.push({ waitingFor: levels.map((level) => ({ level, batches: level.batches })), run: push })
    this.onWork()
  }

  /** Runs the shockwaves that are due. Those that they cause wait for the next call, so a chain reaction takes time. */
  runShockwaves(): void {
    // Kept apart from the closures below, which would make an idle frame allocate.
    if (this.#shockwaves.length > 0 && !this.#pushing) this.#runDue()
  }

  /** After `World.restoreSnapshot`, levels take over what is theirs in the new world, and the rest of ours goes. */
  followWorld(physics: PhysicsWorld | null): void {
    if (physics?.wasReplaced()) this.#adoptWorld(physics)
  }

  #moveCharacters(physics: PhysicsWorld): void {
    const levels = this.levelsFor(physics)
    // Or a character would stand on its own rocket.
    const shots = [...this.projectiles].flatMap((each) => (each.physics === physics && each.armedBody()) || [])
    const own = [...this.characters].filter((character) => character.physics === physics)
    runAll(own.map((each) => () => this.characters.has(each) && each.step(levels, shots) && this.wake(physics)))
  }

  #adoptWorld(physics: PhysicsWorld): void {
    const running = this.#levels.filter((level) => level.physics === physics && level.isRunning)
    removeGhosts(physics.world, new Set(running.flatMap((level) => level.adopt())))
    // Only now, or a new body could get the handle that another level is about to look for.
    for (const level of running) level.start()
  }

  #runDue(): void {
    const isDue = ({ waitingFor }: Shockwave) =>
      waitingFor.every(({ level, batches }) => level.batches > batches || !this.#levels.includes(level))
    const due = this.#shockwaves.filter(isDue)
    this.#shockwaves = this.#shockwaves.filter((shockwave) => !isDue(shockwave))
    this.#pushing = true
    runAll([...due.map(({ run }) => run), () => (this.#pushing = false)])
  }
}
