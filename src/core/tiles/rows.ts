import { invalid, list } from '../arguments.js'
import { TerrainError } from '../errors.js'
import type { TileKey } from './legend.js'

/** Rows of characters or of numbers, from the top. One text is split into its lines. */
export type TileRows = string | readonly (string | ArrayLike<TileKey>)[]

/** `spacesAreAir` is false where the legend lists `' '`. */
export function readRows(tiles: TileRows, spacesAreAir: boolean): ArrayLike<TileKey>[] {
  const rows = typeof tiles === 'string' ? tiles.split('\n') : list('tiles, unless a text or a function,', tiles)
  const isText = rows.every((row) => typeof row === 'string')
  return Array.from(isText ? withoutLayout(rows, spacesAreAir) : rows, (row, i) => {
    if (typeof row === 'string') return Array.from(row)
    if (typeof row?.length !== 'number') throw invalid(`tiles[${i}]`, 'a row: a string or an array', row)
    return row
  })
}

/** Takes away what a template string or a text file puts around its rows. */
function withoutLayout(lines: readonly string[], spacesAreAir: boolean): string[] {
  const rows = lines.map((line) => line.replace(/^\ufeff|\r$/g, ''))
  const isTemplate = rows[0] === ''
  if (isTemplate) rows.shift()
  if (rows.at(-1) === '' || (isTemplate && rows.at(-1)?.trim() === '')) rows.pop()
  // Who writes air as dots does not mean it by spaces.
  const isDotted = spacesAreAir && rows.some((row) => row.includes('.')) && !rows.some((row) => /\S +\S/.test(row))
  const indent = sharedIndent(rows, isTemplate || isDotted ? /^[ \t]*/ : /^\t*/)
  const lost = indent === 0 && isDotted && !isTemplate ? sharedIndent(rows.slice(1), /^ */) : 0
  if (lost > 0 && rows.slice(1).every((row) => row.length - lost === rows[0].length)) {
    throw new TerrainError(
      'invalid-argument',
      'Every row of tiles is indented but the first, as after trim(). Leave the trim() out, and the indentation is removed for you.',
    )
  }
  return rows.map((row) => row.slice(indent))
}

function sharedIndent(rows: readonly string[], blank: RegExp): number {
  const indents = rows.filter((row) => row.trim() !== '').map((row) => blank.exec(row)![0].length)
  return indents.reduce((least, indent) => Math.min(least, indent), indents[0] ?? 0)
}
