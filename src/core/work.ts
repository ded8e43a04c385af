// A host cannot tell from an edit's shape what it will cost, because that depends on the land. So the costly steps
// count their work, and the host stops an edit that passes its budget. An edit changes nothing until it is committed.

/** The work of an ordinary blast. A unit is about what one vertex costs in Clipper. */
export const BLAST_WORK = 200

/** Module state, because passing a meter through every geometric function would bury them. */
let meter: { left: number } | undefined

class OverBudget extends Error {}

/** Whether work is being counted, for those who must work to find out how much theirs is. */
export function isMetered(): boolean {
  return meter !== undefined
}

/** Call it before the work, where that is known. */
export function spend(work: number): void {
  if (meter && (meter.left -= work) < 0) throw new OverBudget()
}

/** Runs `act`, takes its work from `budget`, and gives up with `undefined` once that is spent. */
export function withinBudget<Result>(budget: { left: number }, act: () => Result): Result | undefined {
  const outer = meter
  meter = budget
  try {
    return act()
  } catch (error) {
    if (error instanceof OverBudget) return undefined
    throw error
  } finally {
    meter = outer
  }
}

/** For work that is done or not by chance, and so must not decide whether an edit is refused. */
export function unmetered<Result>(act: () => Result): Result {
  const outer = meter
  meter = undefined
  try {
    return act()
  } finally {
    meter = outer
  }
}
