import type { Region, Ring } from '../geometry/ring.js'
import type { ByteReader, ByteWriter } from './bytes.js'

/** Each vertex is written as its step from the one before, and the first as its step from (x, y). */
export function writeRegion(writer: ByteWriter, region: Region, x = 0, y = 0): void {
  writer.list(region, (ring) => {
    writer.unsigned(ring.length / 2)
    ring.forEach((value, i) => writer.signed(value - (i >= 2 ? ring[i - 2] : i === 0 ? x : y)))
  })
}

export function readRegion(reader: ByteReader, x = 0, y = 0): Ring[] {
  return reader.list(() => {
    const count = reader.unsigned()
    if (count < 3) throw reader.corrupt('a ring has fewer than three vertices')
    const ring = [x + reader.signed(), y + reader.signed()]
    while (ring.length < 2 * count) ring.push(ring[ring.length - 2] + reader.signed())
    return ring.slice()
  })
}
