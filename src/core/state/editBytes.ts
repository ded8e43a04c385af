import { checkEdit, EDIT_VERSION, OVER, tooNew, type Edit } from '../edit/edit.js'
import type { Figure } from '../edit/figure.js'
import { MAX_EDIT_BYTES, MAX_MATERIALS } from '../limits.js'
import { ByteReader, ByteWriter } from './bytes.js'
import { readRegion, writeRegion } from './ringBytes.js'

const Flag = { fill: 1, rings: 2, swept: 4, ellipse: 8, power: 16, paint: 32, paintOnly: 64, scars: 128 }

/** `lethal` stands for a damage with no limit, and `names` for a list in `only` or in `over`. */
const More = { damage: 256, lethal: 512, names: 1024, heals: 2048 }

/** Two bytes catch any flipped bit, and keep a round blast within 24 bytes whatever its power. */
const CHECK_BYTES = 2

/** An edit as a few bytes, which every later release can decode. */
export function encodeEdit(edit: Edit): Uint8Array<ArrayBuffer> {
  const checked = checkEdit(edit)
  const { figure } = checked
  const [x, y, dx, dy, width, skew, height] = 'round' in figure ? figure.round : [0, 0, 0, 0, 0, 0, 0]
  const names = checked.kind === 'carve' ? checked.only : typeof checked.over === 'string' ? undefined : checked.over
  const flags =
    (checked.damage === Number.MAX_VALUE ? More.lethal : checked.damage ? More.damage : 0) |
    (names ? More.names : 0) |
    (checked.heals ? More.heals : 0) |
    ('rings' in figure ? Flag.rings : 0) |
    (checked.paintOnly ? Flag.paintOnly : 0) |
    ('scars' in checked ? Flag.scars : 0) |
    (dx !== 0 || dy !== 0 ? Flag.swept : 0) |
    (skew !== 0 || height !== width ? Flag.ellipse : 0) |
    (checked.kind === 'fill' ? Flag.fill | (checked.paint ? Flag.paint : 0) : checked.power !== 1 ? Flag.power : 0)

  const writer = new ByteWriter().unsigned(checked.version).unsigned(flags)
  if ('rings' in figure) {
    writeRegion(writer, figure.rings)
    writer.list(figure.frame, (value) => writer.signed(value))
  } else {
    writer.signed(x).signed(y).unsigned(width)
    if (flags & Flag.swept) writer.signed(dx).signed(dy)
    if (flags & Flag.ellipse) writer.signed(skew).unsigned(height)
  }
  if (names) writer.list(names, (name) => writer.text(name))
  if (flags & More.damage) writer.float(checked.damage!)
  if (checked.kind === 'fill') {
    if (typeof checked.over === 'string') writer.unsigned(OVER.indexOf(checked.over))
    writer.text(checked.material)
    if (checked.paint) writer.text(checked.paint)
    const gaps = checked.scars?.map((edge, i, all) => edge - (all[i - 1] ?? 0))
    if (gaps) writer.list(gaps, (gap) => writer.unsigned(gap))
  } else if (flags & Flag.power) writer.float(checked.power)
  return writer.finish(CHECK_BYTES)
}

/** Reads what `encodeEdit` wrote. */
export function decodeEdit(bytes: Uint8Array | ArrayBuffer): Edit {
  const reader = new ByteReader('edit', bytes, MAX_EDIT_BYTES)
  const version = reader.unsigned()
  if (version > EDIT_VERSION) throw tooNew('edit', version, EDIT_VERSION)
  reader.verify(CHECK_BYTES)
  const flags = reader.unsigned([63, 63, 127, 4095][version])
  const figure = readFigure(reader, flags)
  const names = flags & More.names ? reader.list(() => reader.text(), MAX_MATERIALS) : undefined
  const damage = flags & More.damage ? reader.float() : flags & More.lethal ? Infinity : 1
  const options =
    flags & Flag.fill
      ? {
          kind: 'fill',
          over: names ?? OVER[reader.unsigned(2)],
          material: reader.text(),
          paint: flags & Flag.paint ? reader.text() : null,
          paintOnly: flags & Flag.paintOnly ? true : undefined,
          heals: flags & More.heals ? true : undefined,
          scars: flags & Flag.scars ? readScars(reader) : undefined,
        }
      : { kind: 'carve', power: flags & Flag.power ? reader.float() : 1, damage, only: names }
  reader.end()
  return reader.checked(() => checkEdit({ version, figure, ...options }))
}

function readScars(reader: ByteReader): number[] {
  let edge = 0
  return reader.list(() => (edge += reader.unsigned()))
}

function readFigure(reader: ByteReader, flags: number): Figure {
  if (flags & Flag.rings) return { rings: readRegion(reader), frame: reader.list(() => reader.signed(), 6) }
  const [x, y, width] = [reader.signed(), reader.signed(), reader.unsigned()]
  const [dx, dy] = flags & Flag.swept ? [reader.signed(), reader.signed()] : [0, 0]
  const [skew, height] = flags & Flag.ellipse ? [reader.signed(), reader.unsigned()] : [0, width]
  return { round: [x, y, dx, dy, width, skew, height] }
}
