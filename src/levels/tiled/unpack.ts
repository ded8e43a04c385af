import { Gunzip, Unzlib } from 'fflate'
import { Decompress } from 'fzstd'
import { crc32 } from '../../core/crc32.js'
import { TerrainError } from '../../core/errors.js'
import type { FileEntry } from '../files/FileEntry.js'
import { MAX_ZSTD_WINDOW } from '../limits.js'

export const COMPRESSIONS = ['zlib', 'gzip', 'zstd'] as const

/** Deflate unpacks each piece in one go, to at most 4 MB. */
const PIECE_BYTES = 4096

export function fromBase64(text: string, entry: FileEntry): Uint8Array {
  let characters: string
  try {
    characters = atob(text)
  } catch {
    throw entry.problem('its data is not valid base64.')
  }
  const bytes = new Uint8Array(characters.length)
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i)
  return bytes
}

/** Unpacks up to `size` bytes. It stops as soon as there are more, so data that expands without end costs nothing. */
export function unpack(packed: Uint8Array, compression: (typeof COMPRESSIONS)[number], size: number, entry: FileEntry) {
  const bytes = new Uint8Array(size)
  let filled = 0
  const take = (part: Uint8Array) => {
    if (filled + part.length > size) throw entry.problem(`its data unpacks to more than its ${size / 4} cells.`)
    bytes.set(part, filled)
    filled += part.length
  }
  const damaged = () => entry.problem(`its ${compression} data is damaged or cut short.`)
  try {
    if (compression === 'zstd') zstdStream(take, size, entry).push(packed, true)
    else {
      const stream = compression === 'zlib' ? new Unzlib(take) : new Gunzip(take)
      for (let at = 0; at < packed.length; at += PIECE_BYTES)
        stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length)
    }
  } catch (error) {
    throw error instanceof TerrainError ? error : damaged()
  }
  const unpacked = bytes.subarray(0, filled)
  if (compression !== 'zstd' && !matchesTrailer(unpacked, packed, compression)) throw damaged()
  return unpacked
}

/** fzstd moves its whole window after each block, and a header may ask for 2 GB. Only its private state tells the size. */
function zstdStream(take: (part: Uint8Array) => void, size: number, entry: FileEntry): Decompress {
  const stream = new Decompress((part) => {
    const window = (stream as unknown as { s?: { w?: Uint8Array } }).s?.w?.length ?? 0
    if (window > Math.max(size, MAX_ZSTD_WINDOW))
      throw entry.problem(`its zstd window of ${window} bytes is too large. Save it from Tiled.`, 'limit-exceeded')
    take(part)
  })
  return stream
}

/** fflate does not check it, and damaged data often unpacks to other tiles. */
function matchesTrailer(bytes: Uint8Array, packed: Uint8Array, compression: 'zlib' | 'gzip'): boolean {
  if (packed.length < 8) return false
  const trailer = new DataView(packed.buffer, packed.byteOffset + packed.length - 8)
  if (compression === 'gzip') return trailer.getUint32(0, true) === crc32(bytes)
  let [low, high] = [1, 0]
  for (let i = 0; i < bytes.length; i++) high = (high + (low = (low + bytes[i]) % 65521)) % 65521
  return trailer.getUint32(4) === high * 65536 + low
}
