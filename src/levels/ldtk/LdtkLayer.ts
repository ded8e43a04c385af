import type { Point } from '../../core/geometry/point.js'
import type { FileEntry } from '../files/FileEntry.js'

const KINDS = ['IntGrid', 'AutoLayer', 'Tiles', 'Entities'] as const

/** A layer of one level. */
export interface LdtkLayer {
  name: string
  kind: (typeof KINDS)[number]
  entry: FileEntry
  /** What the project says of this layer in all levels. */
  definition: FileEntry
  /** In map pixels. */
  offset: Point
  /** In map pixels. */
  cellSize: number
  isVisible: boolean
  /** From the bottom up. */
  tiles: unknown[]
}

/** From the bottom up. */
export function readLdtkLayers(project: FileEntry, level: FileEntry): LdtkLayer[] {
  const definitions = definitionsOf(project, 'layers')
  level.list('layerInstances')
  return level
    .children('layerInstances')
    .reverse()
    .map((entry) => {
      const definition = definitions.get(entry.whole('layerDefUid', 0))
      if (!definition) throw entry.problem('the project does not define this layer. Save it again from LDtk.')
      const kind = entry.choice('__type', KINDS)
      return {
        name: entry.text('__identifier'),
        kind,
        entry,
        definition,
        offset: { x: entry.number('__pxTotalOffsetX', 0), y: entry.number('__pxTotalOffsetY', 0) },
        cellSize: entry.whole('__gridSize', 1),
        isVisible: entry.flag('visible', true),
        tiles: entry.list(kind === 'Tiles' ? 'gridTiles' : 'autoLayerTiles', []),
      }
    })
}

/** By their `uid`. */
export function definitionsOf(project: FileEntry, kind: 'layers' | 'tilesets'): Map<number, FileEntry> {
  return new Map(
    project
      .child('defs')
      .children(kind)
      .map((entry) => [entry.whole('uid', 0), entry]),
  )
}
