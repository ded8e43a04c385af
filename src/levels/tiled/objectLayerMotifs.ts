import { compose, type Affine } from '../../core/geometry/affine.js'
import { clamp } from '../../core/geometry/point.js'
import { pacer } from '../../core/job.js'
import type { MotifLayer } from '../build/buildLevel.js'
import { moving } from '../build/matrices.js'
import type { Motif, PlacedMotif } from '../build/Motif.js'
import { motifLand } from '../build/motifLand.js'
import type { LevelRequest } from '../options.js'
import { materialOf } from './materialOf.js'
import { outlineOf, poseOf } from './outline.js'
import type { TiledLayer } from './TiledLayer.js'
import { tileInObject, type TiledObject } from './TiledObject.js'
import { tileMotif, type TileSides } from './tileMotif.js'

/** The shapes and tiles among a layer's objects, but for hidden ones. */
export async function objectLayerMotifs(
  layer: TiledLayer,
  objects: readonly TiledObject[],
  request: LevelRequest,
): Promise<MotifLayer> {
  const shown = objects.filter(({ entry }) => entry.flag('visible', true))
  if (layer.entry.choice('draworder', ['topdown', 'index'], 'topdown') === 'topdown')
    shown.sort((a, b) => a.entry.number('y', 0) - b.entry.number('y', 0))
  // All images are asked for at once, and the shapes are then made in slices.
  const drawn = request.wantsArt && layer.isVisible ? shown : []
  await Promise.all(drawn.map(({ tile }) => tile?.tileset.picture(tile.id)))
  const breathe = pacer()
  const placed: PlacedMotif[] = []
  for (const object of shown) {
    const pose = poseOf(object.entry)
    // From a whole pixel, so that objects that meet are rounded alike.
    const [x, y] = [Math.floor(pose[4]), Math.floor(pose[5])]
    const motif = await objectMotif(object, compose(moving(-x, -y), pose), layer, request)
    placed.push({ motif, x: x + layer.offset.x, y: y + layer.offset.y })
    await breathe()
  }
  return () => placed
}

async function objectMotif(
  object: TiledObject,
  pose: Affine,
  layer: TiledLayer,
  request: LevelRequest,
): Promise<Motif> {
  const { entry, tags, tile, size } = object
  if (!tile) {
    const outline = outlineOf(entry)
    return { land: outline ? motifLand([outline], pose, materialOf([tags, ...layer.tags], request.materials)) : [] }
  }
  const place = (own: TileSides) => compose(pose, tileInObject(tile, own, size))
  const { land, picture } = await tileMotif(tile, tags, place, layer, request)
  const [red, green, blue, alpha] = layer.tint
  const tint = [red, green, blue, alpha * clamp(entry.number('opacity', 1), 0, 1)] as const
  return { land, picture: picture && { ...picture, tint } }
}
