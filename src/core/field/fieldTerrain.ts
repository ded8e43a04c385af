import { callable, finite, invalid, object, oneOf, shortName } from '../arguments.js'
import { terrainFrom } from '../endless/terrainFrom.js'
import type { SizeOptions } from '../land/source.js'
import { checkCount, MAX_KINDS } from '../limits.js'
import { checkRules, type TerrainOptions } from '../rules.js'
import type { Terrain } from '../Terrain.js'
import { CHUNK_PIXELS, UNITS } from '../units.js'
import { fieldSource } from './fieldSource.js'
import type { Field } from './SampleGrid.js'

export interface FieldOptions extends TerrainOptions, SizeOptions {
  /** Where this is above 0 the land is hollow, and the `backdrop` shows as in a tunnel. */
  caves?: Field
  /** Fields by material. Inside land, the last that is above 0 wins. The rest is soil. */
  veins?: Record<string, Field>
  /** Fields by kind of fluid. Air where one is above 0 starts full of it, at rest. The last wins. The level needs fluids. */
  lakes?: Record<string, Field>
  /** Map pixels between samples, from 1 to 128. What is narrower may be missed. @default 4 */
  cellSize?: number
}

/**
 * Land wherever `field(x, y)` is above 0, in map pixels with y down. The edge lies between samples by their values.
 * Without a `width` or a `height`, the map is endless along that axis.
 *
 * @example
 * const hills = noise(1)
 * const terrain = fieldTerrain((x, y) => y - 300 - 120 * hills(x / 400), { width: 2048, height: 768 })
 */
export function fieldTerrain(field: Field, options: FieldOptions = {}): Terrain {
  callable('field', field)
  const rules = checkRules(options)
  const { caves, veins = {}, lakes = {}, cellSize = 4 } = options
  if (caves !== undefined) callable('caves', caves)
  if (finite('cellSize', cellSize) < 1 || cellSize > CHUNK_PIXELS)
    throw invalid('cellSize', `from 1 to ${CHUNK_PIXELS} map pixels`, cellSize)
  const names = rules.materials.map(({ name }) => name)
  const checked = Object.entries(object('veins', veins)).map(([name, vein]) => ({
    name,
    material: names.indexOf(oneOf('Each key of veins', name, names, 'unknown-material')),
    field: callable(`veins.${name}`, vein),
  }))
  const kinds = Object.keys(object('lakes', lakes)).map((name) => shortName('Each key of lakes', name))
  checkCount('kinds of lakes', kinds.length, MAX_KINDS, 'Use fewer.')
  const pools = kinds.map((name) => ({ name, field: callable(`lakes.${name}`, lakes[name]) }))
  const source = fieldSource({ field, caves, veins: checked, lakes: pools }, Math.round(cellSize * UNITS))
  return terrainFrom(source, options, rules, kinds)
}
