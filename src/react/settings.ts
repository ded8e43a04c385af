import { Color } from 'three'
import { invalid, nonNegative, object, oneOf, positive, upperBound, wholeNumber } from '../core/arguments.js'
import { isColor, isUnusableColor, USABLE_COLOR } from '../core/color.js'
import { MAX_OUTLINE_WIDTH } from '../core/limits.js'
import { SURFACE_GROUPS } from '../physics/groups.js'
import type { BodyOptions } from '../physics/TerrainBody.js'
import type { Style } from '../render/Look.js'
import type { ImageSource } from './loading/decodeImage.js'
import type { DebrisOptions, TerrainProps } from './props.js'

export const MAX_FLUSH_EVERY = 1_000_000

/** A terrain's props, checked and with their defaults. */
export interface Settings extends Pick<
  TerrainProps,
  'name' | 'width' | 'onChange' | 'onDebris' | 'onCollisionEnter' | 'onCollisionExit'
> {
  style: Style
  lines: boolean
  /** `null` for a terrain with no colliders. */
  body: BodyOptions | null
  debris: Required<DebrisOptions>
  /** `Infinity` stands for `'manual'`. */
  flushEvery: number
}

export function settingsOf(props: TerrainProps): Settings {
  const { name, width, onChange, onDebris, onCollisionEnter, onCollisionExit, debug = false, flushEvery = 1 } = props
  const { minArea = 100, max = 48, killDistance = 20 } = object('debris', props.debris ?? {})
  oneOf('filter', props.filter ?? 'linear', ['linear', 'nearest'])
  return {
    ...{ name, onChange, onDebris, onCollisionEnter, onCollisionExit },
    width: width === undefined ? undefined : positive('width', width),
    style: styleOf(props),
    lines: oneOf('debug', debug, [true, false, 'art', 'holes', 'outlines']) === true,
    body: bodyOf(props),
    debris: {
      minArea: upperBound('debris.minArea', minArea),
      max: upperBound('debris.max', max),
      killDistance: upperBound('debris.killDistance', killDistance),
    },
    flushEvery:
      flushEvery === 'manual' ? Infinity : wholeNumber("flushEvery, unless 'manual',", flushEvery, 1, MAX_FLUSH_EVERY),
  }
}

function isColorProp(value: unknown): value is string | number | Color {
  return value instanceof Color || Number.isFinite(value) || (typeof value === 'string' && isColor(value))
}

export function backdropPicture({ backdrop }: TerrainProps): ImageSource | undefined {
  return !backdrop || backdrop === true || isColorProp(backdrop) ? undefined : backdrop
}

function styleOf({ outlineColor = '#3b2415', outlineWidth = 4, backdrop, debug }: TerrainProps): Style {
  if (!isColorProp(outlineColor)) throw invalid('outlineColor', USABLE_COLOR, outlineColor)
  if (typeof backdrop === 'string' && isUnusableColor(backdrop)) {
    throw invalid('backdrop', `a picture, or ${USABLE_COLOR}`, backdrop)
  }
  if (nonNegative('outlineWidth', outlineWidth) > MAX_OUTLINE_WIDTH) {
    throw invalid('outlineWidth', `at most ${MAX_OUTLINE_WIDTH} map pixels`, outlineWidth, 'limit-exceeded')
  }
  return {
    outlineColor,
    outlineWidth,
    backdrop: isColorProp(backdrop) ? { color: backdrop } : backdrop === true ? 'art' : backdrop ? 'picture' : 'none',
    view: typeof debug === 'string' ? debug : 'result',
  }
}

function bodyOf(props: TerrainProps): BodyOptions | null {
  const {
    colliders = 'trimesh',
    type = 'fixed',
    depth = 2,
    friction = 0.5,
    restitution = 0,
    collisionGroups = SURFACE_GROUPS,
  } = props
  const kind = oneOf('colliders', colliders, ['trimesh', 'polyline', false] as const)
  if (positive('depth', depth) < 1e-3 || depth > 1e6) throw invalid('depth', 'from 0.001 to 1,000,000', depth)
  const options = {
    type: oneOf('type', type, ['fixed', 'kinematicPosition'] as const),
    depth,
    friction: nonNegative('friction', friction),
    restitution: nonNegative('restitution', restitution),
    collisionGroups: wholeNumber('collisionGroups', collisionGroups, -(2 ** 31), 2 ** 32 - 1),
    interior: Boolean(props.interior),
    events: Boolean(props.onCollisionEnter ?? props.onCollisionExit),
  }
  return kind === false ? null : { kind, ...options }
}
