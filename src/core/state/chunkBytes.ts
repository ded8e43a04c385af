import { padBounds, type Bounds } from '../geometry/bounds.js'
import { regionBounds, type Region } from '../geometry/ring.js'
import { withLand, AIR, type Chunk, type Layer, type Scars, type Wear } from '../land/chunk.js'
import { mendBorders } from '../land/fit.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { chunkBounds, chunkCount, chunkOf, keyNumbered, numberOf, type Land } from '../land/land.js'
import { inheritScars } from '../land/scars.js'
import { MAX_MATERIALS } from '../limits.js'
import { materialIndex, type Rules } from '../rules.js'
import { UNITS } from '../units.js'
import { readWear, writeWear } from '../wear/wearBytes.js'
import { ByteWriter, type ByteReader } from './bytes.js'
import { readRegion, writeRegion } from './ringBytes.js'

const MAX_LAYERS = 256

/** Added to a material's index, which is always less. Its wear follows the layers, in the same list. */
const VEIN = MAX_MATERIALS
const WEAR = 2 * MAX_MATERIALS

/** Some of a land's chunks, each with its number. */
export function writeChunks(writer: ByteWriter, land: Land, keys: readonly ChunkKey[]): void {
  writer.list(keys, (key) => {
    writer.unsigned(numberOf(land, key))
    writer.raw(chunkBytes(chunkOf(land, key), chunkBounds(land, key)))
  })
}

/** The chunks were written under the `stored` rules, all of whose materials are among those of `rules`. */
export function readChunks(reader: ByteReader, map: Land, rules: Rules, stored = rules): Map<ChunkKey, Chunk> {
  const labels = stored.materials.map(({ name }) => materialIndex(rules, name))
  const entries = reader.list((): [ChunkKey, Chunk] => {
    const key = keyNumbered(map, reader.unsigned(chunkCount(map) - 1))
    return [key, readChunk(reader, chunkBounds(map, key), labels, rules)]
  }, chunkCount(map))
  return new Map(entries)
}

export function chunkBytes(chunk: Chunk, { minX, minY }: Bounds): Uint8Array {
  const writer = new ByteWriter()
  const region = (rings: Region) => writeRegion(writer, rings, minX, minY)
  region(chunk.land)
  if (chunk.land.length === 0) return writer.finish(0)
  for (const scars of chunk.scars) writeScars(writer, scars)
  writer.list([...chunk.materials, ...chunk.wear], (layer) => {
    if ('rows' in layer) return writeWear(writer.unsigned(WEAR + layer.material), layer)
    writer.unsigned(layer.label + (layer.isVein ? VEIN : 0))
    region(layer.region)
  })
  writer.list(chunk.paints, (layer) => {
    writer.text(layer.label.name).list(layer.label.frame, (value) => writer.signed(value))
    region(layer.region)
  })
  region(chunk.fresh)
  return writer.finish(0)
}

function readChunk(reader: ByteReader, bounds: Bounds, labels: number[], rules: Rules): Chunk {
  // Layers are grown by a few clip units, so they may pass the border.
  const region = (margin = UNITS) => {
    const rings = readRegion(reader, bounds.minX, bounds.minY)
    const { minX, minY, maxX, maxY } = regionBounds(rings)
    const allowed = padBounds(bounds, margin)
    if (minX < allowed.minX || minY < allowed.minY || maxX > allowed.maxX || maxY > allowed.maxY) {
      throw reader.corrupt('an outline leaves its chunk')
    }
    return rings
  }
  const frame = () => {
    const values = reader.list(() => reader.signed(), 6)
    if (values.length % 6 !== 0) throw reader.corrupt('a paint has half a frame')
    return values
  }
  const material = (): Layer<number> | Wear => {
    const code = reader.unsigned(WEAR + labels.length - 1)
    const label = labels.at(code % VEIN)
    if (label === undefined) throw reader.corrupt('a number is out of range')
    if (code >= WEAR) return readWear(reader, label)
    return code < VEIN ? { label, region: region() } : { label, region: region(), isVein: true }
  }
  const land = region(0)
  if (land.length === 0) return AIR
  const scars = land.map((ring) => readScars(reader, ring.length / 2))
  const entries = reader.list(material, MAX_LAYERS)
  const materials = entries.filter((entry) => 'region' in entry)
  const wear = entries.filter((entry) => 'rows' in entry).filter(({ material }) => rules.materials[material].health)
  const paints = reader.list(() => ({ label: { name: reader.text(), frame: frame() }, region: region() }), MAX_LAYERS)
  // Geometry version 1 left strips of no width along borders, which hid the walls there.
  const mended = mendBorders(land, bounds)
  const layers = { ...AIR, materials, paints, wear, fresh: region() }
  return withLand(layers, mended, mended === land ? scars : inheritScars(mended, land, scars, 0))
}

/** As runs of equal values. */
function writeScars(writer: ByteWriter, scars: Scars): void {
  for (let from = 0, to = 0; from < scars.length; from = to) {
    while (scars[to] === scars[from]) to++
    writer.unsigned(to - from - 1).unsigned(scars[from])
  }
}

function readScars(reader: ByteReader, count: number): Scars {
  const scars = new Uint8Array(count)
  for (let from = 0; from < count;) {
    const to = from + 1 + reader.unsigned(count - from - 1)
    scars.fill(reader.unsigned(127), from, to)
    from = to
  }
  return scars
}
