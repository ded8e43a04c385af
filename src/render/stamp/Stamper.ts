import {
  AddEquation,
  MaxEquation,
  OneFactor,
  OneMinusDstColorFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  ZeroFactor,
  type Camera,
  type Object3D,
  type Texture,
  type WebGLRenderTarget,
} from 'three'
import type { Affine } from '../../core/geometry/affine.js'
import type { Bounds } from '../../core/geometry/bounds.js'

/** Draws edges and triangles, given in clip units, into render targets. Only their vertices go to the GPU. */
export interface Stamper {
  /** Clears `area` of a target that covers `extent`, both in map pixels, and lets `draw` stamp within it. */
  redraw(target: WebGLRenderTarget, extent: Bounds, area: Bounds, draw: () => void): void
  /** `reach` and `fade` are for bands, in map pixels. */
  stamp(
    primitive: Primitive,
    coordinates: readonly number[],
    blend: Blend,
    ink: Ink,
    reach?: number,
    fade?: number,
  ): void
  /** Draws an object at once into a square of `side` pixels, and reads that back, bottom row first. */
  capture(object: Object3D, camera: Camera, side: number): Promise<Uint8Array>
  dispose(): void
}

/**
 * A premultiplied colour, or a texture with the matrix from map pixels to its coordinates. A tile of the art `isMoved`
 * to draw land that has settled: it ends at its edges, and is opaque up to a little past the land that it showed.
 */
export type Ink = readonly [number, number, number, number] | { texture: Texture; fromMap: Affine; isMoved?: boolean }

/**
 * `triangles` fills them. `bands` draws around each edge, fading with distance. `shadows` fills from each edge to
 * the bottom of the target: inverting under all of a ring's shadows leaves just its inside inverted, with no triangulation.
 */
export const PRIMITIVES = ['triangles', 'bands', 'shadows'] as const

export const BLENDS = {
  max: { blendEquation: MaxEquation, blendSrc: OneFactor, blendDst: OneFactor },
  invert: { blendEquation: AddEquation, blendSrc: OneMinusDstColorFactor, blendDst: OneMinusSrcColorFactor },
  erase: { blendEquation: AddEquation, blendSrc: ZeroFactor, blendDst: OneMinusSrcColorFactor },
  over: { blendEquation: AddEquation, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor },
}

export type Primitive = (typeof PRIMITIVES)[number]
export type Blend = keyof typeof BLENDS
