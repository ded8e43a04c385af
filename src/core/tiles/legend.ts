import { invalid, object, oneOf } from '../arguments.js'
import { TerrainError } from '../errors.js'
import { evenOdd } from '../geometry/clip.js'
import type { PointLike } from '../geometry/point.js'
import type { Region } from '../geometry/ring.js'
import { flattenRing } from '../land/fromRings.js'
import type { Rules } from '../rules.js'

/** What stands for a tile. `' '`, `'.'`, `0`, `null` and `undefined` are air, unless the legend lists them. */
export type TileKey = string | number | null | undefined

/** A tile that is more than a square of one material. */
export interface TileShape {
  /** In a cave, that of its backdrop. @default soil */
  material?: string
  /** The part that is land, with points from 0 to 1 in the tile and y down. @default all of it, or none in a cave */
  polygon?: readonly PointLike[]
  /** Whether the backdrop shows where it has no land. @default false */
  cave?: boolean
}

/** By key: a material's name, `null` for air, or a shape. */
export type Legend = Record<string | number, string | null | TileShape>

/** A checked entry that is not air. */
export interface TileKind {
  material: number
  /** In clip units from the tile's corner. */
  land: Region | 'full'
  isCave: boolean
}

const AIR_KEYS = [' ', '.', '0', 'null', 'undefined']
const FIELDS = ['material', 'polygon', 'cave']

/** Returns what a key stands for, with `null` for air. A tile's size is in clip units. */
export function readLegend(legend: Legend, rules: Rules, size: readonly [number, number]) {
  const kinds = new Map<string, TileKind | null>(AIR_KEYS.map((key) => [key, null]))
  for (const [key, entry] of Object.entries(object('legend', legend)))
    kinds.set(key, entry === null ? null : readEntry(`legend[${JSON.stringify(key)}]`, entry, rules, size))
  return (key: TileKey, column: number, row: number): TileKind | null => {
    const kind = kinds.get(String(key))
    if (kind !== undefined) return kind
    throw new TerrainError(
      'invalid-argument',
      `The tile at column ${column}, row ${row} is ${spell(key)}, which the legend does not list. Add it, as a material or as null for air.`,
    )
  }
}

function readEntry(path: string, entry: string | TileShape, rules: Rules, size: readonly number[]): TileKind {
  const shape = typeof entry === 'string' ? { material: entry } : entry
  if (typeof shape !== 'object' || Array.isArray(shape))
    throw invalid(path, "a material's name, null, { material, polygon } or { cave: true }", entry)
  for (const field of Object.keys(shape)) oneOf(`Each field of ${path}`, field, FIELDS)
  const { material = 'soil', polygon, cave = false }: TileShape = shape
  const names = rules.materials.map(({ name }) => name)
  const isCave = oneOf(`${path}.cave`, cave, [true, false])
  return {
    material: names.indexOf(oneOf(`The material of ${path}`, material, names, 'unknown-material')),
    land: polygon !== undefined ? readPolygon(`${path}.polygon`, polygon, size) : isCave ? [] : 'full',
    isCave,
  }
}

function readPolygon(path: string, polygon: readonly PointLike[], size: readonly number[]): Region {
  const ring = flattenRing(path, polygon).map((value, i) => {
    if (value < 0 || value > 1) throw invalid(`${path}[${i >> 1}].${'xy'[i & 1]}`, 'from 0 to 1 in the tile', value)
    return Math.round(value * size[i & 1])
  })
  const region = evenOdd([ring])
  if (region.length === 0) throw new TerrainError('invalid-argument', `${path} has no area. For air, use null.`)
  return region
}

/** A character that cannot be seen is named. */
function spell(key: unknown): string {
  if (key === '\t') return 'a tab'
  if (typeof key !== 'string') return String(key)
  const code = key.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')
  return /^[\p{C}\p{Z}\p{M}]$/u.test(key) ? `the invisible character U+${code}` : JSON.stringify(key.slice(0, 80))
}
