import { LinearSRGBColorSpace, Vector2, Vector3, Vector4, type DataTexture, type Texture } from 'three'
import { isColor } from '../../core/color.js'
import type { Pixels } from '../../core/image/pixels.js'
import type { Land } from '../../core/land/land.js'
import { UNPAINTED } from '../../core/land/movedPaint.js'
import type { Rules } from '../../core/rules.js'
import type { Backend } from '../Backend.js'
import { materialColor, premultiplied, SOIL_COLOR, toSrgb } from '../colors.js'
import { repeatingTexture, type Filter } from '../images/textures.js'
import { TiledImage } from '../images/TiledImage.js'
import type { MapSize } from '../images/tiling.js'
import { toppingRange } from '../looks/layout.js'
import type { LookPictures } from '../looks/look.js'
import { LookTable } from '../looks/LookTable.js'
import { canBeMarked } from '../marks/marks.js'
import { FILLS, formOf, VIEWS, type Form, type Style } from './style.js'

/** The pictures of a level. Changing one means building its tiles again. */
export interface Images {
  art: Pixels | null
  /** The land that was traced from `art`, if any was. The art's own alpha then draws every untouched edge. */
  traced: Land | null
  backdrop: Pixels | null
  sides: Pixels | null
  normalMap: Pixels | null
  paints: Readonly<Record<string, Pixels>>
  looks: LookPictures
  filter: Filter
}

/** Farther than any distance that the render targets can hold. */
const EVERYWHERE = 100

/** What the pictures of a terrain and of its debris share: textures, the uniforms that style them, and the renderer's materials. */
export class Appearance {
  readonly art: TiledImage | null
  readonly backdrop: TiledImage | null
  readonly normalMap: TiledImage | null
  readonly map: MapSize
  readonly form: Form
  /** How far outside untouched land the art still shows, in map pixels. */
  readonly fringe: number
  readonly uniforms = {
    outlineColor: { value: new Vector4() },
    outlineWidth: { value: 0 },
    backdropColor: { value: new Vector4() },
    backdropKind: { value: 0 },
    soilColor: { value: new Vector4(...toSrgb(SOIL_COLOR)) },
    sides: { value: null as Texture | null },
    sidesSize: { value: new Vector2(1, 1) },
    sidesColor: { value: new Vector4() },
    sidesKind: { value: 0 },
    /** Roughness, metalness and bevel. */
    finish: { value: new Vector3() },
    edgeRange: { value: 0 },
    /** Whether the renderer turns linear colours back into sRGB. A `<Canvas linear>` does not. */
    managed: { value: true },
    view: { value: 0 },
    crisp: { value: false },
    toppingRange: { value: 0 },
    /** What burning land gives off. */
    fireColor: { value: new Vector3() },
  }
  readonly #looks?: LookTable
  readonly #repeats: boolean
  readonly #paints = new Map<string, DataTexture>()

  constructor(
    readonly backend: Backend,
    readonly images: Images,
    map: MapSize,
    private readonly rules: Rules,
    public style: Style,
  ) {
    this.form = formOf(style, canBeMarked(rules))
    if (this.form.shade) backend.checkShade(this.form)
    const { art, backdrop, sides, normalMap, traced, filter } = images
    const size = (this.map = { width: map.width, height: map.height })
    this.art = art && new TiledImage(art, size, filter)
    this.backdrop = backdrop && new TiledImage(backdrop, size, filter)
    this.normalMap = normalMap && new TiledImage(normalMap, size, filter)
    this.#repeats = art !== null && (art.width < map.width || art.height < map.height)
    // Art of the map's own size with air in it was drawn for this land, and its anti-aliased edge is worth keeping.
    this.fringe = traced ? EVERYWHERE : art && !this.#repeats && hasAir(art) ? 0.9 : 0
    const { uniforms } = this
    uniforms.crisp.value = filter === 'nearest'
    uniforms.edgeRange.value = this.form.edgeRange
    uniforms.sides.value = sides && repeatingTexture(sides, filter)
    if (sides) uniforms.sidesSize.value.set(sides.width, sides.height)
    const { looks, shade } = this.form
    if (!looks) return
    this.#looks = new LookTable(rules, images.looks, filter, art !== null)
    uniforms.toppingRange.value = toppingRange(looks.toppingWidth)
    Object.assign(uniforms, this.#looks.uniforms)
    // The user's are read as they are drawn, so that both a new value and a new object of them count.
    for (const name of shade?.uniforms ?? []) {
      const get = () => this.style.shade!.uniforms[name].value as unknown
      Object.assign(uniforms, { [name]: Object.defineProperty({}, 'value', { get }) })
    }
  }

  /** The style must have the same form. */
  setStyle(style: Style, outputColorSpace: string): void {
    const { outlineColor, outlineWidth, backdrop, sides, lit, debug } = (this.style = style)
    const { uniforms } = this
    uniforms.outlineColor.value.set(...toSrgb(outlineColor))
    uniforms.outlineWidth.value = outlineWidth
    uniforms.backdropKind.value = readFill(backdrop, uniforms.backdropColor.value)
    uniforms.sidesKind.value = readFill(sides, uniforms.sidesColor.value)
    if (lit) uniforms.finish.value.set(lit.roughness, lit.metalness, lit.bevel)
    uniforms.view.value = VIEWS.indexOf(typeof debug === 'string' ? debug : 'result')
    uniforms.managed.value = outputColorSpace !== LinearSRGBColorSpace
    this.#looks?.set(style, uniforms.managed.value)
  }

  /** Whether the land's shader gives a material its colour, in place of the art and of any paint that stands for it. */
  isColored(material: string): boolean {
    const { looks } = this.form
    return looks !== null && (!this.art || looks.colored.includes(material))
  }

  /**
   * What a paint's name stands for: a picture, a colour, or `null` to let the art or a look show. A name that only a peer knows
   * is drawn as soil, because the land must show either way.
   */
  resolve(name: string): Pixels | string | null {
    if (name === UNPAINTED.name) return null
    if (Object.hasOwn(this.images.paints, name)) return this.images.paints[name]
    if (isColor(name)) return name
    if ((name === '@soil' && this.#repeats) || (name.startsWith('@') && this.isColored(name.slice(1)))) return null
    return name.startsWith('@') ? materialColor(name.slice(1), this.rules) : SOIL_COLOR
  }

  paintTexture(name: string): DataTexture {
    let texture = this.#paints.get(name)
    if (!texture) this.#paints.set(name, (texture = repeatingTexture(this.images.paints[name], this.images.filter)))
    return texture
  }

  dispose(): void {
    this.#looks?.dispose()
    this.art?.dispose()
    this.backdrop?.dispose()
    this.normalMap?.dispose()
    this.uniforms.sides.value?.dispose()
    for (const texture of this.#paints.values()) texture.dispose()
    this.#paints.clear()
  }
}

/** Returns the fill's place in `FILLS`, and sets `color` if it is one. */
function readFill(fill: Style['backdrop'], color: Vector4): number {
  if (typeof fill !== 'string') color.set(...premultiplied(toSrgb(fill.color)))
  return FILLS.indexOf(typeof fill === 'string' ? fill : 'color')
}

function hasAir({ data }: Pixels): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i] === 0) return true
  return false
}
