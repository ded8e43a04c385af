import type { MotifLayer } from '../build/buildLevel.js'
import { UNMOVED } from '../build/matrices.js'
import type { Motif } from '../build/Motif.js'
import { boxRing, motifLand } from '../build/motifLand.js'
import { checkTileCount } from '../limits.js'
import { firstFilling, type MaterialKey } from '../MaterialKey.js'
import type { LdtkLayer } from './LdtkLayer.js'

/** A square of land for each cell with a value. */
export function intGridMotifs(layer: LdtkLayer, materials: MaterialKey): MotifLayer {
  const { entry, definition, offset, cellSize } = layer
  const [columns, rows] = [entry.whole('__cWid', 0), entry.whole('__cHei', 0)]
  const cells = entry.list('intGridCsv')
  if (cells.length !== columns * rows)
    throw entry.problem(`intGridCsv has ${cells.length} values, but ${columns}×${rows} cells need ${columns * rows}.`)
  checkTileCount(cells.reduce<number>((count, value) => count + Number(value !== 0), 0))

  const names = new Map(
    definition.children('intGridValues').map((v) => [v.whole('value', 0), v.text('identifier', '')]),
  )
  const motifs = new Map<unknown, Motif>()
  for (const value of new Set(cells)) {
    if (typeof value !== 'number' || !Number.isInteger(value) || value < 0)
      throw entry.wrong(`intGridCsv[${cells.indexOf(value)}]`, 'a whole number, 0 or more', value)
    if (value === 0) continue
    const material = firstFilling(() => materials.find([names.get(value) ?? '', String(value)].filter(Boolean)))
    motifs.set(value, { land: motifLand([boxRing(cellSize, cellSize)], UNMOVED, material), grid: layer })
  }
  return function* () {
    for (let i = 0; i < cells.length; i++) {
      const motif = motifs.get(cells[i])
      if (motif)
        yield { motif, x: offset.x + (i % columns) * cellSize, y: offset.y + Math.floor(i / columns) * cellSize }
    }
  }
}
