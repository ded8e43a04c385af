import type { Step } from '../core/edit/change.js'
import { determinant, transformPoint } from '../core/geometry/affine.js'
import type { Bounds } from '../core/geometry/bounds.js'
import { chunkAt, solidAt, type Land } from '../core/land/land.js'
import type { View } from '../core/query/hit.js'
import { AREA_UNITS, UNITS } from '../core/units.js'
import type { Look } from '../render/Look.js'
import { colorAt } from '../render/paintLayers.js'
import type { Spectacle } from './Stage.js'

/** The land that a carve removed, as dirt to throw. */
export function dirtFromCarve(view: View, look: Look, z: number, { change, before, after, islands }: Step): Spectacle {
  const bounds = change.islands.length > 0 ? change.edit!.bounds : change.bounds!
  return dirt({ ...view, land: before }, look, z, bounds, change.area, [after, ...islands], true)
}

/** A whole piece of land, as dirt that crumbles. `bounds` is in map pixels. */
export function dirtFromPiece(view: View, look: Look, z: number, bounds: Bounds): Spectacle {
  return dirt(view, look, z, bounds, view.land.area / AREA_UNITS, [], false)
}

function dirt(
  { land, rules, space }: View,
  look: Look,
  z: number,
  bounds: Bounds,
  area: number,
  left: Land[],
  thrown: boolean,
): Spectacle {
  const within = (across: number, down: number) => ({
    x: (bounds.minX + (bounds.maxX - bounds.minX) * across) * UNITS,
    y: (bounds.minY + (bounds.maxY - bounds.minY) * down) * UNITS,
  })
  const middle = within(0.5, 0.5)
  return {
    kind: 'dirt',
    center: transformPoint(space.fromUnits, middle.x, middle.y),
    z,
    area: area * AREA_UNITS * Math.abs(determinant(space.fromUnits)),
    thrown,
    sample() {
      const { x, y } = within(Math.random(), Math.random())
      if (!solidAt(land, x, y) || left.some((other) => solidAt(other, x, y))) return null
      return {
        at: transformPoint(space.fromUnits, x, y),
        color: colorAt(chunkAt(land, x, y), rules, look, x / UNITS, y / UNITS),
      }
    },
  }
}
