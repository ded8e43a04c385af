import { checkSize } from '../../core/limits.js'
import { buildLevel, type MotifLayer } from '../build/buildLevel.js'
import type { FileEntry } from '../files/FileEntry.js'
import { checkObjectCount } from '../limits.js'
import type { LoadedLevel } from '../LoadedLevel.js'
import { checkLayerNames, checkRequest, noLandLayers, type LevelFileOptions, type LevelRequest } from '../options.js'
import { entityMotifs, readEntities, readFields } from './entities.js'
import { findLevel, readProject } from './findLevel.js'
import { intGridMotifs } from './intGridMotifs.js'
import { readLdtkLayers, type LdtkLayer } from './LdtkLayer.js'
import { ldtkTileMotifs } from './ldtkTileMotifs.js'

export interface LdtkOptions extends LevelFileOptions {
  /** The level's identifier, or its index in the project. @default 0 */
  level?: string | number
}

/**
 * Loads one level of an LDtk project. Its IntGrid values are land, and their auto-layer tiles are the art.
 *
 * @example
 * const { terrain, art, objects } = await loadLdtk('/world.ldtk', { level: 'Caves', legend: { ladder: null } })
 */
export async function loadLdtk(url: string | URL, options: LdtkOptions = {}): Promise<LoadedLevel> {
  const request = checkRequest(url, options)
  const { files, address } = request
  const project = readProject(await files.text(files.first(address)))
  const level = await findLevel(project, options.level ?? 0, files)
  const [width, height] = [level.whole('pxWid', 1), level.whole('pxHei', 1)]
  checkSize(level.place, width, height)

  const layers = readLdtkLayers(project, level)
  checkObjectCount(layers.reduce((count, { entry }) => count + entry.list('entityInstances', []).length, 0))
  const objects = layers.flatMap(readEntities)
  const properties = readFields(level, project.whole('defaultGridSize', 1, 16), { x: 0, y: 0 })
  const chosen = chooseLayers(layers, request)
  const motifs = await Promise.all(chosen.map((layer) => motifsOf(layer, chosen, project, request)))
  const frame = { minX: 0, minY: 0, maxX: width, maxY: height }
  return { ...(await buildLevel(motifs.flat(), frame, request)), objects, properties }
}

function chooseLayers(layers: readonly LdtkLayer[], request: LevelRequest): LdtkLayer[] {
  const names = layers.map(({ name }) => name)
  checkLayerNames(request, names)
  if (request.layers) return layers.filter(({ name }) => request.layers!.includes(name))
  const grids = layers.filter(({ kind }) => kind === 'IntGrid')
  if (grids.length === 0) throw noLandLayers(request, 'IntGrid layer', names)
  // Grids with no tiles of their own are drawn by the auto-layers that they feed.
  const hasTiles = grids.some(({ tiles }) => tiles.length > 0)
  return hasTiles ? grids : layers.filter((layer) => grids.includes(layer) || isFedBy(layer, grids))
}

function isFedBy({ kind, definition }: LdtkLayer, layers: readonly LdtkLayer[]): boolean {
  const source = definition.values.autoSourceLayerDefUid
  return kind === 'AutoLayer' && layers.some((other) => other.definition.values.uid === source)
}

async function motifsOf(
  layer: LdtkLayer,
  chosen: readonly LdtkLayer[],
  project: FileEntry,
  request: LevelRequest,
): Promise<MotifLayer[]> {
  if (layer.kind === 'Entities') return [entityMotifs(layer, request.materials)]
  if (layer.kind !== 'IntGrid') return [await ldtkTileMotifs(layer, !isFedBy(layer, chosen), project, request)]
  return [intGridMotifs(layer, request.materials), await ldtkTileMotifs(layer, false, project, request)]
}
