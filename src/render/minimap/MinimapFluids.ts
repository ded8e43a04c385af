import type { FluidModel } from '../../core/fluids/FluidModel.js'
import { isEqual } from '../../core/isEqual.js'
import { UNITS } from '../../core/units.js'
import type { MinimapFrame } from './frame.js'

/** Shows fluids on a canvas over that of the land, which then need not be painted again as they move. */
export class MinimapFluids {
  #canvas?: HTMLCanvasElement
  #shown?: { model: FluidModel; version: number; frame: MinimapFrame }

  constructor(
    private readonly land: HTMLCanvasElement,
    private readonly colors: Readonly<Record<string, string>>,
  ) {}

  show(model: FluidModel | null, frame: MinimapFrame): void {
    if (!model) return this.dispose()
    if (model === this.#shown?.model && model.version === this.#shown.version && isEqual(frame, this.#shown.frame))
      return
    this.#shown = { model, version: model.version, frame }
    const { width, height } = this.land
    const context = Object.assign((this.#canvas ??= this.#addCanvas()), { width, height }).getContext('2d')
    if (!context) return
    const { grid, wet, drops, kinds } = model.contents
    const paths = kinds.map(() => new Path2D())
    const { scale, pixels } = frame
    const across = grid.cellSize * UNITS * scale
    const add = (kind: number, column: number, low: number, high: number) =>
      paths[kind].rect(
        column * across - pixels.minX,
        grid.yOf(high) * scale - pixels.minY,
        across,
        (grid.yOf(low) - grid.yOf(high)) * scale,
      )
    for (const { pools, column, ceiling } of wet) {
      for (const pool of pools) {
        pool.amounts.forEach(
          (amount, kind) => amount > 0 && add(kind, column, pool.bottom(kind), Math.min(ceiling, pool.top(kind))),
        )
      }
    }
    for (const { kind, x, y, amount } of drops) add(kind, x / grid.cell - 0.5, y, y + Math.max(amount, grid.cell))
    kinds.forEach(({ name, color }, kind) => {
      context.fillStyle = Object.hasOwn(this.colors, name) ? this.colors[name] : color
      context.fill(paths[kind])
    })
  }

  dispose(): void {
    this.#canvas?.remove()
    this.#canvas = this.#shown = undefined
  }

  #addCanvas(): HTMLCanvasElement {
    const canvas = Object.assign(this.land.ownerDocument.createElement('canvas'), { ariaHidden: 'true' })
    Object.assign(canvas.style, { position: 'absolute', inset: 0, width: '100%', height: '100%' })
    this.land.after(canvas)
    return canvas
  }
}
