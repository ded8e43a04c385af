import { compose } from '../../core/geometry/affine.js'
import type { MotifLayer } from '../build/buildLevel.js'
import { moving } from '../build/matrices.js'
import type { Motif } from '../build/Motif.js'
import { inGrid } from '../build/motifLand.js'
import { checkTileCount } from '../limits.js'
import type { LevelRequest } from '../options.js'
import { blocksOf, readCells, type CellBlock } from './cells.js'
import { readTags } from './properties.js'
import { ID_BITS } from './TiledCatalog.js'
import type { TiledLayer } from './TiledLayer.js'
import type { TiledMap } from './TiledMap.js'
import { fitting, tileMotif, type TileSides } from './tileMotif.js'

type FilledBlock = CellBlock & { gids: Uint32Array }

export async function tileLayerMotifs(layer: TiledLayer, map: TiledMap, request: LevelRequest): Promise<MotifLayer> {
  const blocks = blocksOf(layer.entry, map.isInfinite).map((block) => ({
    ...block,
    gids: readCells(block, layer.entry),
  }))
  const used = new Set<number>()
  let count = 0
  for (const { gids } of blocks) {
    for (const gid of gids) {
      if ((gid & ID_BITS) === 0) continue
      checkTileCount(++count)
      if (!used.has(gid)) map.tiles(gid, layer.entry)
      used.add(gid)
    }
  }
  const pairs = Array.from(used, async (gid) => [gid, await cellMotif(gid, layer, map, request)] as const)
  const motifs = new Map(await Promise.all(pairs))

  const [isUpward, isLeftward] = [map.renderOrder.endsWith('up'), map.renderOrder.startsWith('left')]
  const rows = rowsOf(blocks).sort(
    (a, b) => (a.row - b.row) * (isUpward ? -1 : 1) || (a.column - b.column) * (isLeftward ? -1 : 1),
  )
  return function* () {
    for (const { column, row, gids } of rows) {
      for (let step = 0; step < gids.length; step++) {
        const i = isLeftward ? gids.length - 1 - step : step
        const motif = motifs.get(gids[i])
        if (motif)
          yield { motif, x: layer.offset.x + (column + i) * map.cell[0], y: layer.offset.y + row * map.cell[1] }
      }
    }
  }
}

/** Tiles that overhang their cell are drawn by rows of the whole map, and not chunk by chunk. */
function rowsOf(blocks: readonly FilledBlock[]) {
  return blocks.flatMap(({ column, row, columns, gids }) =>
    Array.from({ length: gids.length / columns }, (_, i) => ({
      column,
      row: row + i,
      gids: gids.subarray(i * columns, (i + 1) * columns),
    })),
  )
}

/** From its cell's top left corner. A tile stands on the bottom left one. */
async function cellMotif(gid: number, layer: TiledLayer, map: TiledMap, request: LevelRequest): Promise<Motif> {
  const tile = map.tiles(gid, layer.entry)
  const place = (size: TileSides) => {
    const box = tile.tileset.fitsGrid ? map.cell : size
    return compose(moving(0, map.cell[1] - box[1]), fitting(tile, size, box))
  }
  const motif = await tileMotif(tile, readTags(tile.tileset.tile(tile.id), true), place, layer, request)
  return inGrid(motif, layer, ...map.cell)
}
