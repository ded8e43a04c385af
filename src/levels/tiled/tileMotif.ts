import { compose, transformAll, type Affine } from '../../core/geometry/affine.js'
import type { Ring } from '../../core/geometry/ring.js'
import { memoize } from '../../core/memoize.js'
import { moving } from '../build/matrices.js'
import type { Motif } from '../build/Motif.js'
import { motifLand } from '../build/motifLand.js'
import { opaqueLand } from '../build/opaqueLand.js'
import type { FileEntry } from '../files/FileEntry.js'
import type { LevelRequest } from '../options.js'
import { materialOf } from './materialOf.js'
import { isRound, outlineOf, poseOf } from './outline.js'
import { readTags, type TiledTags } from './properties.js'
import type { FlippedTile } from './TiledCatalog.js'
import type { TiledLayer } from './TiledLayer.js'

export type TileSides = readonly [width: number, height: number]

/** Collision shapes are drawn by eye. A corner nearer than this to its tile's side, in pixels, is meant to be on it. */
const SNAP = 0.5

/**
 * A tile on a layer. `tags` are those of the tile, or of the object that shows it. `place` is given the tile's size, and
 * gives the matrix from its pixels to the motif's.
 */
export async function tileMotif(
  { tileset, id }: FlippedTile,
  tags: TiledTags,
  place: (size: TileSides) => Affine,
  layer: TiledLayer,
  { materials, wantsArt }: LevelRequest,
): Promise<Motif> {
  const chain = [tags, tileset.tags, ...layer.tags]
  const material = materialOf(chain, materials)
  const shapes = material === null ? [] : collisionShapes(tileset.tile(id))
  const [isDrawn, isTraced] = [wantsArt && layer.isVisible, material !== null && shapes.length === 0]
  // In a collection only the image tells a tile's true size.
  const crop = isDrawn || isTraced || tileset.isCollection ? await tileset.picture(id) : undefined
  const size: TileSides = crop ? [crop.width, crop.height] : await tileset.sizeOf(id)
  const matrix = place(size)
  const land =
    crop && isTraced
      ? opaqueLand(crop, matrix, material)
      : shapes.flatMap(({ ring, isRound, tags }) =>
          motifLand([isRound ? ring : snapped(ring, size)], matrix, materialOf([tags, ...chain], materials)),
        )
  return { land, picture: crop && isDrawn ? { crop, matrix, tint: layer.tint } : undefined }
}

/** From a tile's pixels to a box with its top left at the origin, as Tiled draws the tile in one. */
export function fitting(tile: FlippedTile, [width, height]: TileSides, [boxWidth, boxHeight]: TileSides): Affine {
  const { offset, keepsAspect } = tile.tileset
  const stretch = [boxWidth / width, boxHeight / height]
  const [scaleX, scaleY] = keepsAspect ? stretch.map(() => Math.min(...stretch)) : stretch
  const [across, down] = [tile.flipsAcross ? -1 : 1, tile.flipsDown ? -1 : 1]
  // Laid on its side, it keeps the bottom left corner of its box.
  const shift = tile.flipsDiagonally ? (boxHeight - boxWidth) / 2 : 0
  const [x, y] = [boxWidth / 2 + offset.x * scaleX + shift, boxHeight / 2 + offset.y * scaleY + shift]
  const aboutCentre: Affine = tile.flipsDiagonally
    ? [0, down * scaleX, across * scaleY, 0, x, y]
    : [across * scaleX, 0, 0, down * scaleY, x, y]
  return compose(aboutCentre, moving(-width / 2, -height / 2))
}

/** In the tile's pixels. */
const collisionShapes = /* @__PURE__ */ memoize((tile: FileEntry) => {
  const objects = tile.has('objectgroup') ? tile.child('objectgroup').children('objects') : []
  return objects.flatMap((object) => {
    const outline = outlineOf(object)
    if (!outline) return []
    return [{ ring: transformAll(poseOf(object), outline), isRound: isRound(object), tags: readTags(object, true) }]
  })
})

function snapped(ring: Ring, size: TileSides): Ring {
  return ring.map((value, i) => [0, size[i & 1]].find((side) => Math.abs(value - side) < SNAP) ?? value)
}
