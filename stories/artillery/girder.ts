import { box, type TerrainHandle } from 'react-destructible-terrain'
import { along, GIRDER, WORLD } from './rules.js'
import type { Soldier } from './Soldier.js'

/** Where a soldier's girder would go, and whether all of it would be on the map. */
export function planGirder({ position, aim }: Soldier) {
  const [center, angle] = [along(position, aim, GIRDER.distance), Math.atan(aim.y / aim.x)]
  const [cos, sin] = [Math.cos(angle), Math.abs(Math.sin(angle))]
  const fits =
    Math.abs(center.x) + (cos * GIRDER.length + sin * GIRDER.thickness) / 2 <= WORLD.halfWidth &&
    Math.abs(center.y) + (sin * GIRDER.length + cos * GIRDER.thickness) / 2 <= -WORLD.bottom
  return { center, angle, fits }
}

/** Returns whether anything was built. */
export function buildGirder(land: TerrainHandle, soldier: Soldier): boolean {
  const { center, angle, fits } = planGirder(soldier)
  const shape = box(center, GIRDER.length, GIRDER.thickness, angle)
  return fits && land.fill(shape, { material: 'object', paint: 'girder' }).area > 0
}
