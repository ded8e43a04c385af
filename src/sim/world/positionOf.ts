import { finite, point } from '../../core/arguments.js'
import type { WorldPoint, WorldPosition } from './types.js'

/** A z that is left out is `lastZ`. */
export function positionOf(position: WorldPosition, lastZ: number): WorldPoint {
  const { x, y } = point('position', position)
  const z = 'x' in position ? (position as Partial<WorldPoint>).z : position[2]
  return { x, y, z: finite('position.z', z ?? lastZ) }
}
