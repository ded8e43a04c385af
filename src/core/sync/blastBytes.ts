import type { HostBlast } from '../Feed.js'
import { ByteReader, ByteWriter } from '../state/bytes.js'

export function writeBlast({ x, y, radius, reach, falloff, knockback, cover }: HostBlast): Uint8Array {
  const writer = new ByteWriter()
  for (const value of [x, y, radius, reach, falloff, knockback]) writer.float(value)
  return writer.unsigned(Number(cover)).finish(0)
}

export function readBlast(bytes: Uint8Array): HostBlast {
  const reader = new ByteReader('blast', bytes, 64)
  const [x, y, radius, reach, falloff, knockback] = Array.from({ length: 6 }, () => reader.float())
  const cover = reader.unsigned(1) === 1
  reader.end()
  const isSound = Number.isFinite(x + y + radius + reach + falloff + knockback) && Math.min(radius, reach, falloff) >= 0
  if (!isSound) throw reader.corrupt('a number is out of range')
  return { x, y, radius, reach, falloff, knockback, cover }
}
