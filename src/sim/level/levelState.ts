// The whole of a running level, as a snapshot or as bytes.
import { object } from '../../core/arguments.js'
import type { Change } from '../../core/edit/change.js'
import type { Rules } from '../../core/rules.js'
import { unwrapSave, wrapSave } from '../../core/state/levelSave.js'
import { readSave } from '../../core/state/save.js'
import { stateOf, type Snapshot } from '../../core/state/snapshot.js'
import type { SavedState } from '../../core/state/state.js'
import type { Level } from './Level.js'
import type { Parts, PartStates } from '../parts/Parts.js'

const partStates = /* @__PURE__ */ new WeakMap<Snapshot, PartStates>()

/** It is also a snapshot of the terrain alone. */
export function snapshotLevel({ terrain, parts }: Level): Snapshot {
  const snapshot = terrain.snapshot()
  partStates.set(snapshot, parts.snapshot())
  return snapshot
}

export function saveLevel({ terrain, parts }: Level): Uint8Array<ArrayBuffer> {
  return wrapSave(terrain.save(), parts.save())
}

/** Reads and checks a state, and returns a function that goes to it. One of the terrain alone leaves the parts as they are. */
export function prepareRestore({ model, parts }: Level, source: Snapshot | Uint8Array | ArrayBuffer): () => Change {
  model.checkOwned('restore it')
  const { saved, kept } = read(object('state', source), parts, model.state.rules)
  const state = model.adopt(saved)
  const restoreParts = kept && parts.prepareRestore(kept, { ...state, stored: saved.stored })
  return () => {
    restoreParts?.()
    return model.jumpTo(state, 'restore', 'local')
  }
}

function read(
  source: Snapshot | Uint8Array | ArrayBuffer,
  parts: Parts,
  rules: Rules,
): { saved: SavedState; kept?: PartStates | null } {
  if (!ArrayBuffer.isView(source) && !(source instanceof ArrayBuffer)) {
    return { saved: stateOf(source), kept: partStates.get(source) }
  }
  const { save, parts: kept } = unwrapSave(source)
  const saved = readSave(save, rules)
  if (kept) parts.checkKnown(kept)
  return { saved, kept }
}
