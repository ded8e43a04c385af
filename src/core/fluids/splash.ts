import { scramble } from '../random.js'
import { MAX_DROPS, type Contents } from './Contents.js'
import { FULL } from './grid/Shaft.js'
import { disturbLakes } from './followLand.js'
import { PIXEL } from './grid/ColumnGrid.js'
import { overlap } from './grid/spans.js'

/** A circle that throws fluid, and the speed of that for a tick. All are whole numbers in the units of fluids. */
export interface Splash {
  x: number
  y: number
  radius: number
  speed: number
}

/** No splash stirs more of a lake at rest than this. */
const WIDEST = 1024 * PIXEL

/** Throws as much as is in the circle off the surface above it, the slower the deeper the circle lies. */
export function splash(contents: Contents, { x, y, radius, speed }: Splash): void {
  const { air, grid, drops } = contents
  // What a gentle splash threw would only fall back into its own dent, and heap up there.
  const share = Math.min(0.6, (speed * speed) / (64 * PIXEL * PIXEL) / 2)
  const reach = Math.min(radius, WIDEST)
  const [from, to] = [Math.floor((x - reach) / grid.cell), Math.floor((x + reach) / grid.cell)]
  disturbLakes(contents, grid.boundsOf({ from, to, low: y - reach, high: y + reach }))
  const last = Math.min(grid.last, Math.floor((x + radius) / grid.cell))
  for (let column = Math.max(grid.first, Math.floor((x - radius) / grid.cell)); column <= last; column++) {
    const center = (column + 0.5) * grid.cell
    const across = (center - x) / radius
    const half = radius * Math.sqrt(Math.max(0, 1 - across * across))
    for (const shaft of air.known(column)) {
      for (const pool of shaft.room < FULL ? [] : shaft.pools) {
        const vigour = Math.min(1, (2 * radius) / Math.max(1, pool.surface - y))
        let left = Math.floor(overlap(pool.base, pool.surface, y - half, y + half) * vigour * share)
        while (left > 0 && pool.total > 0 && drops.length < MAX_DROPS) {
          const kind = pool.amounts.findLastIndex((held) => held > 0)
          const amount = Math.min(left, pool.amounts[kind], grid.cell)
          const chance = (salt: number) => scramble(column * 8191 + (left / PIXEL) * 131 + salt) / 2 ** 32
          const pace = speed * vigour * (1 - 0.6 * contents.kinds[kind].viscosity) * (0.35 + 0.65 * chance(0))
          const vx = Math.trunc(pace * (0.6 * across + 0.3 * (chance(1) - 0.5))) + 0
          contents.put(pool, kind, -amount)
          left -= amount
          drops.push({
            kind,
            amount,
            x: center,
            y: pool.surface,
            vx,
            vy: Math.floor(pace * (1 - 0.4 * across * across)),
          })
        }
      }
      contents.tidy(shaft)
    }
  }
}
