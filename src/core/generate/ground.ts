import { clamp, length } from '../geometry/point.js'
import { Brush } from './Brush.js'
import { cellValue, coarse, ease, noise } from './noise.js'
import type { Theme } from './themes.js'

const STRATUM = 46
const RIM = 22

/** Paints banded soil with stones in it, a darker rim, and a cap on whatever faces up. */
export function paintGround(
  data: Uint8ClampedArray,
  coverage: Uint8ClampedArray,
  width: number,
  theme: Theme,
  seed: number,
) {
  const height = coverage.length / width
  const rim = distanceFromAir(coverage, width)
  const bands = coarse(
    width,
    height,
    4,
    (x, y) => y + 60 * noise(seed, x / 420, y / 300) + 7 * noise(seed + 1, x / 45, y / 60) + 80,
  )
  const mottle = coarse(width, height, 4, (x, y) => noise(seed + 2, x / 17, y / 9))
  const capDepths = Float32Array.from({ length: width }, (_, x) => {
    const scallop = ((x + 9 * noise(seed + 3, x / 40, 0.5) + 20) / 15) % 1
    return theme.capDepth * (0.75 + 0.2 * noise(seed + 4, x / 70, 0.5) + 1.3 * scallop * (1 - scallop))
  })
  // Land that runs off the top of the map has no surface there.
  const below = Float32Array.from({ length: width }, (_, x) => (coverage[x] === 255 ? 1000 : 0))
  const brush = new Brush()

  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      below[x] = coverage[i] === 0 ? 0 : below[x] + coverage[i] / 255
      if (coverage[i] === 0) continue
      const band = bands(x, y) / STRATUM
      const stratum = Math.floor(band)
      brush.blend(theme.strata[stratum % theme.strata.length])
      brush.blend(theme.strata[(stratum + 1) % theme.strata.length], (band - stratum - 1) * STRATUM * 0.5 + 1)
      brush.shade(1 + 0.05 * mottle(x, y) + 0.04 * (cellValue(seed, x >> 1, y >> 1) - 0.5) - (0.14 * y) / height)
      paintStone(brush, seed + 5, x, y, 21, 0.2, theme.stone, 0.55)
      paintStone(brush, seed + 9, x, y, 74, 0.3, theme.stone, 1)

      const underCap = below[x] - capDepths[x]
      brush.shade((0.78 + 0.22 * ease(rim[i] / RIM)) * (0.7 + 0.3 * ease(underCap / 11)))
      if (underCap < 1) {
        const [lit, body, edge] = theme.cap
        const share = clamp(1 - underCap, 0, 1)
        brush.blend(edge, share).blend(body, -underCap / 2 - 1)
        brush.blend(lit, share * ease((8 + 2.5 * mottle(x, y) - below[x]) / 5))
      }
      brush.shade(1 - (underCap < 0 ? 0.2 : 0.38) * clamp(2.6 - rim[i], 0, 1)).paint(data, i, coverage[i] / 255)
    }
  }
}

/** At most one stone to a grid cell, lit from the upper left. */
function paintStone(
  brush: Brush,
  seed: number,
  x: number,
  y: number,
  cell: number,
  chance: number,
  color: number,
  opacity: number,
) {
  const row = Math.floor(y / cell)
  const shifted = x + (row & 1) * (cell >> 1)
  const column = Math.floor(shifted / cell)
  const luck = cellValue(seed, column, row) / chance
  if (luck > 1) return
  const radius = cell * (0.11 + 0.15 * luck)
  const play = cell - 2.8 * radius - 4
  const dx = (shifted - (column + 0.5) * cell - play * (cellValue(seed + 1, column, row) - 0.5)) / 1.2
  const dy = (y - (row + 0.5) * cell - play * (cellValue(seed + 2, column, row) - 0.5)) / 0.9 + dx * (luck - 0.5) * 0.5
  if (length(dx, dy) > 1.2 * radius + 3) return
  const inside = radius * (1 + 0.16 * noise(seed + 3, x / radius / 1.3, y / radius / 1.3)) - length(dx, dy)
  brush.shade(1 - 0.25 * opacity * clamp(inside + 1.5 + (1.5 * dy) / radius, 0, 1))
  const facing = (-0.5 * dx - dy) / radius
  brush.blend(
    color,
    opacity * clamp(inside, 0, 1),
    0.72 + 0.16 * ease(facing * 2 + 1.3) + 0.13 * ease(facing * 4 - 1.4),
  )
}

/** In pixels, up to `RIM`, by two sweeps. The map's edge does not count as air. */
function distanceFromAir(coverage: Uint8ClampedArray, width: number): Float32Array {
  const distance = new Float32Array(coverage.length)
  for (let i = 0; i < distance.length; i++) distance[i] = coverage[i] === 255 ? RIM : coverage[i] / 255
  for (const way of [1, -1]) {
    for (let n = width; n < distance.length; n++) {
      const i = way > 0 ? n : distance.length - 1 - n
      if (distance[i] < 1) continue
      const above = i - way * width
      const column = n % width
      let nearest = Math.min(distance[i], distance[above] + 1)
      if (column > 0) nearest = Math.min(nearest, distance[i - way] + 1, distance[above - way] + Math.SQRT2)
      if (column < width - 1) nearest = Math.min(nearest, distance[above + way] + Math.SQRT2)
      distance[i] = nearest
    }
  }
  return distance
}
