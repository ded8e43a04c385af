// How a character moves in a liquid. All is in world units.

/** The liquid around a character. */
export interface Water {
  /** Of its height, from 0 to 1. */
  share: number
  viscosity: number
  /** The liquid's speed to the character's right. */
  current: number
}

/** It floats with this share of its height under, in any liquid. From a little less, it swims and does not wade. */
export const AFLOAT = 0.65
const SWIMMING = 0.5

/** As rates for a second. */
const DRAG = { water: 5, viscous: 20 }

export function isSwimming(water: Water | null): boolean {
  return water !== null && water.share > SWIMMING
}

/** What is left of its walking speed. */
export function wading(water: Water | null): number {
  return water ? 1 - water.share * (0.35 + 0.55 * water.viscosity) : 1
}

/** What is left of a speed after `seconds`. */
export function keptIn({ share, viscosity }: Water, seconds: number): number {
  return 1 / (1 + share * (DRAG.water + DRAG.viscous * viscosity) * seconds)
}

/** What is left of gravity. Under the surface it is negative. */
export function weightIn(water: Water | null): number {
  const weight = 1 - (water?.share ?? 0) / AFLOAT
  // Or it would bob for ever, by less and less.
  return Math.abs(weight) < 0.01 ? 0 : weight
}
