import type { Contents } from '../Contents.js'
import { PIXEL } from '../grid/ColumnGrid.js'
import { FULL, type Gap, type Pool } from '../grid/Shaft.js'
import { overlap } from '../grid/spans.js'

/** By how much a pool may differ from the lake beside it. */
const SLACK = { height: PIXEL / 2, head: 2 * PIXEL }

/**
 * Whether a lake at rest stands beyond a gap just as a pool does before it, and so counts as a wall. If it stands
 * otherwise, it is disturbed. So a splash stirs a sea only as far as its waves go.
 */
export function holdsBack(contents: Contents, pool: Pool, { low, high, to }: Gap): boolean {
  const layers = contents.lakesIn(to)
  if (layers.length === 0) return false
  const inGap = (bottom: number, top: number) => Math.max(0, overlap(bottom, top, low, high))
  const isAlike = pool.amounts.every((_, kind) => {
    const beyond = layers.reduce((sum, layer) => sum + (layer.kind === kind ? inGap(layer.low, layer.high) : 0), 0)
    return Math.abs(inGap(pool.bottom(kind), pool.top(kind)) - beyond) <= SLACK.height
  })
  if (isAlike && !pressesOtherwise()) return true
  contents.disturb(to)
  return false

  /** Where the gap is full on both sides, only the head tells. That of a full shaft is not known at first. */
  function pressesOtherwise(): boolean {
    const top = layers.reduce((a, b) => (b.high > a.high ? b : a))
    if (pool.shaft.room < FULL && pool.pressure === 0) return false
    return Math.abs(pool.surface + pool.pressure - contents.lakes!.levelOver(to.column, top)) > SLACK.head
  }
}
