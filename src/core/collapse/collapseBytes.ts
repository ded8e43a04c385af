import { tooNew } from '../edit/edit.js'
import { MAX_SAVE_BYTES } from '../limits.js'
import { ByteReader, ByteWriter } from '../state/bytes.js'
import { UNITS } from '../units.js'
import type { Fracture, Suspicion } from './Collapse.js'
import type { Line } from './roughLine.js'

const VERSION = 1

/** No suspicion and no line is wider or taller, in clip units. */
const LARGEST = 512 * UNITS

export interface CollapseRecord {
  suspicions: Suspicion[]
  fractures: Fracture[]
}

export function writeCollapse({ suspicions, fractures }: CollapseRecord): Uint8Array {
  const writer = new ByteWriter().unsigned(VERSION)
  const writeSpan = (x: number, y: number, toX: number, toY: number) =>
    writer
      .signed(x)
      .signed(y)
      .signed(toX - x)
      .signed(toY - y)
  writer.list(suspicions, ({ bounds: { minX, minY, maxX, maxY }, isFarReaching, tries }) =>
    writeSpan(minX, minY, maxX, maxY).unsigned(Number(isFarReaching)).unsigned(tries),
  )
  writer.list(fractures, ({ lines, area, age }) =>
    writer
      .list(lines, ([from, to]) => writeSpan(from.x, from.y, to.x, to.y))
      .float(area)
      .unsigned(age),
  )
  return writer.finish(0)
}

export function readCollapse(bytes: Uint8Array): CollapseRecord {
  const reader = new ByteReader('save of cracks', bytes, MAX_SAVE_BYTES)
  const version = reader.unsigned()
  if (version > VERSION) throw tooNew('save of cracks', version, VERSION)
  const readLine = (): Line => {
    const [x, y, right, down] = [reader.signed(), reader.signed(), reader.signed(), reader.signed()]
    if (Math.max(Math.abs(right), Math.abs(down)) > LARGEST) throw reader.corrupt('a crack is too long')
    return [
      { x, y },
      { x: x + right, y: y + down },
    ]
  }
  const suspicions = reader.list(() => {
    const [from, to] = readLine()
    const bounds = { minX: from.x, minY: from.y, maxX: to.x, maxY: to.y }
    return { bounds, isFarReaching: reader.unsigned(1) === 1, tries: reader.unsigned(64) }
  })
  const fractures = reader.list(() => ({ lines: reader.list(readLine), area: reader.float(), age: reader.unsigned() }))
  if (fractures.some(({ lines }) => lines.length === 0)) throw reader.corrupt('a crack has no line')
  reader.end()
  return { suspicions, fractures }
}
