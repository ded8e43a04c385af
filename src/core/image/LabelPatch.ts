import type { Bounds } from '../geometry/bounds.js'
import { clamp } from '../geometry/point.js'
import { skipEqualBytes, SOLID, type BytePlane } from './BytePlane.js'

/** The label of air: later than every material. */
const NO_LAND = 255

/** The materials in a box of the map, as runs along its rows. Past the map's edge the last pixel repeats. */
export class LabelPatch {
  /** The materials that have a pixel here, in order. */
  readonly present: number[]
  /** For each row, where each run ends and its label. */
  readonly #rows: number[][] = []

  /** Both fields have a byte to a pixel. */
  constructor(
    coverage: BytePlane,
    labels: BytePlane,
    private readonly bounds: Bounds,
  ) {
    const { maxX: width, maxY: height } = coverage.bounds
    const [covered, labelled] = [coverage, labels].map(
      ({ values }) => new DataView(values.buffer, values.byteOffset, values.length),
    )
    const [from, to] = [Math.max(0, bounds.minX) | 0, Math.min(width, bounds.maxX) | 0]
    const present = new Set<number>()
    for (let y = bounds.minY; y < bounds.maxY; y++) {
      const line = (clamp(y, 0, height - 1) * width) | 0
      const runs: number[] = []
      for (let at = line + from, end = line + to; at < end;) {
        const cover = coverage.values[at]
        const material = labels.values[at]
        const label = cover >= SOLID ? material : NO_LAND
        at = skipEqualBytes(labelled, at + 1, skipEqualBytes(covered, at + 1, end, cover), material)
        while (at < end && coverage.values[at] === cover && labels.values[at] === material) at++
        if (runs.at(-1) !== label) runs.push(0, label)
        runs[runs.length - 2] = (at === end ? bounds.maxX : at - line) - bounds.minX
      }
      for (let i = 1; i < runs.length; i += 2) present.add(runs[i])
      this.#rows.push(runs)
    }
    this.present = [...present].filter((label) => label !== NO_LAND).sort((a, b) => a - b)
  }

  /** A material's pixels, spread by one into the air and under later ones, so no hairline of soil shows along its edge. */
  spread(label: number): BytePlane {
    const { bounds } = this
    const columns = bounds.maxX - bounds.minX
    const values = new Uint8Array(columns * this.#rows.length)
    this.#forEachRun((y, from, to, own) => {
      if (own !== label) return
      for (let line = Math.max(0, y - 1); line <= Math.min(this.#rows.length - 1, y + 1); line++) {
        values.fill(255, line * columns + Math.max(0, from - 1), line * columns + Math.min(columns, to + 1))
      }
    })
    this.#forEachRun((y, from, to, own) => own < label && values.fill(0, y * columns + from, y * columns + to))
    return { bounds, values, stride: 1 }
  }

  #forEachRun(visit: (y: number, from: number, to: number, label: number) => void): void {
    this.#rows.forEach((runs, y) => {
      for (let i = 0; i < runs.length; i += 2) visit(y, i === 0 ? 0 : runs[i - 2], runs[i], runs[i + 1])
    })
  }
}
