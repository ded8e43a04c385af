import { PIXEL } from '../grid/ColumnGrid.js'
import { Groups } from './Groups.js'
import { differenceIn, type LiquidLayer, type Pipe } from './pipes.js'

/** A surface belongs to a lake, and not to a stream, up to this slope, and steps of this share of its depth. */
const GENTLE = { slope: 1 / 5, wave: 1 / 12 }

/** The share of the way to a lake's mean height that its surface goes in a tick. */
const RATE = 0.06

/** Where it differs by more than this the share is less, which leaves a large wave its shape. */
const SWELL = 12 * PIXEL

/** What moves faster as a whole, in columns a tick, is a flood and no lake. */
const FLOOD = 0.25

/** A lake that is this level is brought to rest, at this rate. */
const LAST = { range: 2.5 * PIXEL, rate: 0.2 }

/** Moves liquid from the higher parts of each lake to the lower. By waves alone, a wide one would slosh for minutes. */
export function levelOut(layers: readonly LiquidLayer[], pipes: readonly Pipe[], cell: number, mobility: number): void {
  const lakes = new Groups(layers.length)
  for (const pipe of pipes) {
    const { left, right, sill } = pipe
    const depth = Math.min(left.top, right.top) - sill
    if (depth > 0 && Math.abs(differenceIn(pipe)) < GENTLE.slope * cell + GENTLE.wave * depth) {
      lakes.join(left.index, right.index)
    }
  }
  for (const lake of lakes.of(layers, ({ junction, pool, amount }) => amount > 0 && !junction && !pool.isHanging)) {
    if (lake.length > 1) level(lake, mobility)
  }
}

function level(lake: readonly LiquidLayer[], mobility: number): void {
  let [sum, lowest, highest, flow, held] = [0, Infinity, -Infinity, 0, 0]
  for (const { head, pool, kind, amount } of lake) {
    flow += pool.flows[kind]
    held += amount
    sum += head
    lowest = Math.min(lowest, head)
    highest = Math.max(highest, head)
  }
  if (Math.abs(flow) > FLOOD * held) return
  const isLast = highest - lowest < LAST.range
  const rate = isLast ? LAST.rate : RATE * mobility * Math.min(1, SWELL / (highest - lowest))
  let [given, taken] = [0, 0]
  const rises = lake.map(({ head, amount, pool }) => {
    const wish = (sum / lake.length - head) * rate
    const rise = wish > 0 ? Math.min(wish, Math.max(0, pool.shaft.room)) : Math.max(wish, -amount * rate)
    if (rise > 0) taken += rise
    else given -= rise
    return rise
  })

  // Rounding the running sums, and not each amount, makes both sides come to the same whole number.
  const moved = Math.floor(Math.min(given, taken))
  const sides = [given, taken].map((total) => ({ scale: moved / total, exact: 0, done: 0 }))
  lake.forEach(({ pool, kind }, i) => {
    // A river keeps its speed: only what sloshes is slowed.
    if (isLast && lake.length > 16 && Math.abs(pool.flows[kind]) < 2 * LAST.range)
      pool.flows[kind] = Math.trunc(pool.flows[kind] * (1 - LAST.rate)) + 0
    if (moved === 0 || rises[i] === 0) return
    const side = sides[rises[i] > 0 ? 1 : 0]
    side.exact += Math.abs(rises[i]) * side.scale
    const amount = Math.round(side.exact) - side.done
    side.done += amount
    pool.add(kind, Math.sign(rises[i]) * amount)
  })
}
