import type { FileEntry } from '../files/FileEntry.js'
import type { LevelRequest } from '../options.js'
import { openDocument } from './openDocument.js'
import { TiledCatalog, type TileIndex } from './TiledCatalog.js'

const RENDER_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const

/** What the layers of a map share. */
export interface TiledMap {
  entry: FileEntry
  /** In map pixels. */
  cell: readonly [width: number, height: number]
  isInfinite: boolean
  renderOrder: (typeof RENDER_ORDERS)[number]
  catalog: TiledCatalog
  tiles: TileIndex
}

export async function openMap({ files, address }: LevelRequest): Promise<TiledMap> {
  const entry = await openDocument('map', files.first(address), files)
  const orientation = entry.text('orientation')
  if (orientation !== 'orthogonal') {
    const kind = orientation === 'staggered' ? 'staggered isometric' : orientation
    throw entry.problem(`the map is ${kind}, and only orthogonal maps can be land.`, 'unknown-format')
  }
  const catalog = new TiledCatalog(files)
  return {
    entry,
    cell: [entry.whole('tilewidth', 1), entry.whole('tileheight', 1)],
    isInfinite: entry.flag('infinite', false),
    renderOrder: entry.choice('renderorder', RENDER_ORDERS, 'right-down'),
    catalog,
    tiles: await catalog.index(entry.children('tilesets')),
  }
}
