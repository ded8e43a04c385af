import type { Contents, Drop } from '../../core/fluids/Contents.js'
import { LEFT, RIGHT, type Side } from '../../core/fluids/grid/Air.js'
import { PIXEL } from '../../core/fluids/grid/ColumnGrid.js'
import { FULL, type Pool } from '../../core/fluids/grid/Shaft.js'
import { clamp, segmentDistance } from '../../core/geometry/point.js'
import { GUTTER, heightsOf, type Patch } from './patches.js'

// A patch is drawn from a texture with one texel to a cell. Distances, unlike amounts, give a smooth edge at any zoom.
//   red    the distance to the surface, 0.5 on it and more inside
//   green  the depth, in map pixels
//   blue   how much it churns

/** How far to either side of the surface the red channel reaches, in cells. */
export const RANGE = 2

/** How many cells fluid is carried on into the land, which then cuts it off exactly. */
const OVERLAP = 2

const Cell = { air: 0, land: 1, overlapped: 2 }

/** Works out a patch's texture. Lengths are in cells from the texture's corner, so a texel's centre is a whole number. */
export class FluidField {
  readonly size: number
  readonly distances: Float32Array
  readonly #depths: Float32Array
  readonly #churn: Float32Array
  readonly #cells: Uint8Array
  #contents!: Contents
  #patch!: Patch

  constructor(cells: number) {
    const count = (this.size = cells + 2 * GUTTER) ** 2
    this.distances = new Float32Array(count)
    this.#depths = new Float32Array(count)
    this.#churn = new Float32Array(count)
    this.#cells = new Uint8Array(count)
  }

  draw(contents: Contents, patch: Patch, texels: Uint8Array): void {
    this.#contents = contents
    this.#patch = patch
    this.distances.fill(-RANGE)
    this.#depths.fill(0)
    this.#churn.fill(0)
    this.#findAir()
    for (const pool of patch.pools) this.#drawPool(pool)
    if (patch.pools.length > 0) this.#overlapWalls()
    for (const drop of patch.drops) this.#drawDrop(drop)
    for (let i = 0; i < this.distances.length; i++) {
      texels[4 * i] = Math.round(127.5 * (1 + this.distances[i] / RANGE))
      texels[4 * i + 1] = clamp(this.#evenDepth(i) * contents.grid.cellSize, 0, 255)
      texels[4 * i + 2] = 255 * this.#churn[i]
    }
  }

  /** Taken along a row, or each ripple would draw a stripe down to the floor. */
  #evenDepth(i: number): number {
    const depths = this.#depths
    if (depths[i] <= 0) return 0
    let [sum, count] = [0, 0]
    for (let other = i - 2; other <= i + 2; other++) {
      if (!(depths[other] > 0)) continue
      sum += depths[other]
      count++
    }
    return sum / count
  }

