import { Vector4 } from 'three'
import type { FluidRules } from '../../core/fluids/options.js'
import type { FluidMaterial } from '../Backend.js'
import { toSrgb } from '../colors.js'
import type { Form } from '../land/style.js'

/** The uniforms that the tiles of one picture of fluids share. */
export class FluidLook {
  readonly uniforms
  readonly kinds

  /** `managed` says whether the renderer turns linear colours back into sRGB. */
  constructor(
    readonly material: FluidMaterial,
    readonly rules: FluidRules,
    readonly form: Form,
    managed: boolean,
  ) {
    const { cellSize, kinds } = rules
    this.uniforms = {
      cellSize: { value: cellSize },
      managed: { value: managed },
      /** Stirs the specks of grains that move. */
      shimmer: { value: 0 },
      /** How far a flat face is drawn behind the z that it is sorted and tested at, in map pixels. */
      lift: { value: 0 },
    }
    this.kinds = kinds.map(({ color, viscosity, grains, fire }) => {
      const [red, green, blue, alpha] = toSrgb(color)
      const opacity = alpha < 1 ? alpha : grains ? 1 : Math.min(1, 0.7 + 0.4 * viscosity)
      const tint = { value: new Vector4(red, green, blue, opacity) }
      // What is hot enough to light a fire shows its own colour in any light.
      return { tint, grainy: { value: grains }, glowing: { value: fire === 'ignites' } }
    })
  }
}
