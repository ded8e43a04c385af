// The whole of a running level, as a snapshot or as bytes.
import { object } from '../../core/arguments.js'
import type { Change } from '../../core/edit/change.js'
import { TerrainError } from '../../core/errors.js'
import { unwrapSave, wrapSave } from '../../core/state/levelSave.js'
import { readSave } from '../../core/state/save.js'
import { stateOf, type Snapshot } from '../../core/state/snapshot.js'
import type { State } from '../../core/state/state.js'
import type { DebrisRecord } from '../debris/PieceRecord.js'
import type { Level } from '../level/Level.js'
import { readDebris, writeDebris } from './debrisBytes.js'

/** What a level has beside its land. */
interface Rest {
  debris: DebrisRecord
  /** As they save themselves. */
  fluids: Uint8Array | null
}

const rests = /* @__PURE__ */ new WeakMap<Snapshot, Rest>()

/** It is also a snapshot of the terrain alone. */
export function snapshotLevel(level: Level): Snapshot {
  const snapshot = level.terrain.snapshot()
  rests.set(snapshot, { debris: level.debris.record(), fluids: fluidsOf(level) })
  return snapshot
}

export function saveLevel(level: Level): Uint8Array<ArrayBuffer> {
  const parts = new Map([['debris', writeDebris(level.debris.record())]])
  const fluids = fluidsOf(level)
  return wrapSave(level.terrain.save(), fluids ? parts.set('fluids', fluids) : parts)
}

function fluidsOf({ fluids, waitingFluids }: Level): Uint8Array | null {
  return fluids?.fluids.save() ?? waitingFluids
}

/** Reads and checks a state, and returns a function that goes to it. */
export function prepareRestore(level: Level, source: Snapshot | Uint8Array | ArrayBuffer): () => Change {
  const { model } = level.terrain
  model.checkOwned('restore it')
  const { state: saved, rest } = read(object('state', source))
  const state = model.adopt(saved)
  const restoreFluids = rest && level.fluids?.prepareRestore(rest.fluids, state.land)
  return () => {
    if (rest) level.debris.replace(rest.debris, state)
    if (restoreFluids) restoreFluids()
    else if (rest) level.waitingFluids = rest.fluids
    return model.jumpTo(state, 'restore', 'local')
  }
}

function read(source: Snapshot | Uint8Array | ArrayBuffer): { state: State; rest?: Rest } {
  if (!ArrayBuffer.isView(source) && !(source instanceof ArrayBuffer)) {
    return { state: stateOf(source), rest: rests.get(source) }
  }
  const { save, parts } = unwrapSave(source)
  const state = readSave(save)
  if (!parts) return { state }
  const unknown = [...parts.keys()].find((name) => name !== 'debris' && name !== 'fluids')
  if (unknown !== undefined) {
    const message = `This save holds "${unknown}", which this release does not know. Update react-destructible-terrain.`
    throw new TerrainError('unsupported-version', message)
  }
  const debris = parts.get('debris')
  const fluids = parts.has('fluids') ? Uint8Array.from(parts.get('fluids')!) : null
  return { state, rest: { debris: debris ? readDebris(debris, state) : { pieces: [], nextId: 1 }, fluids } }
}
