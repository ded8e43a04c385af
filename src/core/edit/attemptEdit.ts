import type { Region } from '../geometry/ring.js'
import { isOverLimit } from '../limits.js'
import type { State } from '../state/state.js'
import { applyEdit } from './applyEdit.js'
import { madeBy, type Transition } from './change.js'
import { checkEdit, EDIT_VERSION, type CheckedEdit } from './edit.js'

/** A carve that nothing but indestructible land withstands. */
export const IRRESISTIBLE = { kind: 'carve', power: Infinity, damage: Infinity } as const

/** Works out an edit that no player makes. Nobody could catch its error, so land that is too intricate for it stays as it is. */
export function attemptEdit(
  state: State,
  by: string,
  fields: Partial<CheckedEdit>,
  rings: Region,
): Transition | undefined {
  try {
    const edit = checkEdit({ version: EDIT_VERSION, ...fields, figure: { rings, frame: [] } })
    return madeBy(applyEdit(state, edit, 'local'), by)
  } catch (error) {
    if (!isOverLimit(error)) throw error
  }
}
