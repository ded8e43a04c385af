import { invalid, nonNegative, slope } from '../../core/arguments.js'
import type { PointLike } from '../../core/geometry/point.js'
import type { Checked } from '../../core/optionTable.js'
import { checkUp, type Up } from '../../core/query/up.js'
import { MAX_AMOUNT } from '../../physics/character/limits.js'
import { listener } from '../level/options.js'

export interface CharacterOptions {
  /** Along the ground, in world units a second. @default 4 */
  speed?: number
  /** Upward, in world units a second. @default 8 */
  jumpSpeed?: number
  /** The steepest ground that it can walk and stand on, in radians. @default about 60° */
  maxSlope?: number
  /** The highest step that it walks up or down, in world units. @default 0.3 of its height */
  stepHeight?: number
  /** Against `up`, in world units a second squared. @default as strong as the world's */
  gravity?: number
  /** Its body turns with it. A function gets the body's position at each step. @default against the world's gravity */
  up?: Up
  /** It has come down on the ground. `material` is `null` on what is no land. */
  onLand?: (landing: { speed: number; material: string | null }) => void
}

/** Steers a character, and says how it is. All is in world units. */
export interface CharacterControls<Vector> {
  /** From −1, full speed to its own left, to 1. It holds until the next call. */
  walk(amount: number): void
  /** It does nothing in mid-air, but for a tenth of a second after a ledge and before a landing. */
  jump(): void
  /** Adds to its velocity. */
  push(velocity: PointLike): void
  /** Puts its body at a point, at rest. */
  teleport(point: PointLike): void
  readonly grounded: boolean
  /** Whether it is in liquid over half its height. */
  readonly swimming: boolean
  /** Of length 1, as of the last step. */
  readonly up: Vector
  readonly velocity: Vector
  /** What it stands on. `material` is `null` on what is no land. */
  readonly ground: { normal: Vector; material: string | null } | null
}

function amount(name: string, value: number): number {
  if (nonNegative(name, value) > MAX_AMOUNT) throw invalid(name, `at most ${MAX_AMOUNT}`, value)
  return value
}

const optional = (name: string) => (value?: number) => (value === undefined ? undefined : amount(name, value))

export const CHARACTER_OPTIONS = {
  speed: (value = 4) => amount('speed', value),
  jumpSpeed: (value = 8) => amount('jumpSpeed', value),
  maxSlope: (value?: number) => slope('maxSlope', value),
  stepHeight: /* @__PURE__ */ optional('stepHeight'),
  gravity: /* @__PURE__ */ optional('gravity'),
  up: (value?: Up) => (value === undefined ? undefined : checkUp(value)),
  onLand: /* @__PURE__ */ listener<CharacterOptions['onLand']>('onLand'),
} satisfies Record<keyof CharacterOptions, unknown>

export type CharacterSettings = Checked<typeof CHARACTER_OPTIONS>
