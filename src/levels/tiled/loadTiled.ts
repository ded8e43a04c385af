import { checkCount } from '../../core/limits.js'
import { buildLevel } from '../build/buildLevel.js'
import { moving } from '../build/matrices.js'
import { checkObjectCount, MAX_CELLS } from '../limits.js'
import type { LoadedLevel } from '../LoadedLevel.js'
import { checkLayerNames, checkRequest, noLandLayers, type LevelFileOptions, type LevelRequest } from '../options.js'
import { blocksOf } from './cells.js'
import { grownFrame, statedFrame } from './frames.js'
import { imageLayerMotifs } from './imageLayerMotifs.js'
import { objectLayerMotifs } from './objectLayerMotifs.js'
import { readProperties } from './properties.js'
import { readTiledLayers, type TiledLayer } from './TiledLayer.js'
import { openMap, type TiledMap } from './TiledMap.js'
import { describeObject, readObject, type TiledObject } from './TiledObject.js'
import { tileLayerMotifs } from './tileLayerMotifs.js'

/**
 * Loads an orthogonal map of Tiled's, as `.tmx` or `.tmj`. A tile is land by its collision shapes, or else by its opaque
 * pixels.
 *
 * @example
 * const { terrain, art, objects } = await loadTiled('/levels/mine.tmx', { layers: ['Ground'], legend: { wall: 'rock' } })
 */
export async function loadTiled(url: string | URL, options: LevelFileOptions = {}): Promise<LoadedLevel> {
  const request = checkRequest(url, options)
  const map = await openMap(request)
  const properties = readProperties(map.entry)
  const layers = readTiledLayers(map.entry, request.layers ?? [])
  const chosen = chooseLayers(layers, request)
  const stated = statedFrame(map, layers)
  checkCells(chosen, map)

  const objectsOf = await readObjects(layers, map)
  const motifs = await Promise.all(
    chosen.map((layer) => {
      if (layer.kind === 'tilelayer') return tileLayerMotifs(layer, map, request)
      if (layer.kind === 'imagelayer') return imageLayerMotifs(layer, stated, request)
      return objectLayerMotifs(layer, objectsOf.get(layer)!, request)
    }),
  )
  const frame = map.isInfinite ? grownFrame(stated, map, motifs) : stated
  const objects = [...objectsOf].flatMap(([layer, own]) => {
    const toMap = moving(layer.offset.x - frame.minX, layer.offset.y - frame.minY)
    return own.map((object) => describeObject(object, layer, toMap))
  })
  return { ...(await buildLevel(motifs, frame, request)), objects, properties }
}

function chooseLayers(layers: readonly TiledLayer[], request: LevelRequest): TiledLayer[] {
  const names = layers.map(({ name }) => name)
  checkLayerNames(request, names)
  if (request.layers) return layers.filter(({ kind, isNamed }) => isNamed && kind !== 'group')
  const visible = layers.filter(({ kind, isVisible }) => kind === 'tilelayer' && isVisible)
  if (visible.length === 0) throw noLandLayers(request, 'visible tile layer', names)
  return visible
}

/** Goes by the sizes that the layers state, before any is unpacked. */
function checkCells(layers: readonly TiledLayer[], { isInfinite }: TiledMap): void {
  const blocks = layers.flatMap(({ kind, entry }) => (kind === 'tilelayer' ? blocksOf(entry, isInfinite) : []))
  const cells = blocks.reduce((sum, { columns, rows }) => sum + columns * rows, 0)
  checkCount("cells in the land's layers", cells, MAX_CELLS, 'Split the level, or use larger tiles.')
}

async function readObjects(layers: readonly TiledLayer[], map: TiledMap): Promise<Map<TiledLayer, TiledObject[]>> {
  const groups = layers.filter(({ kind }) => kind === 'objectgroup')
  checkObjectCount(groups.reduce((count, { entry }) => count + entry.list('objects', []).length, 0))
  const pairs = groups.map(async (layer) => {
    const objects = layer.entry.children('objects').map((entry) => readObject(entry, map))
    return [layer, await Promise.all(objects)] as const
  })
  return new Map(await Promise.all(pairs))
}
