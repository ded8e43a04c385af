/** What a sack of each ore sells for. */
export const PRICES = { coal: 2, copper: 5, gold: 14, crystal: 40 }
export type Ore = keyof typeof PRICES
export const ORES = Object.keys(PRICES) as Ore[]

/** The px² in a sack. */
export const SACK = 500

/** What each level of an upgrade gives. */
export const UPGRADES = {
  /** The damage a second. */
  Drill: [5, 11, 26, 105],
  /** The sacks that it takes. */
  Hold: [20, 50, 120, 300],
  /** How far it shines, in world units. */
  Lamp: [8, 11, 15, 22],
  /** The share of heat that gets through. */
  Shield: [1, 0.5, 0.2, 0],
}
export type Upgrade = keyof typeof UPGRADES

/** Of the second, third and fourth level of each. */
export const COSTS = [25, 140, 700]

/** The level from which the drill cuts basalt and crystal. */
export const HARD_DRILL = 2

export const GRAVITY = 22
export const RADIUS = 0.45
