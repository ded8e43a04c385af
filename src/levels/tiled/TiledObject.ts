import { compose, transformAll, transformPoint, type Affine } from '../../core/geometry/affine.js'
import { regionBounds, ringPoints } from '../../core/geometry/ring.js'
import { moving } from '../build/matrices.js'
import type { FileEntry } from '../files/FileEntry.js'
import type { LevelObject } from '../LoadedLevel.js'
import { angleOf, cornersOf, poseOf } from './outline.js'
import { inherit, readTags, type TiledTags } from './properties.js'
import type { FlippedTile } from './TiledCatalog.js'
import type { TiledLayer } from './TiledLayer.js'
import type { TiledMap } from './TiledMap.js'
import { fitting, type TileSides } from './tileMotif.js'

/** An object, with what its template and its tile give it. */
export interface TiledObject {
  entry: FileEntry
  tags: TiledTags
  tile: FlippedTile | undefined
  /** In the tile's own pixels. */
  tileSize: TileSides
  /** In map pixels. */
  size: TileSides
}

export async function readObject(own: FileEntry, { catalog, tiles }: TiledMap): Promise<TiledObject> {
  const template = own.has('template') ? await catalog.template(own) : undefined
  const entry = template ? own.over(template.object.values) : own
  // A template counts its IDs from its own tileset.
  const gid = entry.whole('gid', 0, 0)
  const tile = gid === 0 ? undefined : (template && !own.has('gid') ? template.tiles : tiles)(gid, entry)
  const stated = inherit(readTags(own, true), template && readTags(template.object, true))
  const tileSize: TileSides = tile ? await tile.tileset.sizeOf(tile.id) : [0, 0]
  return {
    entry,
    tags: inherit(stated, tile && readTags(tile.tileset.tile(tile.id), true)),
    tile,
    tileSize,
    size: [entry.number('width', 0) || tileSize[0], entry.number('height', 0) || tileSize[1]],
  }
}

/** From the pixels of an object's tile, which has the size `own`, to the object's. */
export function tileInObject(tile: FlippedTile, own: TileSides, size: TileSides): Affine {
  const [x, y] = tile.tileset.alignment
  return compose(moving(-x * size[0], -y * size[1]), fitting(tile, own, size))
}

/** `toMap` is from its layer's pixels. */
export function describeObject(
  { entry, tags, tile, tileSize, size }: TiledObject,
  layer: TiledLayer,
  toMap: Affine,
): LevelObject {
  const matrix = compose(toMap, poseOf(entry))
  const corners = cornersOf(entry)
  const box = corners?.length ? regionBounds([corners]) : { minX: 0, minY: 0, maxX: size[0], maxY: size[1] }
  const centre = tile
    ? transformPoint(tileInObject(tile, tileSize, size), tileSize[0] / 2, tileSize[1] / 2)
    : { x: (box.minX + box.maxX) / 2, y: (box.minY + box.maxY) / 2 }
  const text = entry.has('text') ? { text: entry.child('text').text('text', '') } : {}
  return {
    id: entry.whole('id', 0, 0),
    name: entry.text('name', ''),
    type: tags.className,
    layer: layer.name,
    ...transformPoint(matrix, centre.x, centre.y),
    width: box.maxX - box.minX,
    height: box.maxY - box.minY,
    angle: angleOf(entry),
    points: corners && ringPoints(transformAll(matrix, corners)),
    properties: { ...text, ...tags.properties },
  }
}
