import type { Contents } from '../../core/fluids/Contents.js'
import type { Span } from '../../core/fluids/grid/spans.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import type { MinimapFrame } from './frame.js'

/** Paints the lakes that rest. They change as seldom as the land, and so go on its canvas. */
export class MinimapLakes {
  #contents?: Contents
  #version = 0
  #taken = new Map<number, readonly Span[]>()

  /** Returns what is to be painted again, in clip units, or `null` for all. */
  follow(contents?: Contents): Bounds[] | null {
    const [lakes, last] = [contents?.lakes, this.#taken]
    const isSame = lakes === this.#contents?.lakes
    if (isSame && (lakes?.version ?? 0) === this.#version) return []
    this.#contents = contents
    this.#version = lakes?.version ?? 0
    this.#taken = new Map(lakes?.taken)
    if (!isSame) return null
    return [...this.#taken].flatMap(([column, spans]) =>
      spans === last.get(column)
        ? []
        : spans.map(([low, high]) => contents!.grid.boundsOf({ from: column, to: column, low, high })),
    )
  }

  /** Under what is there, within a box of the frame's pixels. */
  paint(
    context: CanvasRenderingContext2D,
    { scale, pixels }: MinimapFrame,
    box: Bounds,
    colors: Readonly<Record<string, string>>,
  ): void {
    if (!this.#contents?.lakes) return
    const { grid, kinds, lakes } = this.#contents
    context.globalCompositeOperation = 'destination-over'
    for (let x = box.minX; x < box.maxX; x++) {
      const column = grid.columnBefore((x + 0.5) / scale)
      for (const { kind, low, high } of lakes.layers(
        column,
        grid.heightOf(box.maxY / scale),
        grid.heightOf(box.minY / scale),
      )) {
        const { name, color } = kinds[kind]
        const [top, bottom] = [Math.floor(grid.yOf(high) * scale), Math.ceil(grid.yOf(low) * scale)]
        context.fillStyle = Object.hasOwn(colors, name) ? colors[name] : color
        context.fillRect(x - pixels.minX, top - pixels.minY, 1, bottom - top)
      }
    }
  }
}
