import type { Texture } from 'three'
import { finite, invalid, nonNegative, object, oneOf } from '../../core/arguments.js'
import { isUnusableColor } from '../../core/color.js'
import { MAX_OUTLINE_WIDTH } from '../../core/limits.js'
import type { Checked } from '../../core/optionTable.js'
import type { Style } from '../../render/land/style.js'
import type { LevelSettings } from '../../sim/level/options.js'
import type { ImageSource } from '../loading/decodeImage.js'
import type { CollisionHandlers } from '../ScenePhysics.js'
import { colorOption, isColorOption, SHOWN_COLOR, type ColorOption } from './colorOption.js'
import { checkLooks, checkShade } from './looks.js'

type FillOption = boolean | ColorOption | ImageSource

/** How lit land takes the light. */
export interface LitOptions {
  /** As on a `MeshStandardMaterial`, from 0 to 1. @default 1 */
  roughness?: number
  /** As on a `MeshStandardMaterial`, from 0 to 1. @default 0 */
  metalness?: number
  /** Laid over the map as the art is, and repeating if it is smaller. Green is up. Of a texture, only the image counts. */
  normalMap?: ImageSource | Texture
  /** Rounds the edges over so many map pixels, from 0 to 16. @default 0 */
  bevel?: number
}

const flag = (name: string) => (value?: boolean) => (value === undefined ? value : oneOf(name, value, [true, false]))

/** The options of a terrain's picture, each with its default and its check. */
export const STYLE_OPTIONS = {
  outlineColor: (value: ColorOption = '#3b2415') => colorOption('outlineColor', value),
  outlineWidth: (value = 4) => edgeWidth('outlineWidth', value),
  backdrop: (value?: FillOption): Style['backdrop'] => fillOf('backdrop', value) ?? (value ? 'art' : 'none'),
  backdropZ: (value?: number) => (value === undefined ? value : finite('backdropZ', value)),
  extrude: (value = 0) => nonNegative('extrude', value),
  sides: (value?: ColorOption | ImageSource): Style['sides'] => fillOf('sides', value) ?? 'art',
  lit(value: boolean | LitOptions = false): Style['lit'] {
    if (value === false) return null
    const {
      roughness = 1,
      metalness = 0,
      bevel = 0,
    } = value === true ? {} : object('lit, unless true or false,', value)
    return {
      roughness: share('lit.roughness', roughness),
      metalness: share('lit.metalness', metalness),
      bevel: edgeWidth('lit.bevel', bevel),
    }
  },
  looks: checkLooks,
  shade: checkShade,
  fog: /* @__PURE__ */ flag('fog'),
  toneMapped: /* @__PURE__ */ flag('toneMapped'),
  depthWrite: /* @__PURE__ */ flag('depthWrite'),
  debug: (value: Style['debug'] = false) => oneOf('debug', value, [true, false, 'art', 'holes', 'outlines'] as const),
}

/** A terrain's options in a scene, checked and with their defaults. */
export interface SceneSettings extends CollisionHandlers {
  level: LevelSettings
  style: Checked<typeof STYLE_OPTIONS>
}

/** The picture that `backdrop` or `sides` names, if it names one. */
export function pictureOf(fill?: FillOption): ImageSource | undefined {
  return !fill || fill === true || isColorOption(fill) ? undefined : fill
}

function fillOf(name: string, value?: FillOption): 'picture' | { color: ColorOption } | undefined {
  if (isColorOption(value)) return { color: value }
  if (typeof value === 'string' && isUnusableColor(value)) throw invalid(name, `a picture, or ${SHOWN_COLOR}`, value)
  return pictureOf(value) === undefined ? undefined : 'picture'
}

function edgeWidth(name: string, value: number): number {
  if (nonNegative(name, value) <= MAX_OUTLINE_WIDTH) return value
  throw invalid(name, `at most ${MAX_OUTLINE_WIDTH} map pixels`, value, 'limit-exceeded')
}

function share(name: string, value: number): number {
  if (nonNegative(name, value) > 1) throw invalid(name, 'from 0 to 1', value)
  return value
}
