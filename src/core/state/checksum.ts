import { AIR, type Chunk } from '../land/chunk.js'
import type { ChunkKey } from '../land/chunkKey.js'
import {
  changedChunks,
  chunkBounds,
  chunkOf,
  emptyLand,
  featuresOf,
  numberOf,
  storedChunk,
  withChunks,
  type Land,
} from '../land/land.js'
import { memoize } from '../memoize.js'
import { scramble } from '../random.js'
import type { Rules } from '../rules.js'
import { chunkBytes } from './chunkBytes.js'
import { rulesBytes } from './rulesBytes.js'

type Hash = readonly [number, number]

function hash(bytes: Uint8Array, a: number, b: number): Hash {
  let high = scramble(a + 1)
  let low = scramble(~b)
  for (let i = 0; i < bytes.length; i++) {
    high = Math.imul(high ^ bytes[i], 0x01000193)
    low = scramble(low + bytes[i] + 1)
  }
  return [scramble(high), low]
}

function hashOf(chunk: Chunk, land: Land, key: ChunkKey): Hash {
  const number = numberOf(land, key)
  return hash(chunkBytes(chunk, chunkBounds(land, key)), number, number)
}

const knownHashOf = /* @__PURE__ */ memoize(hashOf)

/** Air counts for nothing, unless it was dug on an endless map. Nor does what is untouched there. */
function chunkHash(land: Land, key: ChunkKey): Hash {
  const chunk = storedChunk(land, key)
  return chunk ? (chunk === AIR ? hashOf : knownHashOf)(chunk, land, key) : [0, 0]
}

/**
 * Returns a function that gives a land's checksum. The checksum is a sum over chunks, so each call hashes only those
 * that changed since the last. It finds accidents, and is no defence against forgery.
 */
export function checksummer(rules: Rules, map: Land): (land: Land) => string {
  const { width, height } = map
  const fingerprint = new TextEncoder().encode(featuresOf(map).maker?.fingerprint() ?? '')
  let last = emptyLand(width, height)
  let [high, low] = hash(Uint8Array.of(...rulesBytes(rules), ...fingerprint), width, height)
  return (land) => {
    for (const key of changedChunks(last, land)) {
      const gone = chunkHash(last, key)
      const come = chunkHash(land, key)
      high = (high - gone[0] + come[0]) >>> 0
      low = (low - gone[1] + come[1]) >>> 0
    }
    last = land
    return hex([high, low])
  }
}

/** The checksum of any bytes. */
export function hashText(bytes: Uint8Array): string {
  return hex(hash(bytes, 0, 0))
}

function hex(halves: Hash): string {
  return halves.map((half) => half.toString(16).padStart(8, '0')).join('')
}

/** `land`, with each chunk that equals the one in `known` replaced by that one, so that followers leave it alone. */
export function shareChunks(land: Land, known: Land): Land {
  const equal = changedChunks(known, land).filter((key) => {
    const a = chunkHash(land, key)
    const b = chunkHash(known, key)
    return a[0] === b[0] && a[1] === b[1]
  })
  return withChunks(land, new Map(equal.map((key) => [key, chunkOf(known, key)])))
}
