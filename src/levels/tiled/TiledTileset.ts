import type { Point } from '../../core/geometry/point.js'
import type { Pixels } from '../../core/image/pixels.js'
import type { ImageCrop } from '../build/Motif.js'
import { isRecord, type FileEntry } from '../files/FileEntry.js'
import type { LevelFiles } from '../files/LevelFiles.js'
import { readTags, type TiledTags } from './properties.js'
import { hasImage, readImage } from './readImage.js'

/** By name: where a tile object's position is in it, from 0 to 1. */
const ALIGNMENTS = {
  unspecified: [0, 1],
  topleft: [0, 0],
  top: [0.5, 0],
  topright: [1, 0],
  left: [0, 0.5],
  center: [0.5, 0.5],
  right: [1, 0.5],
  bottomleft: [0, 1],
  bottom: [0.5, 1],
  bottomright: [1, 1],
}

/** Tiles cut from one image, or a collection with an image for each. Images are read when a tile needs them. */
export class TiledTileset {
  readonly tags: TiledTags
  /** In its own pixels. */
  readonly offset: Point
  readonly alignment: readonly number[]
  /** Whether a tile layer draws its tiles at the size of a cell. */
  readonly fitsGrid: boolean
  readonly keepsAspect: boolean
  readonly isCollection: boolean
  readonly #entry: FileEntry
  readonly #files: LevelFiles
  readonly #tiles: Map<number, FileEntry>
  readonly #crops = new Map<number, Promise<ImageCrop>>()
  #sheet: Promise<Pixels> | undefined

  constructor(entry: FileEntry, files: LevelFiles) {
    this.#entry = entry
    this.#files = files
    this.#tiles = new Map(tilesOf(entry).map((tile) => [tile.whole('id', 0), tile]))
    this.tags = readTags(entry)
    const offset = entry.child('tileoffset', entry.values.tileoffset ?? {})
    this.offset = { x: offset.number('x', 0), y: offset.number('y', 0) }
    const alignments = Object.keys(ALIGNMENTS) as (keyof typeof ALIGNMENTS)[]
    this.alignment = ALIGNMENTS[entry.choice('objectalignment', alignments, 'unspecified')]
    this.fitsGrid = entry.choice('tilerendersize', ['tile', 'grid'], 'tile') === 'grid'
    this.keepsAspect = entry.choice('fillmode', ['stretch', 'preserve-aspect-fit'], 'stretch') !== 'stretch'
    this.isCollection = !hasImage(entry)
  }

  /** Whether it has this tile, as far as that is known without its image. */
  has(id: number): boolean {
    return this.#tiles.has(id) || (!this.isCollection && id < (this.#entry.whole('tilecount', 0, 0) || Infinity))
  }

  /** Empty for a tile of which the tileset says nothing. */
  tile(id: number): FileEntry {
    return this.#tiles.get(id) ?? this.#entry.child(`tile ${id}`, {})
  }

  /** It reads the image only where the file does not say. */
  async sizeOf(id: number): Promise<[width: number, height: number]> {
    if (!this.isCollection) return [this.#entry.whole('tilewidth', 1), this.#entry.whole('tileheight', 1)]
    const tile = this.tile(id)
    const [width, height] = ['width', 'height'].map((key) => tile.whole(key, 0, 0) || tile.whole(`image${key}`, 0, 0))
    const size = width && height ? { width, height } : await this.picture(id)
    return [size.width, size.height]
  }

  /** An animated tile shows its first frame. */
  picture(id: number): Promise<ImageCrop> {
    const shown = this.tile(id).children('animation').at(0)?.whole('tileid', 0) ?? id
    if (!this.#crops.has(shown)) this.#crops.set(shown, this.isCollection ? this.#collected(shown) : this.#cut(shown))
    return this.#crops.get(shown)!
  }

  async #cut(id: number): Promise<ImageCrop> {
    const entry = this.#entry
    const [width, height] = await this.sizeOf(id)
    const [margin, spacing] = [entry.whole('margin', 0, 0), entry.whole('spacing', 0, 0)]
    const image = await (this.#sheet ??= readImage(entry, this.#files))
    const columns = Math.floor((image.width - margin + spacing) / (width + spacing))
    const x = margin + (id % columns) * (width + spacing)
    const y = margin + Math.floor(id / columns) * (height + spacing)
    if (columns > 0 && y + height <= image.height) return { image, x, y, width, height }
    throw entry.problem(`its image of ${image.width}×${image.height} px is too small to hold tile ${id}.`)
  }

  async #collected(id: number): Promise<ImageCrop> {
    const tile = this.tile(id)
    if (!hasImage(tile)) throw tile.problem('it has no image.')
    const image = await readImage(tile, this.#files)
    const [x, y] = [tile.whole('x', 0, 0), tile.whole('y', 0, 0)]
    const [width, height] = [tile.whole('width', 0, 0) || image.width, tile.whole('height', 0, 0) || image.height]
    if (x + width <= image.width && y + height <= image.height) return { image, x, y, width, height }
    throw tile.problem(`it reaches past its image of ${image.width}×${image.height} px.`)
  }
}

function tilesOf(tileset: FileEntry): FileEntry[] {
  const { tiles = {}, tileproperties = {} } = tileset.values
  if (!isRecord(tiles) || !isRecord(tileproperties)) return tileset.children('tiles')
  // Before Tiled 1.2, JSON had tiles and their properties apart, by ID.
  return Object.keys({ ...tiles, ...tileproperties }).map((id) =>
    tileset.child(`tile ${id}`, tiles[id] ?? {}).over({ id, properties: tileproperties[id] }),
  )
}
