import { determinant, transformPoint } from '../../core/geometry/affine.js'
import type { Point } from '../../core/geometry/point.js'
import { chunkAt, solidAt } from '../../core/land/land.js'
import { AREA_UNITS, UNITS } from '../../core/units.js'
import type { Appearance } from '../../render/land/Appearance.js'
import { colorAt } from '../../render/land/colorAt.js'
import type { Removal } from '../../sim/level/removal.js'

/** Land that has gone, as clods to throw. It is in world units. */
export interface Dirt {
  center: Point
  z: number
  area: number
  /** Whether a blast threw it, or it just crumbled. */
  thrown: boolean
  /** A random place in the land that went, and its sRGB colour. `null` if this try missed. */
  sample(): { at: Point; color: [number, number, number] } | null
}

export function dirtOf({ view, z, bounds, area, left, carved }: Removal, appearance: Appearance): Dirt {
  const { land, rules, space } = view
  const within = (across: number, down: number) => ({
    x: (bounds.minX + (bounds.maxX - bounds.minX) * across) * UNITS,
    y: (bounds.minY + (bounds.maxY - bounds.minY) * down) * UNITS,
  })
  const middle = within(0.5, 0.5)
  return {
    center: transformPoint(space.fromUnits, middle.x, middle.y),
    z,
    area: area * AREA_UNITS * Math.abs(determinant(space.fromUnits)),
    thrown: carved,
    sample() {
      const { x, y } = within(Math.random(), Math.random())
      if (!solidAt(land, x, y) || left.some((other) => solidAt(other, x, y))) return null
      const color = colorAt(chunkAt(land, x, y), rules, appearance, x / UNITS, y / UNITS)
      return color && { at: transformPoint(space.fromUnits, x, y), color }
    },
  }
}
