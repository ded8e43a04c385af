import type { Color, IUniform } from 'three'
import { callable, invalid, object, oneOf, positive } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import { readOptions, type OptionTable } from '../../core/optionTable.js'
import { hasColoring, type CheckedLook, type CheckedLooks, type CheckedShade } from '../../render/looks/look.js'
import type { ImageSource } from '../loading/decodeImage.js'
import { colorOption } from './colorOption.js'

/** How one material is drawn, in place of the art. */
export interface Look {
  /** A picture that repeats over the map, and moves with debris. */
  texture?: ImageSource
  /** The width of one repeat, in map pixels. @default the picture's own */
  size?: number
  /** Alone, a flat colour. With a texture, a tint. */
  color?: string | number | Color
  /** A band inside the surfaces that face up, such as grass or snow. */
  topping?: Topping
  /** The colour of this material's rim. @default the terrain's */
  outlineColor?: string | number | Color
  /** The colour that it gives off. */
  emissive?: string | number | Color
}

export interface Topping {
  /** It is as tall as the band, and repeats along it. Its top row lies on the surface. */
  texture?: ImageSource
  /** Alone, a flat colour. With a texture, a tint. */
  color?: string | number | Color
  /** In map pixels, up to 32. @default 12 */
  width?: number
  /** It has thinned out to nothing at this slope, in radians. π covers a planet. @default 60° */
  maxSlope?: number
  /** Whether it also lines what has been dug. @default false */
  everywhere?: boolean
}

/** Your own shader code, for land, debris and walls, on a `WebGLRenderer`. */
export interface GlslShade {
  /** Defines `void shade(inout Surface surface, Land land)`, and declares its uniforms. */
  glsl: string
  /** As on a `ShaderMaterial`. Changing a value compiles nothing. */
  uniforms?: Record<string, IUniform>
}

const MAX_TOPPING_WIDTH = 32

/** A field that is misspelt would otherwise do nothing. */
function readFields<Fields extends OptionTable>(path: string, fields: Fields, given: object) {
  const unknown = Object.keys(object(path, given)).find((name) => !Object.hasOwn(fields, name))
  if (unknown === undefined) return readOptions(fields, given)
  throw new TerrainError(
    'invalid-argument',
    `${path} has no field "${unknown}". It takes ${Object.keys(fields).join(', ')}.`,
  )
}

const color = (name: string) => (value?: Look['color']) => (value === undefined ? value : colorOption(name, value))
const texture = (value?: ImageSource) => value

function checkTopping(path: string, given: Topping): CheckedLook['topping'] {
  const topping = readFields(
    path,
    {
      texture,
      color: color(`${path}.color`),
      width(value: number = 12) {
        if (positive(`${path}.width`, value) <= MAX_TOPPING_WIDTH) return value
        throw invalid(`${path}.width`, `at most ${MAX_TOPPING_WIDTH} map pixels`, value, 'limit-exceeded')
      },
      maxSlope(value: number = Math.PI / 3) {
        if (value >= 0 && value < 3.15) return value
        throw invalid(`${path}.maxSlope`, 'from 0 to π, in radians', value)
      },
      everywhere: (value: boolean = false) => oneOf(`${path}.everywhere`, value, [true, false]),
    },
    given,
  )
  if (!hasColoring(topping)) throw new TerrainError('invalid-argument', `${path} needs a texture or a color.`)
  return topping
}

export function checkLooks(looks?: Record<string, Look | undefined>): CheckedLooks | undefined {
  if (looks === undefined) return looks
  return Object.entries(object('looks', looks)).flatMap(([material, look]) => {
    const path = `looks.${material}`
    const fields = {
      texture,
      size: (value?: number) => (value === undefined ? value : positive(`${path}.size`, value)),
      color: color(`${path}.color`),
      topping: (value?: Topping) => (value === undefined ? value : checkTopping(`${path}.topping`, value)),
      outlineColor: color(`${path}.outlineColor`),
      emissive: color(`${path}.emissive`),
    }
    return look === undefined ? [] : [[material, readFields(path, fields, look)] as const]
  })
}

export function checkShade(shade?: object): CheckedShade | undefined {
  if (shade === undefined) return shade
  return readFields(
    'shade',
    {
      glsl(value?: string) {
        if (value === undefined || typeof value === 'string') return value
        throw invalid('shade.glsl', 'a string', value)
      },
      uniforms(value: Record<string, IUniform> = {}) {
        for (const [name, uniform] of Object.entries(object('shade.uniforms', value))) {
          if (!('value' in Object(uniform))) throw invalid(`shade.uniforms.${name}`, '{ value }', uniform)
        }
        return value
      },
      node: (value?: CheckedShade['node']) => (value === undefined ? value : callable('shade.node', value)),
    },
    shade,
  )
}

/** Each picture that the looks name, with the path to blame for it. */
export function lookSources(looks: CheckedLooks = []): [path: string, source: ImageSource][] {
  return looks
    .flatMap(([material, { texture, topping }]) => [
      [`looks.${material}.texture`, texture],
      [`looks.${material}.topping.texture`, topping?.texture],
    ])
    .filter((entry): entry is [string, ImageSource] => entry[1] !== undefined)
}
