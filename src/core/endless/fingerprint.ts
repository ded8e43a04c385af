// No two functions can be compared everywhere, so their land is compared in some chunks.
import { AIR } from '../land/chunk.js'
import { keyOf, type ChunkKey } from '../land/chunkKey.js'
import { chunkBounds, chunkRange, hasRoomFor, type Land } from '../land/land.js'
import type { Made } from '../land/source.js'
import { ByteWriter } from '../state/bytes.js'
import { hashText } from '../state/checksum.js'
import { chunkBytes } from '../state/chunkBytes.js'

/** In chunks from the origin. */
const STOPS = [-200, -64, -24, -9, -4, -1, 0, 2, 5, 11, 27, 70, 240]

export function fingerprintOf(map: Land, at: (key: ChunkKey) => Made, keys: readonly ChunkKey[]): string {
  const writer = new ByteWriter()
  for (const key of keys) {
    writer.signed(key)
    const { chunk, uncut = chunk, lakes = [] } = at(key)
    for (const each of [chunk, uncut, ...lakes]) writer.block(chunkBytes(each, chunkBounds(map, key)))
  }
  return hashText(writer.finish(0))
}

/** Chunks along two columns and a row, with those between them where air gives way to land. Those tell most. */
export function landmarksOf(map: Land, at: (key: ChunkKey) => Made): ChunkKey[] {
  const { maxX, maxY } = chunkRange(map)
  const lines: ((stop: number) => [number, number])[] = [
    (stop) => [0, stop],
    (stop) => [Math.min(7, maxX), stop],
    (stop) => [stop, Math.min(3, maxY)],
  ]
  return lines.flatMap((line) => {
    const stops = STOPS.filter((stop) => hasRoomFor(map, ...line(stop)))
    const isAir = (stop: number) => at(keyOf(...line(stop))).chunk === AIR
    const shores = stops.slice(1).flatMap((stop, i) => {
      let [from, to] = [stops[i], stop]
      if (isAir(from) === isAir(to)) return []
      while (to - from > 1) {
        const middle = Math.floor((from + to) / 2)
        if (isAir(middle) === isAir(from)) from = middle
        else to = middle
      }
      return [from, to]
    })
    return [...stops, ...shores].map((stop) => keyOf(...line(stop)))
  })
}
