import type { FileEntry } from '../files/FileEntry.js'
import type { LevelFiles } from '../files/LevelFiles.js'
import { openDocument } from './openDocument.js'
import { TiledTileset } from './TiledTileset.js'

/** What a global tile ID stands for. The diagonal flip comes first. */
export interface FlippedTile {
  tileset: TiledTileset
  id: number
  flipsAcross: boolean
  flipsDown: boolean
  flipsDiagonally: boolean
}

/** Looks up a global ID of one map or template. `user` is what holds it. */
export type TileIndex = (gid: number, user: FileEntry) => FlippedTile

export interface ObjectTemplate {
  object: FileEntry
  tiles: TileIndex
}

/** The four bits above it are flags, of which the lowest is for hexagons. */
export const ID_BITS = 0x0fffffff

/** The tilesets and templates of one map, each read once. */
export class TiledCatalog {
  readonly #files: LevelFiles
  readonly #tilesets = new Map<string, Promise<TiledTileset>>()
  readonly #templates = new Map<string, Promise<ObjectTemplate>>()

  constructor(files: LevelFiles) {
    this.#files = files
  }

  async index(references: readonly FileEntry[]): Promise<TileIndex> {
    const ranges = await Promise.all(
      references.map(async (entry) => ({ first: entry.whole('firstgid', 1), tileset: await this.#tileset(entry) })),
    )
    ranges.sort((a, b) => b.first - a.first)
    return (gid, user) => {
      const range = ranges.find(({ first }) => first <= (gid & ID_BITS))
      const id = (gid & ID_BITS) - (range?.first ?? 0)
      if (!range?.tileset.has(id)) throw user.problem(`it uses the tile ID ${gid & ID_BITS}, which no tileset has.`)
      const [flipsAcross, flipsDown, flipsDiagonally] = [31, 30, 29].map((bit) => ((gid >>> bit) & 1) === 1)
      return { tileset: range.tileset, id, flipsAcross, flipsDown, flipsDiagonally }
    }
  }

  template(instance: FileEntry): Promise<ObjectTemplate> {
    const file = this.#files.named('template', instance.text('template'), instance.file)
    return once(this.#templates, file.address, async () => {
      const template = await openDocument('template', file, this.#files)
      const tiles = await this.index(template.has('tileset') ? [template.child('tileset')] : [])
      return { object: template.child('object'), tiles }
    })
  }

  async #tileset(entry: FileEntry): Promise<TiledTileset> {
    const files = this.#files
    if (!entry.has('source')) return new TiledTileset(entry, files)
    const file = files.named('tileset', entry.text('source'), entry.file)
    return once(
      this.#tilesets,
      file.address,
      async () => new TiledTileset(await openDocument('tileset', file, files), files),
    )
  }
}

function once<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make())
  return known.get(key)!
}
