import type { Affine } from '../../core/geometry/affine.js'

/** Mirrors a rectangle of this size in its place. */
export function flipping(width: number, height: number, across: boolean, down: boolean): Affine {
  return [across ? -1 : 1, 0, 0, down ? -1 : 1, across ? width : 0, down ? height : 0]
}

export function moving(x: number, y: number): Affine {
  return [1, 0, 0, 1, x, y]
}

export const UNMOVED: Affine = [1, 0, 0, 1, 0, 0]
