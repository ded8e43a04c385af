import { Matrix3, NearestFilter, Vector2, Vector4, type Texture } from 'three'
import { compose } from '../../core/geometry/affine.js'
import type { Ink } from './Stamper.js'

export function stampUniforms() {
  return {
    targetRect: { value: new Vector4() },
    /** How far a band reaches, and over how much of that it fades. */
    band: { value: new Vector2() },
    primitive: { value: 0 },
    color: { value: new Vector4() },
    hasPicture: { value: false },
    isMoved: { value: false },
    /** How much of the blur of reading between a picture's pixels is undone. */
    sharpens: { value: 0 },
    picture: { value: null as Texture | null },
    toPicture: { value: new Matrix3() },
  }
}

export type StampUniforms = ReturnType<typeof stampUniforms>

/** `targetRect` must be set first. */
export function setInk(uniforms: StampUniforms, ink: Ink): void {
  uniforms.hasPicture.value = 'texture' in ink
  uniforms.isMoved.value = 'texture' in ink && ink.isMoved === true
  uniforms.picture.value = 'texture' in ink ? ink.texture : null
  if (!('texture' in ink)) return void uniforms.color.value.set(...ink)
  const { x, y } = uniforms.targetRect.value
  const [a, b, c, d, e, f] = compose(ink.fromMap, [1, 0, 0, 1, x, y])
  // What repeats does so every 1, and a float is finest near 0.
  const [u, v] = ink.isMoved ? [e, f] : [e % 1, f % 1]
  uniforms.toPicture.value.set(a, c, u, b, d, v, 0, 0, 1)
  uniforms.sharpens.value = ink.texture.magFilter === NearestFilter ? 0 : 2
}
