// Peers on an endless map each make its untouched land. A probe names some chunks, so that they can compare those.
import { scaleBounds, type Bounds } from '../geometry/bounds.js'
import { chunkCount, featuresOf, isEndless, keyNumbered, keysTouching, numberOf, type Land } from '../land/land.js'
import { ByteReader, ByteWriter } from '../state/bytes.js'
import { UNITS } from '../units.js'

const MAX_CHUNKS = 64

/** `bounds` is in map pixels. */
export function probeFor(land: Land, bounds: Bounds): Uint8Array {
  if (!isEndless(land)) return new Uint8Array()
  const keys = keysTouching(land, scaleBounds(bounds, UNITS)).slice(0, MAX_CHUNKS)
  const writer = new ByteWriter()
  return writer.list(keys, (key) => writer.unsigned(numberOf(land, key))).finish(0)
}

/** An empty probe stands for the whole map. One that has an end travels whole, and has no fingerprint. */
export function fingerprintAt(land: Land, probe: Uint8Array): string {
  const { maker } = featuresOf(land)
  if (!maker || probe.length === 0) return maker?.fingerprint() ?? ''
  const reader = new ByteReader('probe', probe, 8 * MAX_CHUNKS)
  const keys = reader.list(() => keyNumbered(land, reader.unsigned(chunkCount(land) - 1)), MAX_CHUNKS)
  reader.end()
  return maker.fingerprint(keys)
}
