import { RepeatWrapping, Vector4, type ColorRepresentation, type DataTexture } from 'three'
import { isColor } from '../../core/color.js'
import type { Pixels } from '../../core/image/pixels.js'
import type { Land } from '../../core/land/land.js'
import { materialColor, premultiplied, toSrgb } from '../colors.js'
import { textureOf, type Filter } from '../images/textures.js'
import { TiledImage } from '../images/TiledImage.js'

/** The pictures of a level. Changing one means building its tiles again. */
export interface Images {
  art: Pixels | null
  /** The land that was traced from `art`, if any was. The art's own alpha then draws every untouched edge. */
  traced: Land | null
  backdrop: Pixels | null
  paints: Readonly<Record<string, Pixels>>
  filter: Filter
}

/** What can change from frame to frame at no cost. */
export interface Style {
  outlineColor: ColorRepresentation
  outlineWidth: number
  backdrop: 'none' | 'art' | 'picture' | { color: ColorRepresentation }
  /** `true` is for lines, which the land's material does not draw. */
  debug: boolean | 'art' | 'holes' | 'outlines'
}

export const VIEWS = ['result', 'art', 'holes', 'outlines'] as const
export const BACKDROPS = ['none', 'color', 'picture', 'art'] as const

/** Farther than any distance that the render targets can hold. */
const EVERYWHERE = 100

/** What the pictures of a terrain and of its debris share: textures, and the uniforms that style them. */
export class Appearance {
  readonly art: TiledImage | null
  readonly backdrop: TiledImage | null
  /** How far outside untouched land the art still shows, in map pixels. */
  readonly fringe: number
  readonly uniforms = {
    outlineColor: { value: new Vector4() },
    outlineWidth: { value: 0 },
    backdropColor: { value: new Vector4() },
    backdropKind: { value: 0 },
    soilColor: { value: new Vector4(...toSrgb(materialColor('soil'))) },
    view: { value: 0 },
    crisp: { value: false },
  }
  readonly #repeats: boolean
  readonly #paints = new Map<string, DataTexture>()

  constructor(
    readonly images: Images,
    map: { width: number; height: number },
  ) {
    const { art, backdrop, traced, filter } = images
    const size = { width: map.width, height: map.height }
    this.art = art && new TiledImage(art, size, filter)
    this.backdrop = backdrop && new TiledImage(backdrop, size, filter)
    this.#repeats = art !== null && (art.width < map.width || art.height < map.height)
    // Art of the map's own size with air in it was drawn for this land, and its anti-aliased edge is worth keeping.
    this.fringe = traced ? EVERYWHERE : art && !this.#repeats && hasAir(art) ? 0.9 : 0
    this.uniforms.crisp.value = filter === 'nearest'
  }

  setStyle({ outlineColor, outlineWidth, backdrop, debug }: Style): void {
    const { uniforms } = this
    uniforms.outlineColor.value.set(...toSrgb(outlineColor))
    uniforms.outlineWidth.value = outlineWidth
    uniforms.backdropKind.value = BACKDROPS.indexOf(typeof backdrop === 'string' ? backdrop : 'color')
    if (typeof backdrop !== 'string') uniforms.backdropColor.value.set(...premultiplied(toSrgb(backdrop.color)))
    uniforms.view.value = VIEWS.indexOf(typeof debug === 'string' ? debug : 'result')
  }

  /**
   * What a paint's name stands for: a picture, a colour, or `null` to let the art show. A name that only a peer knows
   * is drawn as soil, because the land must show either way.
   */
  resolve(name: string): Pixels | string | null {
    if (Object.hasOwn(this.images.paints, name)) return this.images.paints[name]
    if (isColor(name)) return name
    if (name === '@soil' && this.#repeats) return null
    return materialColor(name.startsWith('@') ? name.slice(1) : 'soil')
  }

  paintTexture(name: string): DataTexture {
    let texture = this.#paints.get(name)
    if (!texture) {
      this.#paints.set(name, (texture = textureOf(this.images.paints[name], this.images.filter)))
      texture.wrapS = texture.wrapT = RepeatWrapping
    }
    return texture
  }

  dispose(): void {
    this.art?.dispose()
    this.backdrop?.dispose()
    for (const texture of this.#paints.values()) texture.dispose()
    this.#paints.clear()
  }
}

function hasAir({ data }: Pixels): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i] === 0) return true
  return false
}
