import type { FluidModel } from '../../core/fluids/FluidModel.js'
import { UNITS } from '../../core/units.js'

/** Shows fluids on a canvas over that of the land, which then need not be painted again as they move. */
export class MinimapFluids {
  #canvas?: HTMLCanvasElement
  #shown?: { model: FluidModel; version: number }

  constructor(
    private readonly land: HTMLCanvasElement,
    private readonly colors: Readonly<Record<string, string>>,
  ) {}

  show(model: FluidModel | null): void {
    if (!model) return this.dispose()
    if (model === this.#shown?.model && model.version === this.#shown.version) return
    this.#shown = { model, version: model.version }
    const { width, height } = this.land
    const context = Object.assign((this.#canvas ??= this.#addCanvas()), { width, height }).getContext('2d')
    if (!context) return
    const { grid, wet, drops, kinds } = model.contents
    const paths = kinds.map(() => new Path2D())
    const add = (kind: number, column: number, low: number, high: number) =>
      paths[kind].rect(
        column * grid.cellSize,
        grid.yOf(high) / UNITS,
        grid.cellSize,
        (grid.yOf(low) - grid.yOf(high)) / UNITS,
      )
    for (const { pools, column, ceiling } of wet) {
      for (const pool of pools) {
        pool.amounts.forEach(
          (amount, kind) => amount > 0 && add(kind, column, pool.bottom(kind), Math.min(ceiling, pool.top(kind))),
        )
      }
    }
    for (const { kind, x, y, amount } of drops) add(kind, x / grid.cell - 0.5, y, y + Math.max(amount, grid.cell))
    context.scale(width / grid.map.width, height / grid.map.height)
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
