import { point } from '../arguments.js'
import { transformPoint } from '../geometry/affine.js'
import type { PointLike } from '../geometry/point.js'
import { chunkAt, solidAt } from '../land/land.js'
import { materialIn } from '../land/layers.js'
import type { View } from '../query/hit.js'
import { UNITS } from '../units.js'
import { damageAt, storedHealth } from './wear.js'

/** The damage at a point as a share of the health there. */
export function wearAt({ land, rules, space }: View, at: PointLike): number {
  const given = point('point', at)
  const { x, y } = transformPoint(space.toUnits, given.x, given.y)
  if (!solidAt(land, x, y)) return 0
  const chunk = chunkAt(land, x, y)
  const material = materialIn(chunk, x, y)
  const damage = damageAt(chunk, material, Math.floor(x / UNITS), Math.floor(y / UNITS))
  return damage && Math.min(1, damage / storedHealth(rules.materials[material]))
}
