import type { TerrainHandle } from 'react-destructible-terrain'
import { Battery } from './Battery.js'
import { buildGirder } from './girder.js'
import {
  CHARGE_SECONDS,
  FLOOD_TURN,
  LEAST_CHARGE,
  MAX_WIND,
  SEA_LEVEL,
  seeded,
  SOLDIER_RADIUS,
  TEAMS,
  TURN_SECONDS,
  type Vector,
  type Weapon,
} from './rules.js'
import { Soldier } from './Soldier.js'
import { openAim } from './trajectory.js'

export type Button = 'left' | 'right' | 'up' | 'down' | 'jump' | 'fire'

/** The rules of the game: whose turn it is, and what the buttons do. It knows nothing of React. */
export class Match {
  readonly random: () => number
  readonly battery = new Battery({
    land: () => this.land!,
    wind: () => this.wind,
    water: () => this.water,
    random: () => this.random(),
    onChange: () => this.changed(),
    onBurst: (at) => this.lookAt(at),
  })
  land: TerrainHandle | null = null
  soldiers: Soldier[] = []
  active?: Soldier
  phase: 'loading' | 'aiming' | 'watching' | 'over' = 'loading'
  weapon: Weapon = 'bazooka'
  /** From 0 to 1 while the fire button is held. */
  charge: number | null = null
  /** Why the player's last try did nothing. */
  refusal: 'too weak' | 'no room' | null = null
  wind = 0
  water = SEA_LEVEL
  turn = 0
  secondsLeft = 0
  /** Where the player has sent the camera, until the next action. */
  lookingAt: Vector | null = null
  readonly #held = new Set<Button>()
  readonly #listeners = new Set<() => void>()
  #calmSeconds = 0
  #version = 0

  /** `computers` lists the teams that play by themselves. */
  constructor(
    readonly seed: number,
    readonly computers: readonly number[],
  ) {
    this.random = seeded(seed)
  }

  /** These two are for `useSyncExternalStore`. */
  readonly version = () => this.#version
  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  get isHumanTurn(): boolean {
    return this.phase === 'aiming' && !this.computers.includes(this.active!.team)
  }

  /** The team that is left, once the match is over. After a draw there is none. */
  get winner() {
    return this.phase === 'over' ? TEAMS[this.soldiers[0]?.team] : undefined
  }

  /** How many times faster than real time the game runs. A person's turn is never hurried. */
  pace(speed: number): number {
    return this.isHumanTurn ? 1 : speed
  }

  changed(): void {
    this.#version++
    for (const listener of this.#listeners) listener()
  }

  start(land: TerrainHandle): void {
    this.land = land
    const places = land
      .spawnPoints({ count: 16, radius: SOLDIER_RADIUS + 0.05, seed: this.seed })
      .filter(({ y }) => y > this.water + 3)
    this.soldiers = places.slice(0, 6).map((place, i) => new Soldier(TEAMS[i % 2].soldiers[i >> 1], i % 2, place))
    for (const soldier of this.soldiers) soldier.aimAlong(openAim(land, soldier.position))
    this.#nextTurn()
  }

  choose(weapon: Weapon): void {
    if (this.phase !== 'aiming') return
    Object.assign(this, { weapon, refusal: null })
    this.changed()
  }

  aimAt({ x, y }: Vector): void {
    if (this.phase === 'aiming')
      this.active!.aimAlong({ x: x - this.active!.position.x, y: y - this.active!.position.y })
  }

  lookAt(point: Vector): void {
    this.lookingAt = point
  }

  press(button: Button): void {
    this.#held.add(button)
    if (this.phase !== 'aiming') return
    if (button === 'fire') this.charge ??= 0
    else this.lookingAt = null
    if (button === 'jump') this.active!.jump()
  }

  release(button: Button): void {
    this.#held.delete(button)
    if (button === 'fire' && this.charge !== null) this.#fire(this.charge)
  }

  /** Lets go of every button, and fires nothing. */
  cancel(): void {
    this.#held.clear()
    this.charge = null
  }

  refuse(refusal: Match['refusal']): void {
    Object.assign(this, { refusal, charge: null })
    this.changed()
  }

  /** Runs before every physics step. */
  tick(seconds: number): void {
    for (const soldier of this.soldiers) soldier.walk(0)
    if (this.phase === 'aiming') this.#steer(this.active!, seconds)
    this.battery.tick(seconds)
    for (const soldier of this.soldiers) if (soldier.position.y < this.water - SOLDIER_RADIUS) this.#remove(soldier)
    if (this.phase !== 'watching') return

    this.secondsLeft -= seconds
    const calm =
      this.battery.shots.length === 0 && (this.secondsLeft < 0 || this.soldiers.every(({ grounded }) => grounded))
    this.#calmSeconds = calm ? this.#calmSeconds + seconds : 0
    if (this.#calmSeconds < 1) return
    const beaten = this.soldiers.find(({ health }) => health === 0)
    this.#calmSeconds = 0
    if (!beaten) return this.#nextTurn()
    this.#remove(beaten)
    this.battery.detonate(beaten.position, { radius: 1, damage: 15 })
  }

  #steer(soldier: Soldier, seconds: number): void {
    const axis = (minus: Button, plus: Button) => Number(this.#held.has(plus)) - Number(this.#held.has(minus))
    soldier.walk(this.charge === null ? axis('left', 'right') : 0)
    soldier.elevation = Math.max(-1.55, Math.min(1.55, soldier.elevation + 1.3 * axis('down', 'up') * seconds))
    if (Math.ceil(this.secondsLeft) !== Math.ceil((this.secondsLeft -= seconds))) this.changed()
    if (this.charge !== null) {
      this.charge += seconds / CHARGE_SECONDS
      if (this.charge >= 1) this.#fire(1)
    } else if (this.secondsLeft <= 0) this.#watch()
  }

  #fire(power: number): void {
    if (this.weapon === 'girder') {
      if (!buildGirder(this.land!, this.active!)) return this.refuse('no room')
    } else if (power < LEAST_CHARGE) return this.refuse('too weak')
    else this.battery.fire(this.active!, this.weapon, power)
    this.#watch()
  }

  #watch(): void {
    Object.assign(this, { phase: 'watching', charge: null, refusal: null, lookingAt: null, secondsLeft: 12 })
    this.changed()
  }

  #remove(soldier: Soldier): void {
    soldier.health = 0
    this.soldiers = this.soldiers.filter((other) => other !== soldier)
    if (soldier === this.active && this.phase === 'aiming') this.#watch()
    this.changed()
  }

  #nextTurn(): void {
    const team = this.soldiers.filter((soldier) => soldier.team === this.turn % 2)
    if (team.length === 0 || team.length === this.soldiers.length) {
      Object.assign(this, { phase: 'over', lookingAt: this.soldiers[0]?.position ?? null })
    } else {
      this.active = team.reduce((next, soldier) => (soldier.lastTurn < next.lastTurn ? soldier : next))
      this.active.lastTurn = ++this.turn
      this.wind = MAX_WIND * (2 * this.random() - 1)
      if (this.turn > FLOOD_TURN) this.water += 1
      Object.assign(this, { phase: 'aiming', weapon: 'bazooka', lookingAt: null, secondsLeft: TURN_SECONDS })
      this.#held.clear()
    }
    this.changed()
  }
}
