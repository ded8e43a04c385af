// Adding and removing fluid. Each function returns the amount that it moved.
import { rectangleRing, regionBounds, type Region } from '../geometry/ring.js'
import { UNITS } from '../units.js'
import { MAX_DROPS, type Contents, type Drop } from './Contents.js'
import { SPEED } from './flow/drops.js'
import { disturbLakes, reachOut } from './followLand.js'
import { append, PIXEL } from './grid/ColumnGrid.js'
import type { Pool, Shaft } from './grid/Shaft.js'
import { merged, overlap, without, type Span } from './grid/spans.js'

export function pour(contents: Contents, region: Region, kind: number): number {
  const { air, grid } = contents
  if (region.length === 0) return 0
  reachOut(contents, regionBounds(region))
  disturbLakes(contents, regionBounds(region))
  const falling = new Map<number, Span[]>()
  for (const { x, y, amount } of contents.drops) append(falling, Math.floor(x / grid.cell), [y, y + amount])
  let poured = 0
  for (const [column, spans] of grid.spansOf(region)) {
    // A stream stretches as it falls. Filling each crack in it would make countless drops.
    const drops = (falling.get(column) ?? []).map(([low, high]): Span => [low - PIXEL, high])
    for (const shaft of spans.length > 0 ? air.shafts(column, spans[0][0], spans.at(-1)![1]) : []) {
      const taken = merged([...drops, ...shaft.pools.map(({ base, surface }): Span => [base, surface])])
      for (const [low, high] of spans) {
        for (const span of without([Math.max(low, shaft.floor), Math.min(high, shaft.ceiling)], taken)) {
          fill(contents, shaft, span, kind)
          poured += span[1] - span[0]
        }
      }
      contents.tidy(shaft)
    }
  }
  return poured
}

/** Pours each layer of other contents in where it stands. */
export function pourOver(from: Contents, contents: Contents): void {
  const { grid } = from
  const half = (grid.cellSize * UNITS) / 2
  for (const pool of from.pools()) {
    const x = Math.floor(grid.centerOf(pool.shaft.column))
    contents.kinds.forEach(({ name }, kind) => {
      const old = from.kinds.findIndex((each) => each.name === name)
      if (!pool.amounts[old]) return
      const [minY, maxY] = [grid.yOf(pool.top(old)), grid.yOf(pool.bottom(old))]
      pour(contents, [rectangleRing({ minX: x - half, maxX: x + half, minY, maxY })], kind)
    })
  }
}

function fill(contents: Contents, shaft: Shaft, [low, high]: Span, kind: number): void {
  const { drops, grid, snap } = contents
  const below = shaft.pools.findLast(({ base }) => base <= low)?.surface ?? shaft.floor
  if (low - below <= snap || drops.length + (high - low) / grid.cell >= MAX_DROPS) {
    return contents.put(contents.addPool(shaft, low), kind, high - low)
  }
  const x = (shaft.column + 0.5) * grid.cell
  for (let y = low; y < high; y += grid.cell) {
    drops.push({ kind, amount: Math.min(grid.cell, high - y), x, y, vx: 0, vy: -SPEED.first })
  }
}

/** With no `kind`, it takes all. */
export function drain(contents: Contents, region: Region, kind?: number): number {
  const { air, grid } = contents
  if (region.length > 0) disturbLakes(contents, regionBounds(region))
  const columns = grid.spansOf(region)
  const isTaken = (other: number) => kind === undefined || other === kind
  let drained = 0
  for (const [column, spans] of columns) {
    for (const shaft of air.known(column)) {
      for (const pool of shaft.pools.slice()) drained += drainPool(contents, pool, spans, isTaken)
      contents.tidy(shaft)
    }
  }
  contents.drops = contents.drops.filter((drop: Drop) => {
    const spans = isTaken(drop.kind) ? (columns.get(Math.floor(drop.x / grid.cell)) ?? []) : []
    const isHit = spans.some(([low, high]) => overlap(low, high, drop.y, drop.y + drop.amount) > 0)
    if (isHit) drained += drop.amount
    return !isHit
  })
  for (const { column, base, amounts } of contents.buried) {
    if (!columns.get(column)?.some(([low, high]) => low <= base && base < high)) continue
    amounts.forEach((amount, other) => {
      if (!isTaken(other)) return
      drained += amount
      amounts[other] = 0
    })
  }
  contents.buried = contents.buried.filter(({ amounts }) => amounts.some((amount) => amount > 0))
  return drained
}

/** What is left above the hole hangs there. */
function drainPool(contents: Contents, pool: Pool, spans: readonly Span[], isTaken: (kind: number) => boolean) {
  const { shaft, total, surface, base } = pool
  // What is squeezed into a shaft counts as being at its ceiling.
  const holes = spans.map(([low, high]): Span => [low, low < shaft.ceiling && high >= shaft.ceiling ? Infinity : high])
  const inShaft = holes.filter(([low]) => low < shaft.ceiling)
  const parts = pool.amounts.map((_, kind) =>
    without([pool.bottom(kind), pool.top(kind)], isTaken(kind) ? inShaft : []),
  )
  const left = parts.flat().reduce((sum, [low, high]) => sum + high - low, 0)
  if (left === total) return 0
  for (const column of [shaft.column - 1, shaft.column + 1]) contents.wakeAt(column, base, surface)
  parts.forEach((layer, kind) => {
    pool.add(kind, -pool.amounts[kind])
    for (const [low, high] of layer) {
      const part = contents.addPool(shaft, low)
      contents.put(part, kind, high - low)
      part.flows[kind] = pool.flows[kind]
    }
  })
  return total - left
}
