import type { DataTexture } from 'three'
import type { Affine } from '../../core/geometry/affine.js'
import { padBounds, scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { Point } from '../../core/geometry/point.js'
import type { Chunk } from '../../core/land/chunk.js'
import { chunkOf, chunksTouching, keysTouching, type Land } from '../../core/land/land.js'
import { UNITS } from '../../core/units.js'
import type { Drawing } from '../land/drawDistances.js'
import { unmoved } from '../land/paintLayers.js'
import type { Form } from '../land/style.js'
import type { TileTarget } from '../land/TileTarget.js'
import type { Stamper } from '../stamp/Stamper.js'
import { drawLabels, drawLayers } from './drawLabels.js'
import { drawTopping } from './drawTopping.js'
import { BORDER_RANGE, COLUMNS, toppingReach } from './layout.js'
import { floatTable, setCell } from './LookTable.js'

/** What one tile needs to draw looks. A carve leaves materials and old surfaces as they are, so it seldom draws here. */
export class TileLooks {
  /** By column, the way back to where settled land came from. Its rows are those of the matrix, less the identity. */
  readonly moves = { value: null as DataTexture | null }
  #moveKeys: string[] = []
  #last?: Land

  constructor(
    private readonly form: NonNullable<Form['looks']>,
    private readonly labels: TileTarget,
    private readonly details: TileTarget,
    private readonly origin: Point,
  ) {}

  /** `dirty` is in map pixels. */
  draw(stamper: Stamper, drawing: Drawing, dirty: Bounds, hasBackdrop: boolean): void {
    const { land, former } = drawing
    const { toppings, toppingWidth } = this.form
    const last = this.#last
    this.#last = land
    const differs = (test: (was: Chunk, is: Chunk) => boolean) =>
      !last || keysTouching(land, scaleBounds(dirty, UNITS)).some((key) => test(chunkOf(last, key), chunkOf(land, key)))
    const around = scaleBounds(padBounds(this.labels.extent, Math.max(BORDER_RANGE, toppingReach(toppingWidth))), UNITS)
    const [now, then] = [chunksTouching(land, around), chunksTouching(former, around)]

    if (differs((was, is) => was.materials !== is.materials && was.materials.length + is.materials.length > 0)) {
      const isLabelled = [...now, ...then].some(({ materials }) => materials.length > 0)
      this.labels.update(isLabelled, stamper, dirty, (pixels) => {
        drawLabels(stamper, land, scaleBounds(pixels, UNITS), 0)
        if (hasBackdrop) drawLabels(stamper, former, scaleBounds(pixels, UNITS), 2)
      })
    }

    const followsWalls = toppings.some(({ everywhere }) => everywhere)
    if (!followsWalls && !differs((was, is) => was.paints.length + is.paints.length > 0)) return
    const before = this.#moveKeys
    const moved = this.#numberMoves(now)
    const isRenumbered = before.some((key, n) => key !== this.#moveKeys[n]) || before.length !== this.#moveKeys.length
    const hasEdge = toppings.length > 0 && [...now, ...then].some((chunk) => chunk.land.length > 0)
    this.details.update(
      hasEdge || this.#moveKeys.length > 0,
      stamper,
      isRenumbered ? this.details.extent : dirty,
      (pixels) => {
        const area = scaleBounds(pixels, UNITS)
        if (hasEdge) drawTopping(stamper, drawing, this.form, area)
        drawLayers(stamper, moved, area, 1)
      },
    )
  }

  forget(): void {
    this.#last = undefined
  }

  dispose(): void {
    this.moves.value?.dispose()
  }

  /** Each chunk's settled land, labelled with its column. Past the last of those, land shows the texture of where it lies. */
  #numberMoves(chunks: readonly Chunk[]) {
    const keys: string[] = (this.#moveKeys = [])
    const columnOf = ([a, b, c, d, e, f]: Affine, key: string) => {
      if (!keys.includes(key) && keys.length < COLUMNS - 1) {
        const table = (this.moves.value ??= floatTable(2))
        const { x, y } = this.origin
        setCell(table, keys.push(key), 0, [a - 1, c, (a - 1) * x + c * y + e])
        setCell(table, keys.length, 1, [b, d - 1, b * x + (d - 1) * y + f])
      }
      return keys.indexOf(key) + 1
    }
    return chunks.map(({ paints }) =>
      paints.flatMap(({ label, region }) => {
        const { back } = unmoved(label)
        return back ? { label: columnOf(back, label.frame.join()), region } : []
      }),
    )
  }
}
