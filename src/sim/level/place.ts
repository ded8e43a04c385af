import { compose, determinant, type Affine } from '../../core/geometry/affine.js'
import { worldSpace, type Space } from '../../core/space.js'

/** Where a map is in the world. Followers compare it by identity. */
export interface Place {
  /** From map pixels to the terrain's own frame. */
  local: Affine
  /** From that frame to the world. With `space`, it is `null` while the terrain is scaled to nothing. */
  world: Affine | null
  space: Space | null
  z: number
}

export function placeOf(local: Affine, world: Affine, z: number): Place {
  const sound = [...world, z].every((value) => Math.abs(value) < 1e9) && Math.abs(determinant(world)) > 1e-12
  return sound
    ? { local, world, space: worldSpace(compose(world, local)), z }
    : { local, world: null, space: null, z: 0 }
}
