import {
  callable,
  invalid,
  nonNegative,
  object,
  oneOf,
  positive,
  upperBound,
  wholeNumber,
} from '../../core/arguments.js'
import type { Change } from '../../core/edit/change.js'
import { readOptions, type Checked } from '../../core/optionTable.js'
import { SURFACE_GROUPS } from '../../physics/groups.js'
import type { DebrisRemoval } from '../debris/Debris.js'
import type { DiscoveredSquare } from '../visits/DiscoveredSquare.js'

export interface DebrisOptions {
  /** Smaller pieces turn to dust, in px². @default 100 */
  minArea?: number
  /** The most pieces alive at once. The oldest makes way. @default 48 */
  max?: number
  /** A piece this far outside the terrain is removed, in world units. So is one that goes 8,192 px on an endless map. @default 20 */
  killDistance?: number
  /** After so many seconds asleep, a piece becomes land again where it lies. @default never */
  settleAfter?: number
}

export const MAX_FLUSH_EVERY = 1_000_000

const DEBRIS_OPTIONS = {
  minArea: (value = 100) => upperBound('debris.minArea', value),
  max: (value = 48) => upperBound('debris.max', value),
  killDistance: (value = 20) => upperBound('debris.killDistance', value),
  settleAfter: (value = Infinity) => upperBound('debris.settleAfter', value),
} satisfies Record<keyof DebrisOptions, unknown>

/** The options that the component and `TerrainWorld.add` share, each with its default and its check. */
export const LEVEL_OPTIONS = {
  name: (value?: string) => value,
  width: (value?: number) => (value === undefined ? undefined : positive('width', value)),
  pixelsPerUnit: (value?: number) => (value === undefined ? undefined : positive('pixelsPerUnit', value)),
  colliders: (value: 'trimesh' | 'polyline' | false = 'trimesh') =>
    oneOf('colliders', value, ['trimesh', 'polyline', false] as const),
  type: (value: 'fixed' | 'kinematicPosition' = 'fixed') =>
    oneOf('type', value, ['fixed', 'kinematicPosition'] as const),
  depth(value = 2) {
    if (positive('depth', value) < 1e-3 || value > 1e6) throw invalid('depth', 'from 0.001 to 1,000,000', value)
    return value
  },
  interior: (value?: boolean) => Boolean(value),
  friction: (value = 0.5) => nonNegative('friction', value),
  restitution: (value = 0) => nonNegative('restitution', value),
  collisionGroups: (value = SURFACE_GROUPS) => wholeNumber('collisionGroups', value, -(2 ** 31), 2 ** 32 - 1),
  debris: (value?: DebrisOptions) => readOptions(DEBRIS_OPTIONS, object('debris', value ?? {})),
  /** `Infinity` stands for `'manual'`. */
  flushEvery: (value: number | 'manual' = 1) =>
    value === 'manual' ? Infinity : wholeNumber("flushEvery, unless 'manual',", value, 1, MAX_FLUSH_EVERY),
  onChange: listener<(change: Change) => void>('onChange'),
  onDebrisRemove: listener<(removal: DebrisRemoval) => void>('onDebrisRemove'),
  onDiscover: listener<(square: DiscoveredSquare) => void>('onDiscover'),
}

export interface LevelSettings extends Checked<typeof LEVEL_OPTIONS> {
  /** Whether the colliders ask Rapier for collision events. */
  events: boolean
}

/** The check of an option that is a function or nothing. */
export function listener<Listener>(name: string) {
  return (value?: Listener) => (value === undefined || value === null ? undefined : callable(name, value))
}
