import { Color, DataTexture, FloatType, RGBAFormat, SRGBColorSpace, Vector2, type DataArrayTexture } from 'three'
import type { Rules } from '../../core/rules.js'
import { materialColor, premultiplied, toSrgb } from '../colors.js'
import type { Filter } from '../images/textures.js'
import type { Style } from '../land/style.js'
import { COLUMNS, Row, ROWS } from './layout.js'
import { hasColoring, type CheckedLooks, type Coloring, type LookPictures } from './look.js'
import { pictureStack, type StackedPicture } from './pictureStack.js'

/** A texture of plain numbers, four to a cell. */
export function floatTable(rows: number): DataTexture {
  const table = new DataTexture(new Float32Array(4 * COLUMNS * rows), COLUMNS, rows, RGBAFormat, FloatType)
  table.needsUpdate = true
  return table
}

export function setCell(table: DataTexture, column: number, row: number, values: readonly number[]): void {
  const cells = table.image.data as Float32Array
  const at = 4 * (row * COLUMNS + column)
  if (values.every((value, i) => Math.fround(value) === cells[at + i])) return
  cells.set(values, at)
  table.needsUpdate = true
}

/** The texture of a topping that goes round steeper slopes than `past` runs along y from the slope `at`. */
const TURN = { past: 1.2, at: 0.9 }

/** Every material's look as the shaders read it. It takes two texture units, however many materials there are. */
export class LookTable {
  readonly uniforms
  readonly #table = floatTable(ROWS)
  #stacked: StackedPicture[] = []

  constructor(
    private readonly rules: Rules,
    private readonly pictures: LookPictures,
    private readonly filter: Filter,
    private readonly hasArt: boolean,
  ) {
    this.uniforms = {
      lookTable: { value: this.#table },
      lookPictures: { value: null as DataArrayTexture | null },
      stackSize: { value: new Vector2() },
    }
  }

  set({ looks, outlineColor }: Style, isManaged: boolean): void {
    this.#stack(looks ?? [])
    const named = new Map(looks)
    this.rules.materials.forEach(({ name }, column) => {
      const set = (row: number, values: readonly number[]) => setCell(this.#table, column, row, values)
      const look = named.get(name)
      const isColored = look !== undefined && hasColoring(look)
      const own = this.hasArt ? '#0000' : materialColor(name, this.rules)
      set(Row.tint, premultiplied(toSrgb(isColored ? (look.color ?? '#fff') : own)))
      set(Row.picture, this.#place(look, false, look?.size))
      set(Row.rim, toSrgb(look?.outlineColor ?? outlineColor))
      const [red, green, blue] = premultiplied(toSrgb(look?.emissive ?? 0))
      const glow = isManaged ? new Color().setRGB(red, green, blue, SRGBColorSpace).toArray() : [red, green, blue]
      set(Row.glow, [...glow, Number(isColored || !this.hasArt)])

      const topping = look?.topping
      const { width = 1, maxSlope = 0 } = topping ?? {}
      set(Row.toppingTint, premultiplied(toSrgb(topping ? (topping.color ?? '#fff') : '#0000')))
      set(Row.toppingPicture, this.#place(topping, true, width))
      set(Row.topping, [width, maxSlope, maxSlope > TURN.past ? TURN.at : 2])
    })
  }

  dispose(): void {
    this.#table.dispose()
    this.uniforms.lookPictures.value?.dispose()
  }

  /** `size` is a band's height in map pixels, and any other picture's width. */
  #place(coloring: Coloring | undefined, isBand: boolean, size?: number): number[] {
    const pixels = this.#pixelsOf(coloring)
    if (!pixels) return [1, 1, -1, 1]
    const side = isBand ? pixels.height : pixels.width
    return [pixels.width, pixels.height, layerOf(this.#stacked, { pixels, isBand }), side / (size ?? side)]
  }

  #pixelsOf(coloring?: Coloring) {
    return coloring?.texture === undefined ? undefined : this.pictures.get(coloring.texture)
  }

  #stack(looks: CheckedLooks): void {
    const wanted = looks
      .flatMap(([, look]) =>
        [look, look.topping].map((part) => ({ pixels: this.#pixelsOf(part), isBand: part !== look })),
      )
      .filter((picture): picture is StackedPicture => picture.pixels !== undefined)
    const { lookPictures, stackSize } = this.uniforms
    if (lookPictures.value && wanted.every((picture) => layerOf(this.#stacked, picture) >= 0)) return
    this.#stacked = wanted.filter((picture, i) => layerOf(wanted, picture) === i)
    lookPictures.value?.dispose()
    const { image } = (lookPictures.value = pictureStack(this.#stacked, this.filter))
    stackSize.value.set(image.width, image.height)
  }
}

function layerOf(stacked: readonly StackedPicture[], { pixels, isBand }: StackedPicture): number {
  return stacked.findIndex((other) => other.pixels === pixels && other.isBand === isBand)
}
