import { findPath, type PathPoint, type Point } from 'react-destructible-terrain/core'
import { FIGHTER, GRAVITY, ROCKET, TICK_RATE } from '../rules.js'
import type { Input } from '../state.js'
import type { Fighter } from './Fighter.js'
import type { Match } from './Match.js'

/** It walks until it is this near to its enemy. */
const RANGE = 9

const WALKER = { move: 'walk', radius: FIGHTER.radius, jumpHeight: 1.8, jumpDistance: 3 } as const

/** Plays by sending the same input as a person. */
export class Bot {
  #path: PathPoint[] = []
  /** The ticks until it thinks again, and until it fires. */
  #thinking: number
  #holding: number
  #shake = 0

  constructor(private readonly random = Math.random) {
    this.#thinking = TICK_RATE * random()
    this.#holding = TICK_RATE * (3 + random())
  }

  input(me: Fighter, { fighters, land }: Match): Input {
    const { player } = me
    const distance = ({ x, y }: Point) => Math.hypot(x - player.x, y - player.y)
    let enemy: Point | undefined
    for (const { player: other } of fighters.values()) {
      if (other !== player && (!enemy || distance(other) < distance(enemy))) enemy = other
    }
    if (!enemy) return { walk: 0, aim: player.aim, jump: false, fire: false }

    if (--this.#thinking <= 0) {
      this.#thinking = TICK_RATE * (2 + this.random())
      this.#path = (distance(enemy) > RANGE && findPath(land, player, enemy, WALKER)) || []
    }
    const fire = --this.#holding <= 0
    const aim = aimAt(player, enemy) + this.#shake
    if (fire) {
      this.#holding = TICK_RATE * (1.5 + 2 * this.random())
      this.#shake = 0.3 * (this.random() - 0.5)
    }
    return { ...this.#follow(me), aim, fire }
  }

  #follow({ player, character }: Fighter) {
    const path = this.#path
    const isReached = ({ x, y }: Point) =>
      character.grounded && Math.abs(x - player.x) < 0.2 && Math.abs(y - player.y) < 1
    while (path.length > 0 && isReached(path[0])) path.shift()
    const [next] = path
    const walk = next && Math.abs(next.x - player.x) > 0.1 ? Math.sign(next.x - player.x) : 0
    return { walk, jump: next?.action === 'jump' && character.grounded }
  }
}

/** The angle that lands a rocket on the target: the high one, which clears a hill, unless that is near. */
function aimAt(from: Point, to: Point): number {
  const [dx, dy, gravity, square] = [to.x - from.x, to.y - from.y, -GRAVITY, ROCKET.speed ** 2]
  const root = Math.sqrt(Math.max(0, square ** 2 - gravity * (gravity * dx * dx + 2 * dy * square)))
  return Math.atan2(square + (Math.abs(dx) > RANGE / 2 ? root : -root), gravity * dx)
}
