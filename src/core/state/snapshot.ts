import { invalid } from '../arguments.js'
import type { Rules } from '../rules.js'
import { readSave } from './save.js'
import type { State } from './state.js'

declare const brand: unique symbol

/** A moment of a terrain, for `restore`. It is opaque and lives in memory only; `save` gives bytes. */
export interface Snapshot {
  readonly [brand]: true
}

const states = /* @__PURE__ */ new WeakMap<object, State>()

export function takeSnapshot(state: State): Snapshot {
  const snapshot = {} as Snapshot
  states.set(snapshot, state)
  return snapshot
}

export function stateOf(source: Snapshot | Uint8Array | ArrayBuffer, present?: Rules): State {
  if (ArrayBuffer.isView(source) || source instanceof ArrayBuffer) return readSave(source, present)
  const state = states.get(source)
  if (!state)
    throw invalid('state', 'what snapshot() or save() returned, with a save as a Uint8Array or an ArrayBuffer', source)
  return state
}
