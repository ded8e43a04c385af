import { clamp } from '../geometry/point.js'
import { scramble } from '../random.js'

/** A number in [0, 1) for each cell of a grid. */
export function cellValue(seed: number, column: number, row: number): number {
  return scramble(seed + Math.imul(column, 0x27d4eb2d) + Math.imul(row, 0x165667b1)) / 2 ** 32
}

/** Smooth noise from −1 to 1, with features about one unit wide. */
export function noise(seed: number, x: number, y: number): number {
  const column = Math.floor(x)
  const row = Math.floor(y)
  const u = x - column
  const v = y - row
  const top = mix(slope(seed, column, row, u, v), slope(seed, column + 1, row, u - 1, v), ease(u))
  const bottom = mix(slope(seed, column, row + 1, u, v - 1), slope(seed, column + 1, row + 1, u - 1, v - 1), ease(u))
  return clamp(1.7 * mix(top, bottom, ease(v)), -1, 1)
}

function slope(seed: number, column: number, row: number, x: number, y: number): number {
  const bits = cellValue(seed, column, row) * 2 ** 32
  return ((bits & 255) / 127.5 - 1) * x + (((bits >>> 8) & 255) / 127.5 - 1) * y
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share
}

/** Rises smoothly from 0 at 0 to 1 at 1. */
export function ease(t: number): number {
  return t <= 0 ? 0 : t >= 1 ? 1 : t * t * t * (t * (6 * t - 15) + 10)
}

/** The larger of two values, with the corner between them rounded over `width`. */
export function smoothMax(a: number, b: number, width: number): number {
  const overlap = Math.max(0, width - Math.abs(a - b))
  return Math.max(a, b) + (overlap * overlap) / (4 * width)
}

/** Samples a smooth field every `step` pixels, and returns a far cheaper function that reads between the samples. */
export function coarse(width: number, height: number, step: number, field: (x: number, y: number) => number) {
  const columns = Math.ceil(width / step) + 2
  const samples = new Float32Array(columns * (Math.ceil(height / step) + 2))
  for (let i = 0; i < samples.length; i++) samples[i] = field((i % columns) * step, Math.floor(i / columns) * step)
  return (x: number, y: number): number => {
    const column = Math.floor(x / step)
    const row = Math.floor(y / step)
    const i = row * columns + column
    const u = x / step - column
    return mix(
      mix(samples[i], samples[i + 1], u),
      mix(samples[i + columns], samples[i + columns + 1], u),
      y / step - row,
    )
  }
}
