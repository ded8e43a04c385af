import { compose } from '../../core/geometry/affine.js'
import { clamp } from '../../core/geometry/point.js'
import type { MotifLayer } from '../build/buildLevel.js'
import { flipping, moving } from '../build/matrices.js'
import type { Motif, PlacedMotif } from '../build/Motif.js'
import { opaqueLand } from '../build/opaqueLand.js'
import type { FileEntry } from '../files/FileEntry.js'
import { checkTileCount } from '../limits.js'
import { firstFilling } from '../MaterialKey.js'
import type { LevelRequest } from '../options.js'
import { definitionsOf, type LdtkLayer } from './LdtkLayer.js'

/** The tiles of a layer, as art. Where they are land too, they are so by their opaque pixels. */
export async function ldtkTileMotifs(
  layer: LdtkLayer,
  isLand: boolean,
  project: FileEntry,
  { files, materials, wantsArt }: LevelRequest,
): Promise<MotifLayer> {
  const { entry, definition, offset, cellSize, tiles } = layer
  const isDrawn = wantsArt && layer.isVisible
  if (tiles.length === 0 || !(isLand || isDrawn)) return () => []
  checkTileCount(tiles.length)
  const tileset = definitionsOf(project, 'tilesets').get(entry.whole('__tilesetDefUid', 0))
  if (!tileset) throw entry.problem('the project does not define its tileset. Save it again from LDtk.')
  if (!tileset.has('relPath'))
    throw tileset.problem("it has no image file, as LDtk's own icons have none. Give it a PNG.", 'invalid-image')
  const image = await files.image(files.named('image', tileset.text('relPath'), project.file))
  const size = tileset.whole('tileGridSize', 1)
  const opacity = entry.number('__opacity', 1)
  // A tile of another size than the cell is hung on the layer's pivot.
  const [left, top] = ['tilePivotX', 'tilePivotY'].map((key) => definition.number(key, 0) * (cellSize - size))

  function motifOf(tile: FileEntry): Motif {
    const [x, y] = tile.pair('src').map(Math.round)
    const crop = { image, x, y, width: Math.min(size, image.width - x), height: Math.min(size, image.height - y) }
    if (x < 0 || y < 0 || crop.width <= 0 || crop.height <= 0)
      throw tile.problem(`it is at ${x}, ${y} in an image of only ${image.width}×${image.height} px.`)
    const flips = tile.whole('f', 0, 0, 3)
    const matrix = compose(moving(left, top), flipping(size, size, (flips & 1) > 0, (flips & 2) > 0))
    const tint = [1, 1, 1, clamp(opacity * tile.number('a', 1), 0, 1)] as const
    const material = () => materials.find([...tagsOf(tileset!, tile.values.t), layer.name])
    return {
      land: isLand ? opaqueLand(crop, matrix, firstFilling(material)) : [],
      picture: isDrawn ? { crop, matrix, tint } : undefined,
    }
  }

  const motifs = new Map<string, Motif>()
  const placed = tiles.map((values, i): PlacedMotif => {
    const tile = entry.child(`tile ${i}`, values)
    const key = [tile.pair('src'), tile.whole('f', 0, 0, 3), tile.number('a', 1)].join()
    if (!motifs.has(key)) motifs.set(key, motifOf(tile))
    const [x, y] = tile.pair('px')
    return { motif: motifs.get(key)!, x: x + offset.x, y: y + offset.y }
  })
  return () => placed
}

/** The enum values that a tile is tagged with. */
function tagsOf(tileset: FileEntry, id: unknown): string[] {
  const tags = tileset.children('enumTags').filter((tag) => tag.list('tileIds').includes(id))
  return tags.map((tag) => tag.text('enumValueId'))
}
