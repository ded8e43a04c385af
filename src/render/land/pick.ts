import { Matrix4, Ray, Vector3, type Intersection, type Object3D, type Raycaster } from 'three'
import { materialAt, type View } from '../../core/query/hit.js'
import { raycast } from '../../core/query/raycast.js'

/**
 * Where a pointer's ray meets land that is `thickness` map pixels thick, read from the model. The coordinates of
 * `object` are map pixels, and so are those of `view`.
 */
export function pick(
  view: View,
  thickness: number,
  object: Object3D,
  { ray, near, far }: Raycaster,
): Intersection | null {
  const local = new Ray().copy(ray).applyMatrix4(new Matrix4().copy(object.matrixWorld).invert())
  const { origin, direction } = local
  // How far along the ray it is between the two faces. Along them, that is all or nothing.
  const faces = [-1, 1].map((face) => ((face * thickness) / 2 - origin.z) / direction.z)
  const [enter, leave] = [Math.max(0, Math.min(...faces)), Math.max(...faces)]
  if (!(enter <= leave && enter < Infinity)) return null

  const point = local.at(enter, new Vector3())
  const normal = new Vector3(0, 0, -Math.sign(direction.z))
  if (materialAt(view, point) === null) {
    const across = Math.hypot(direction.x, direction.y)
    const wall = across > 0 && thickness > 0 ? raycast(view, point, direction, (leave - enter) * across) : null
    if (!wall) return null
    local.at(enter + wall.distance / across, point)
    normal.set(wall.normal.x, wall.normal.y, 0)
  }
  const distance = point.applyMatrix4(object.matrixWorld).distanceTo(ray.origin)
  return distance >= near && distance <= far ? { distance, point, normal, object } : null
}
