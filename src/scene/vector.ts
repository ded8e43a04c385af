import { Vector3 } from 'three'
import type { Point } from '../core/geometry/point.js'

export function vectorOf({ x, y }: Point, z: number): Vector3 {
  return new Vector3(x, y, z)
}
