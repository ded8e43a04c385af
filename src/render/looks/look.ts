import type { ColorRepresentation, IUniform } from 'three'
import type { Pixels } from '../../core/image/pixels.js'

/** What stands for a picture until it has been loaded. */
export type PictureKey = string | object

/** The pictures that a terrain's looks name. */
export type LookPictures = ReadonlyMap<PictureKey, Pixels>

/** A picture, a colour, or the one tinted by the other. */
export interface Coloring {
  texture: PictureKey | undefined
  color: ColorRepresentation | undefined
}

/** One material's look, checked. Lengths are in map pixels. */
export interface CheckedLook extends Coloring {
  size: number | undefined
  topping: (Coloring & { width: number; maxSlope: number; everywhere: boolean }) | undefined
  outlineColor: ColorRepresentation | undefined
  emissive: ColorRepresentation | undefined
}

export type CheckedLooks = readonly (readonly [material: string, look: CheckedLook])[]

/** The user's own shader code, for either renderer or for both. */
export interface CheckedShade {
  glsl: string | undefined
  uniforms: Readonly<Record<string, IUniform>>
  node: ((surface: never, land: never) => object) | undefined
}

export const hasColoring = ({ texture, color }: Coloring) => texture !== undefined || color !== undefined

/** What tiles are drawn for. The rest of the looks is only numbers in a table. */
export function looksForm(looks: CheckedLooks) {
  const toppings = looks.flatMap(([material, { topping }]) => (topping ? [{ material, ...topping }] : []))
  return {
    /** The materials that do not show the art. */
    colored: looks.filter(([, look]) => hasColoring(look)).map(([material]) => material),
    toppings: toppings.map(({ material, maxSlope, everywhere }) => ({ material, maxSlope, everywhere })),
    /** The widest, rounded up so that a small change draws nothing again. */
    toppingWidth: 4 * Math.ceil(Math.max(0, ...toppings.map(({ width }) => width)) / 4),
  }
}
