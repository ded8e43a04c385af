import type { Point } from 'react-destructible-terrain'
import { COSTS, ORES, PRICES, SACK, UPGRADES, type Ore, type Upgrade } from './rules.js'
import { CAMP } from './world.js'

const empty = (): Record<Ore, number> => ({ coal: 0, copper: 0, gold: 0, crystal: 0 })

/** All that is saved beside the land. Places are in map pixels, which `recenter` leaves alone. */
export const newProgress = () => ({
  coins: 0,
  /** In sacks. */
  cargo: empty(),
  levels: { Drill: 0, Hold: 0, Lamp: 0, Shield: 0 },
  at: { x: 0, y: -20 },
  /** Where the winch last fetched the miner from. */
  face: null as Point | null,
})
export type Progress = ReturnType<typeof newProgress>

/** The rules of the game. It knows nothing of React or of the land. */
export class Expedition {
  /** From 0 to 1. */
  hull = 1
  /** The tools that were asked for and are yet to be used. */
  readonly orders = new Set<'timber' | 'dynamite'>()
  #destination: Point | null
  #news = { text: '', until: 0 }

  constructor(readonly progress: Progress) {
    this.#destination = progress.at
  }

  get sacks(): number {
    return ORES.reduce((sum, ore) => sum + this.progress.cargo[ore], 0)
  }

  get worth(): number {
    return Math.round(ORES.reduce((sum, ore) => sum + PRICES[ore] * this.progress.cargo[ore], 0))
  }

  get isAtCamp(): boolean {
    const { x, y } = this.progress.at
    return Math.abs(x - CAMP.x) < 110 && y < 0 && y > -80
  }

  get news(): string {
    return performance.now() < this.#news.until ? this.#news.text : ''
  }

  say(text: string): void {
    this.#news = { text, until: performance.now() + 4000 }
  }

  has(upgrade: Upgrade): number {
    return UPGRADES[upgrade][this.progress.levels[upgrade]]
  }

  /** `undefined` at the top level. */
  costOf(upgrade: Upgrade): number | undefined {
    return COSTS[this.progress.levels[upgrade]]
  }

  /** Where the miner is to be put, if anywhere. */
  takeDestination(): Point | null {
    const destination = this.#destination
    this.#destination = null
    return destination
  }

  /** After each step. `heat` is the share of the hull that it would have burnt with no shield. */
  move(at: Point, heat: number): void {
    this.progress.at = at
    this.hull = this.isAtCamp ? 1 : this.hull - heat * this.has('Shield')
    if (heat * this.has('Shield') > 0) this.say('Too hot! Get out, or buy a shield.')
    if (this.hull > 0) return
    this.say('The hull has burnt through. You are towed home, and the ore is lost.')
    Object.assign(this.progress, { cargo: empty(), face: null })
    this.hull = 1
    this.#destination = { x: CAMP.x, y: -20 }
  }

  collect(byMaterial: Record<string, number> = {}): void {
    for (const ore of ORES.filter((name) => byMaterial[name] > 0)) {
      const room = Math.max(0, this.has('Hold') - this.sacks)
      this.progress.cargo[ore] += Math.min(room, byMaterial[ore] / SACK)
      if (room < 0.01) this.say('The hold is full. Take the winch to the camp.')
    }
  }

  sell(): void {
    this.say(`Sold for ${this.worth} coins.`)
    Object.assign(this.progress, { coins: this.progress.coins + this.worth, cargo: empty() })
  }

  buy(upgrade: Upgrade): void {
    const cost = this.costOf(upgrade)
    if (cost === undefined || cost > this.progress.coins) return
    this.progress.coins -= cost
    this.progress.levels[upgrade]++
  }

  /** Up to the camp, or from there back to where it came from. */
  winch(): void {
    const { progress, isAtCamp } = this
    this.#destination = isAtCamp ? progress.face : { x: CAMP.x, y: -20 }
    if (!isAtCamp) progress.face = progress.at
  }
}
