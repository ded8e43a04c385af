import { length } from '../geometry/point.js'
import { forEachEdge } from '../geometry/ring.js'
import { filledChunks, type Land } from '../land/land.js'
import { UNITS } from '../units.js'
import type { Line } from './roughLine.js'

/** A line right through a loose land, across its longest way and near its middle. `chance` gives numbers from 0 to 1. */
export function splitLine(land: Land, chance: () => number): Line {
  const rings = filledChunks(land).flatMap((chunk) => chunk.land)
  const [left, top] = rings[0]
  let [twice, x, y, xx, yy, xy] = [0, 0, 0, 0, 0, 0]
  forEachEdge(rings, (fromX, fromY, toX, toY) => {
    const [ax, ay, bx, by] = [fromX - left, fromY - top, toX - left, toY - top]
    const cross = ax * by - bx * ay
    twice += cross
    x += (cross * (ax + bx)) / 3
    y += (cross * (ay + by)) / 3
    xx += (cross * (ax * ax + ax * bx + bx * bx)) / 6
    yy += (cross * (ay * ay + ay * by + by * by)) / 6
    xy += (cross * (2 * ax * ay + ax * by + bx * ay + 2 * bx * by)) / 12
  })
  const middle = { x: x / twice, y: y / twice }
  const [wide, tall, slant] = [
    xx / twice - middle.x * middle.x,
    yy / twice - middle.y * middle.y,
    xy / twice - middle.x * middle.y,
  ]
  const spread = (wide + tall) / 2 + length((wide - tall) / 2, slant)
  const [longX, longY] = wide >= tall ? [spread - tall + 1, slant] : [slant, spread - wide + 1]
  const [aside, tilt] = [((chance() - 0.5) * 0.8 * Math.sqrt(spread)) / length(longX, longY), (chance() - 0.5) * 0.9]
  const through = { x: left + middle.x + longX * aside, y: top + middle.y + longY * aside }
  const size = length(longX, longY) * length(1, tilt)
  const [dx, dy] = [(tilt * longX - longY) / size, (tilt * longY + longX) / size]
  let [from, to] = [0, 0]
  forEachEdge(rings, (ax, ay) => {
    const along = (ax - through.x) * dx + (ay - through.y) * dy
    from = Math.min(from, along - UNITS)
    to = Math.max(to, along + UNITS)
  })
  const at = (along: number) => ({ x: through.x + dx * along, y: through.y + dy * along })
  return [at(from), at(to)]
}