  #yOf(height: number): number {
    const { grid } = this.#contents
    return (grid.height - height) / grid.cell - 0.5 - this.#patch.row + GUTTER
  }

  #findAir(): void {
    const { size } = this
    const { air, grid } = this.#contents
    const heights = heightsOf(grid, this.#patch)
    this.#cells.fill(Cell.land)
    for (let x = 0; x < size; x++) {
      for (const [floor, ceiling] of air.spans(this.#patch.column - GUTTER + x, ...heights)) {
        const end = Math.min(size, this.#yOf(floor))
        for (let y = Math.max(0, Math.ceil(this.#yOf(ceiling))); y < end; y++) this.#cells[y * size + x] = Cell.air
      }
    }
  }

  #drawPool(pool: Pool): void {
    const { size, distances } = this
    const { kind, column } = this.#patch
    const { grid } = this.#contents
    const { shaft } = pool
    const x = shaft.column - column + GUTTER
    if (x < 0 || x >= size) return
    const amount = pool.amounts[kind]
    const [ceiling, floor] = [this.#yOf(shaft.ceiling), this.#yOf(shaft.floor)]
    const head = this.#yOf(pool.top(kind) + pool.pressure)
    // The film that is left where liquid has run is not drawn.
    const shrink = Math.max(0, 2 * PIXEL - amount)
    const isRoofed = pool.top(kind) > shaft.ceiling - FULL
    const top = isRoofed ? -Infinity : this.#yOf(pool.top(kind) - shrink)
    const bottom = pool.bottom(kind) === shaft.floor ? Infinity : this.#yOf(pool.bottom(kind) - PIXEL / 2)
    const slope = (this.#stepFrom(pool, LEFT) + this.#stepFrom(pool, RIGHT)) / 2 / grid.cell
    const stretch = Math.sqrt(1 + slope * slope)
    const speed = Math.min(1, Math.abs(pool.flows[kind]) / Math.max(amount, grid.cell) + slope / 4)

    const last = Math.min(size - 1, floor + OVERLAP, bottom + RANGE)
    for (let y = Math.ceil(Math.max(0, ceiling - OVERLAP, top - RANGE * stretch)); y <= last; y++) {
      const i = y * size + x
      const isOutside = y < ceiling || y >= floor
      const distance = Math.min((y - top) / stretch, bottom - y, RANGE)
      if ((isOutside && this.#cells[i] === Cell.air) || distance <= distances[i]) continue
      if (isOutside) this.#cells[i] = Cell.overlapped
      distances[i] = distance
      this.#depths[i] = y - head
      this.#churn[i] = speed / (1 + (Math.max(0, y - head) * grid.cellSize) / 10)
    }
  }

  /** By how much the surface differs in the next column. */
  #stepFrom(pool: Pool, side: Side): number {
    const { kind } = this.#patch
    const top = pool.top(kind)
    const gap = this.#contents.air.gaps(pool.shaft, side).find(({ low, high }) => low < top && top <= high)
    if (!gap || this.#contents.lakesIn(gap.to).length > 0) return 0
    const next = gap.to.pools.findLast(({ base }) => base < top)
    return Math.abs(top - Math.max(gap.low, pool.bottom(kind), next?.top(kind) ?? -Infinity))
  }

  #overlapWalls(): void {
    const { size, distances } = this
    const cells = this.#cells
    for (let pass = 0; pass < OVERLAP; pass++) {
      const known = cells.slice()
      for (let i = 0; i < cells.length; i++) {
        if (known[i] !== Cell.land) continue
        const x = i % size
        const left = x > 0 && known[i - 1] !== Cell.land ? distances[i - 1] : -RANGE
        const right = x < size - 1 && known[i + 1] !== Cell.land ? distances[i + 1] : -RANGE
        if (Math.max(left, right) === -RANGE) continue
        const from = left > right ? i - 1 : i + 1
        cells[i] = Cell.overlapped
        distances[i] = distances[from]
        this.#depths[i] = this.#depths[from]
        this.#churn[i] = this.#churn[from]
      }
    }
    // It must end within a thin wall, and not show on its dry side.
    const isDry = (i: number) => cells[i] === Cell.air && distances[i] === -RANGE
    for (let i = size; i < cells.length - size; i++) {
      if (cells[i] !== Cell.overlapped || distances[i] <= 0) continue
      if (isDry(i - 1) || isDry(i + 1) || isDry(i - size) || isDry(i + size)) distances[i] = 0
    }
  }

  /** As a streak along its path, which reaches the next drops of its stream. */
  #drawDrop({ x: across, y: height, vx, vy, amount }: Drop): void {
    const { size, distances } = this
    const { cell } = this.#contents.grid
    const [x, y] = [across / cell - 0.5 - this.#patch.column + GUTTER, this.#yOf(height + amount / 2 + 0.6 * vy)]
    const [tailX, tailY] = [x - vx / cell, y + (1.2 * vy) / cell]
    const thickness = Math.sqrt(Math.min(1, amount / Math.max(cell, Math.abs(vx) + Math.abs(vy))))
    // Smoothing takes about 0.4 off again.
    const radius = 0.35 + 0.75 * thickness
    const reach = radius + 1.5
    const [right, bottom] = [Math.max(x, tailX), Math.max(y, tailY)].map((end) => Math.min(size - 1, end + reach))
    for (let row = Math.max(0, Math.ceil(Math.min(y, tailY) - reach)); row <= bottom; row++) {
      for (let column = Math.max(0, Math.ceil(Math.min(x, tailX) - reach)); column <= right; column++) {
        const i = row * size + column
        const distance = radius - segmentDistance(column, row, x, y, tailX, tailY)
        if (distance <= distances[i]) continue
        distances[i] = distance
        this.#churn[i] = Math.max(this.#churn[i], 0.6)
      }
    }
  }
}
