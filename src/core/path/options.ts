import { invalid, nonNegative, object, oneOf, positive, slope, upperBound } from '../arguments.js'
import { TerrainError } from '../errors.js'
import { cosSin } from '../geometry/trig.js'

/** Lengths are in the source's units: map pixels for a `Terrain`, and world units for a handle. */
export interface PathOptions {
  /** Of the circle that must fit. */
  radius: number
  /** With `'walk'`, both ends drop to the ground. @default "fly" */
  move?: 'fly' | 'walk'
  /** Of an upright capsule, from end to end. @default twice the radius */
  height?: number
  /** The steepest ground to walk on, in radians. @default about 60° */
  maxSlope?: number
  /** How high a jump goes. With neither this nor `jumpDistance`, it never jumps. @default half of `jumpDistance` */
  jumpHeight?: number
  /** How far a running jump goes on level ground. @default twice `jumpHeight` */
  jumpDistance?: number
  /** What a length that is dug costs, against the same length of air, and times any `health` above 1. Without it, it never digs. */
  digCost?: number
  /** It digs the materials whose `hardness` is at most this. @default 1 */
  power?: number
  /** How far from `from` it looks, in a straight line. @default the whole map, or 8,192 map pixels of an endless one */
  maxDistance?: number
}

export interface PathPoint {
  x: number
  y: number
  /** How it is reached from the point before. A dig clears `capsule(previous, point, radius)`. */
  action: 'move' | 'jump' | 'fall' | 'dig'
}

/** The options, checked and in map pixels. Equal ones share a graph. */
export interface Traveller {
  move: 'fly' | 'walk'
  radius: number
  /** From its centre to the centre of each round end. */
  halfSpine: number
  /** The cosine of the steepest slope. */
  flatness: number
  jump: { height: number; distance: number } | null
  dig: { cost: number; power: number } | null
}

/** In map pixels. */
const MAX_SIZE = 512
const MAX_JUMP = 4096

/** `pixel` is the size of a map pixel in the options' units. */
export function checkTraveller(options: PathOptions, pixel: number): Traveller {
  const {
    radius,
    move = 'fly',
    height = 2 * radius,
    maxSlope,
    jumpHeight,
    jumpDistance,
    digCost,
    power = 1,
  } = object('options', options)
  const inPixels = (name: string, value: unknown, limit: number) => {
    const pixels = Math.round((1024 * nonNegative(name, value)) / pixel) / 1024
    if (pixels <= limit) return pixels
    throw new TerrainError(
      'limit-exceeded',
      `${name} is ${pixels} map pixels, but the limit is ${limit}. Check its units.`,
    )
  }
  const size = inPixels('radius', positive('radius', radius), MAX_SIZE / 2)
  const tall = inPixels('height', height, MAX_SIZE)
  if (height < 2 * radius) throw invalid('height', 'at least twice the radius', height)
  const far = jumpDistance === undefined ? undefined : inPixels('jumpDistance', jumpDistance, MAX_JUMP)
  const high = jumpHeight === undefined ? (far ?? 0) / 2 : inPixels('jumpHeight', jumpHeight, MAX_JUMP)
  upperBound('power', power)
  const [forWalks] =
    Object.entries({ maxSlope, jumpHeight, jumpDistance }).find(([, value]) => value !== undefined) ?? []
  if (forWalks && options.move === undefined) {
    throw new TerrainError(
      'invalid-argument',
      `${forWalks} is for walks, and move is 'fly' by default. Pass move: 'walk'.`,
    )
  }
  return {
    move: oneOf('move', move, ['fly', 'walk']),
    radius: size,
    halfSpine: Math.max(0, tall / 2 - size),
    flatness: cosSin(slope('maxSlope', maxSlope))[0] - 1e-4,
    jump: high > 0 ? { height: high, distance: far ?? 2 * high } : null,
    dig:
      digCost === undefined ? null : { cost: positive('digCost', digCost), power: Math.min(power, Number.MAX_VALUE) },
  }
}
