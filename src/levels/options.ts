import { callable, invalid, list, oneOf } from '../core/arguments.js'
import { TerrainError } from '../core/errors.js'
import { checkRules, type Rules, type TerrainOptions } from '../core/rules.js'
import { LevelFiles, type ReadFile } from './files/LevelFiles.js'
import { MaterialKey } from './MaterialKey.js'

export type { ReadFile }

export interface LevelFileOptions extends TerrainOptions {
  /** Gives a file's bytes. With one of your own, addresses may be file paths. @default fetch */
  read?: ReadFile
  /** The names of the layers that are land. @default Tiled's visible tile layers, or LDtk's IntGrid layers */
  layers?: readonly string[]
  /** By Tiled's class, or by the identifier or number of LDtk's value: a material's name, or `null` for air. */
  legend?: Record<string | number, string | null>
  /** Whether to draw the art. A server needs none. @default true */
  art?: boolean
}

/** The checked arguments of one call of a loader. */
export interface LevelRequest {
  address: string
  files: LevelFiles
  rules: Rules
  materials: MaterialKey
  layers: readonly string[] | undefined
  wantsArt: boolean
}

export function checkRequest(url: string | URL, options: LevelFileOptions): LevelRequest {
  if (!(url instanceof URL) && (typeof url !== 'string' || url === '')) throw invalid('url', 'a URL or a path', url)
  const rules = checkRules(options)
  const { read, layers, legend = {}, art = true } = options
  return {
    address: String(url),
    files: new LevelFiles(read === undefined ? undefined : callable('read', read)),
    rules,
    materials: new MaterialKey(legend, rules),
    layers: layers === undefined ? undefined : list('layers', layers),
    wantsArt: oneOf('art', art, [true, false]),
  }
}

/** Refuses a name in `layers` that the level lacks. */
export function checkLayerNames({ address, layers = [] }: LevelRequest, names: readonly string[]): void {
  for (const name of layers) oneOf(`For "${address}", each of layers`, name, [...new Set(names)])
}

/** For a level in which the default finds no layer. `kind` is what the default looks for. */
export function noLandLayers({ address }: LevelRequest, kind: string, names: readonly string[]): TerrainError {
  const choices = names.map((name) => JSON.stringify(name)).join(', ')
  const remedy = names.length > 0 ? `Say in the option layers which are land, of ${choices}.` : 'It has no layers.'
  return new TerrainError('invalid-argument', `"${address}" has no ${kind}. ${remedy}`)
}
