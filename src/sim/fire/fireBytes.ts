import { tooNew } from '../../core/edit/edit.js'
import type { FirePatch } from '../../core/fire/FirePatch.js'
import { readPatch, writePatch } from '../../core/fire/patchBytes.js'
import { MAX_SAVE_BYTES } from '../../core/limits.js'
import { ByteReader, ByteWriter } from '../../core/state/bytes.js'
import { idOf, type Hearth } from './Hearths.js'

const VERSION = 1

export interface FireRecord {
  now: number
  hearths: { id: number; patches: FirePatch[] }[]
}

/** Gives `undefined` for a fire that has nothing to remember. */
export function writeFire(now: number, hearths: readonly Hearth[]): Uint8Array | undefined {
  const patchesOf = ({ blaze }: Hearth) =>
    [...blaze.patches.values()].filter(({ isBlank }) => !isBlank).sort((a, b) => a.key - b.key)
  const kept = hearths.filter((hearth) => idOf(hearth) !== undefined && patchesOf(hearth).length > 0)
  if (now === 0 && kept.length === 0) return
  const writer = new ByteWriter().unsigned(VERSION).unsigned(now)
  writer.list(kept, (hearth) =>
    writer.unsigned(idOf(hearth)!).list(patchesOf(hearth), (patch) => writePatch(writer, patch)),
  )
  return writer.finish(0)
}

export function readFire(bytes: Uint8Array): FireRecord {
  const reader = new ByteReader('save of fire', bytes, MAX_SAVE_BYTES)
  const version = reader.unsigned()
  if (version > VERSION) throw tooNew('save of fire', version, VERSION)
  const now = reader.unsigned()
  const hearths = reader.list(() => ({ id: reader.unsigned(), patches: reader.list(() => readPatch(reader), 2 ** 16) }))
  reader.end()
  return { now, hearths }
}
