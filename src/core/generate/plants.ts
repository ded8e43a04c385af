import { clamp, length, nearestFraction } from '../geometry/point.js'
import { Brush } from './Brush.js'
import { ease, mix } from './noise.js'
import type { Stroke, Theme } from './themes.js'

/** Stands plants on level ground that has room above it. They are land like any other, so they can be cut down. */
export function paintPlants(
  data: Uint8ClampedArray,
  coverage: Uint8ClampedArray,
  width: number,
  theme: Theme,
  random: () => number,
) {
  const height = coverage.length / width
  const solid = (x: number, y: number) => y < 0 || coverage[Math.round(y) * width + Math.round(x)] > 0
  const size = Math.min(1, height / 800)
  for (let x = 70; x < width - 70; x += Math.ceil(12 + 12 * random())) {
    const strokes = theme.plants[Math.floor(random() * theme.plants.length)]
    const scale = size * (0.8 + 0.4 * random())
    const top = scale * Math.max(...strokes.map((stroke) => stroke[4] + stroke[5])) + 12
    for (let y = 1; y < height - 40; y++) {
      if (!solid(x, y) || solid(x, y - 1)) continue
      const level = [-18, 18].every((dx) => solid(x + dx, y + 9) && solid(x + dx, y + 30) && !solid(x + dx, y - 9))
      const clear = [-45, 0, 45].every((dx) =>
        [0.6, 0.8, 1].every((share) => !solid(x + dx * size, y - 12 - top * share)),
      )
      if (!level || !clear) continue
      const flip = random() < 0.5 ? -1 : 1
      for (const stroke of strokes) paintStroke(data, width, stroke, x, y, scale, flip)
      x += Math.ceil(size * (110 + 200 * random()))
      break
    }
  }
}

function paintStroke(
  data: Uint8ClampedArray,
  width: number,
  stroke: Stroke,
  footX: number,
  footY: number,
  scale: number,
  flip: number,
) {
  const [ax, bx] = [footX + stroke[0] * scale * flip, footX + stroke[3] * scale * flip]
  const [ay, by] = [footY - stroke[1] * scale, footY - stroke[4] * scale]
  const reach = Math.max(stroke[2], stroke[5]) * scale + 1
  const brush = new Brush()
  for (let y = Math.max(0, Math.floor(Math.min(ay, by) - reach)); y <= Math.max(ay, by) + reach; y++) {
    for (
      let x = Math.max(0, Math.floor(Math.min(ax, bx) - reach));
      x <= Math.min(width - 1, Math.max(ax, bx) + reach);
      x++
    ) {
      const t = nearestFraction(x, y, ax, ay, bx, by)
      const radius = mix(stroke[2], stroke[5], t) * scale
      const dx = x - mix(ax, bx, t)
      const dy = y - mix(ay, by, t)
      const inside = radius - length(dx, dy)
      if (inside <= -0.5) continue
      const facing = (-0.7 * dx - 0.7 * dy) / radius
      const light =
        (0.84 + 0.16 * ease(facing * 2.5 + 1.4) + 0.08 * ease(facing * 4 - 1.6)) * (1 - 0.2 * clamp(1.8 - inside, 0, 1))
      brush
        .blend(stroke[6])
        .shade(light)
        .paint(data, y * width + x, Math.min(1, inside + 0.5))
    }
  }
}
