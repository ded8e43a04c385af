// Fluids are deterministic, so a host shares them as a log of what was done to them. See docs/formats.md.
import { checkEdit, type CheckedEdit } from '../../edit/edit.js'
import type { Figure } from '../../edit/figure.js'
import { MAX_SAVE_BYTES } from '../../limits.js'
import { ByteReader, ByteWriter } from '../../state/bytes.js'
import { decodeEdit, encodeEdit } from '../../state/editBytes.js'
import type { FluidFlame } from '../Contents.js'
import { checkFluidsOptions, optionsOf, type FluidRules } from '../options.js'
import type { Take } from '../reactions/spend.js'
import type { Splash } from '../splash.js'

/** The name under which a level saves and reports its fluids. */
export const FLUIDS_PART = 'fluids'

export type Entry =
  | { type: 'tick' }
  /** Fluid has changed the land, which is shown at once. So all before this is due. */
  | { type: 'hurry' }
  | { type: 'edit'; edit: CheckedEdit }
  | { type: 'pour'; figure: Figure; kind: number }
  | { type: 'drain'; figure: Figure; kind?: number }
  | { type: 'splash'; splash: Splash }
  /** Debris has cost a solvent this. */
  | { type: 'spend'; kind: number; takes: readonly Take[] }
  | { type: 'light'; places: readonly FluidFlame[]; isLit: boolean }
  | { type: 'check'; checksum: string }
  /** `land` is the checksum of what the save stands on. */
  | { type: 'whole'; rules: FluidRules; land: string; save: Uint8Array }

const TYPES = ['tick', 'hurry', 'edit', 'pour', 'drain', 'splash', 'check', 'whole', 'spend', 'light'] as const

export function writeLog(entries: readonly Entry[]): Uint8Array {
  const writer = new ByteWriter()
  for (const entry of entries) {
    writer.unsigned(TYPES.indexOf(entry.type))
    if (entry.type === 'edit') writer.block(encodeEdit(entry.edit))
    else if (entry.type === 'check') writer.text(entry.checksum)
    else if (entry.type === 'whole')
      writer
        .text(JSON.stringify(optionsOf(entry.rules)))
        .text(entry.land)
        .block(entry.save)
    else if (entry.type === 'spend')
      writer
        .unsigned(entry.kind)
        .list(entry.takes, ({ column, base, amount }) => writer.signed(column).signed(base).unsigned(amount))
    else if (entry.type === 'light')
      writer
        .unsigned(Number(entry.isLit))
        .list(entry.places, ({ column, height }) => writer.signed(column).signed(height))
    else if (entry.type === 'splash') {
      const { x, y, radius, speed } = entry.splash
      writer.signed(x).signed(y).signed(radius).signed(speed)
    } else if ('figure' in entry) {
      writer.signed(entry.kind ?? -1).block(encodeEdit(checkEdit({ version: 1, kind: 'carve', figure: entry.figure })))
    }
  }
  return entries.length > 0
    ? new ByteWriter().unsigned(entries.length).raw(writer.finish(0)).finish(0)
    : new Uint8Array()
}

export function readLog(bytes: Uint8Array): Entry[] {
  const reader = new ByteReader('log of fluids', bytes, MAX_SAVE_BYTES)
  const edit = () => decodeEdit(reader.block()) as CheckedEdit
  const entries = reader.list((): Entry => {
    const type = TYPES[reader.unsigned(TYPES.length - 1)]
    switch (type) {
      case 'edit':
        return { type, edit: edit() }
      case 'pour':
        return { type, kind: reader.signed(), figure: edit().figure }
      case 'drain': {
        const kind = reader.signed()
        return { type, kind: kind < 0 ? undefined : kind, figure: edit().figure }
      }
      case 'splash':
        return {
          type,
          splash: { x: reader.signed(), y: reader.signed(), radius: reader.signed(), speed: reader.signed() },
        }
      case 'spend': {
        const take = () => ({ column: reader.signed(), base: reader.signed(), amount: reader.unsigned() })
        return { type, kind: reader.unsigned(), takes: reader.list(take) }
      }
      case 'light': {
        const place = () => ({ column: reader.signed(), height: reader.signed() })
        return { type, isLit: reader.unsigned(1) === 1, places: reader.list(place) }
      }
      case 'check':
        return { type, checksum: reader.text() }
      case 'whole':
        return {
          type,
          rules: checkFluidsOptions(JSON.parse(reader.text(2 ** 16))),
          land: reader.text(),
          save: reader.block().slice(),
        }
      default:
        return { type }
    }
  })
  reader.end()
  return entries
}
