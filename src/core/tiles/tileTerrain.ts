import { invalid, wholeNumber } from '../arguments.js'
import { terrainFrom } from '../endless/terrainFrom.js'
import { TerrainError } from '../errors.js'
import type { SizeOptions } from '../land/source.js'
import { checkSize } from '../limits.js'
import { checkRules, type TerrainOptions } from '../rules.js'
import type { Terrain } from '../Terrain.js'
import { UNITS } from '../units.js'
import { readLegend, type Legend, type TileKey } from './legend.js'
import { readRows, type TileRows } from './rows.js'
import { tileSource } from './tileSource.js'

export interface TileOptions extends TerrainOptions, SizeOptions {
  /** What each key stands for. One that is not listed is refused, but for those of air. */
  legend?: Legend
  /** In whole map pixels: a number, or a width and a height. @default 32 */
  tileSize?: number | readonly [width: number, height: number]
}

const MAX_TILE_SIDE = 4096

/**
 * Land from a grid of tiles, which merge into one surface and keep their corners. Row 0 is at the top, and short rows end
 * in air. A function must be pure, and without a `width` or a `height` its map is endless.
 *
 * @example
 * const terrain = tileTerrain(['..##..', '###g##'], { legend: { '#': 'soil', g: 'gold' }, materials: { gold: {} } })
 */
export function tileTerrain(
  tiles: TileRows | ((column: number, row: number) => TileKey),
  options: TileOptions = {},
): Terrain {
  const rules = checkRules(options)
  const { legend = {}, tileSize = 32, width, height } = options
  const pixels = checkTileSize(tileSize)
  const size = [pixels[0] * UNITS, pixels[1] * UNITS] as const
  const kindOf = readLegend(legend, rules, size)
  const terrainOf = (map: SizeOptions, kindAt: Parameters<typeof tileSource>[0]) =>
    terrainFrom(tileSource(kindAt, size), map, rules)
  if (typeof tiles === 'function') return terrainOf(options, (column, row) => kindOf(tiles(column, row), column, row))

  const rows = readRows(tiles, !legend[' '])
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0)
  if (columns === 0) throw new TerrainError('invalid-argument', 'tiles must have at least one tile, but has none.')
  const [across, down] = [columns * pixels[0], rows.length * pixels[1]]
  checkSize(`the map of ${columns}×${rows.length} tiles`, across, down)
  if ((width ?? across) !== across || (height ?? down) !== down) {
    throw new TerrainError(
      'invalid-argument',
      `These rows make a map of ${across}×${down} px. Leave out width and height, which are for a function, or set tileSize.`,
    )
  }
  return terrainOf({ width: across, height: down }, (column, row) =>
    column < rows[row].length ? kindOf(rows[row][column], column, row) : null,
  )
}

function checkTileSize(tileSize: NonNullable<TileOptions['tileSize']>): number[] {
  if (!Array.isArray(tileSize)) return Array<number>(2).fill(wholeNumber('tileSize', tileSize, 1, MAX_TILE_SIDE))
  if (tileSize.length !== 2) throw invalid('tileSize', 'a number, or [width, height]', tileSize)
  return tileSize.map((side, i) => wholeNumber(`tileSize[${i}]`, side, 1, MAX_TILE_SIDE))
}
