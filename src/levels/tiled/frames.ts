import { include, noBounds, type Bounds } from '../../core/geometry/bounds.js'
import { checkSize } from '../../core/limits.js'
import { UNITS } from '../../core/units.js'
import type { MotifLayer } from '../build/buildLevel.js'
import { blocksOf } from './cells.js'
import type { TiledLayer } from './TiledLayer.js'
import type { TiledMap } from './TiledMap.js'

/** In map pixels: the map's stated size or, if it is infinite, the chunks of all its tile layers. That may be nothing. */
export function statedFrame(map: TiledMap, layers: readonly TiledLayer[]): Bounds {
  const [width, height] = map.cell
  if (!map.isInfinite) return checked(sizeOf(map), map)
  const frame = noBounds()
  for (const { entry, offset } of layers.filter(({ kind }) => kind === 'tilelayer')) {
    for (const { column, row, columns, rows } of blocksOf(entry, true)) {
      include(frame, offset.x + column * width, offset.y + row * height)
      include(frame, offset.x + (column + columns) * width, offset.y + (row + rows) * height)
    }
  }
  return frame.minX < frame.maxX ? checked(frame, map) : frame
}

/** An infinite map grows to hold all its land. With neither chunks nor land, it has its stated size. */
export function grownFrame(stated: Bounds, map: TiledMap, layers: readonly MotifLayer[]): Bounds {
  const frame = { ...stated }
  for (const layer of layers) {
    for (const { motif, x, y } of layer()) {
      for (const { bounds } of motif.land) {
        include(frame, x + bounds.minX / UNITS, y + bounds.minY / UNITS)
        include(frame, x + bounds.maxX / UNITS, y + bounds.maxY / UNITS)
      }
    }
  }
  return checked(frame.minX < frame.maxX ? frame : sizeOf(map), map)
}

function sizeOf({ entry, cell }: TiledMap): Bounds {
  return { minX: 0, minY: 0, maxX: entry.whole('width', 1) * cell[0], maxY: entry.whole('height', 1) * cell[1] }
}

/** Rounded out to whole pixels. */
function checked({ minX, minY, maxX, maxY }: Bounds, { entry }: TiledMap): Bounds {
  const frame = { minX: Math.floor(minX), minY: Math.floor(minY), maxX: Math.ceil(maxX), maxY: Math.ceil(maxY) }
  checkSize(entry.place, frame.maxX - frame.minX, frame.maxY - frame.minY)
  return frame
}
