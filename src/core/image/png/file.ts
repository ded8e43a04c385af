import { crc32 } from '../../crc32.js'
import { TerrainError } from '../../errors.js'
import { checkSize } from '../../limits.js'

const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10]

/** By colour type: the samples in a pixel, and the bit depths allowed. */
const LAYOUTS: Partial<Record<number, [channels: number, depths: number[]]>> = {
  0: [1, [1, 2, 4, 8, 16]],
  2: [3, [8, 16]],
  3: [1, [1, 2, 4, 8]],
  4: [2, [8, 16]],
  6: [4, [8, 16]],
}

export interface PngFile {
  width: number
  height: number
  depth: number
  channels: number
  interlaced: boolean
  /** RGBA for each entry, if the image is indexed. */
  palette?: Uint8Array
  /** The samples of the one colour that is transparent, if there is one. */
  colorKey?: number[]
  compressed: Uint8Array[]
}

export function brokenPng(cause: string): TerrainError {
  return new TerrainError('invalid-image', `This PNG cannot be read: ${cause}. Export or download it again.`)
}

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, i) => bytes[i] === byte)
}

/** Reads a PNG's structure. Gamma and colour profiles are ignored, so every machine sees the same values. */
export function readPngFile(bytes: Uint8Array): PngFile {
  if (!isPng(bytes)) throw new TerrainError('invalid-image', 'These bytes are not a PNG: they lack its signature.')
  const sections = readSections(bytes)
  const first = sections.next().value
  if (first?.type !== 'IHDR' || first.body.length !== 13) throw brokenPng('it has no header')
  const header = new DataView(first.body.buffer, first.body.byteOffset, 13)
  const [width, height] = [header.getUint32(0), header.getUint32(4)]
  const [depth, colorType, compression, filter, interlace] = first.body.subarray(8)
  if (width === 0 || height === 0) throw brokenPng('it has no pixels')
  checkSize('the PNG', width, height)
  const layout = LAYOUTS[colorType]
  if (!layout?.[1].includes(depth) || compression !== 0 || filter !== 0 || interlace > 1) {
    throw brokenPng('its header names a layout that does not exist')
  }

  const file: PngFile = { width, height, depth, channels: layout[0], interlaced: interlace === 1, compressed: [] }
  let colors: Uint8Array | undefined
  let alphas: Uint8Array | undefined
  for (const { type, body } of sections) {
    if (type === 'IDAT') file.compressed.push(body)
    else if (type === 'PLTE') colors = body
    else if (type === 'tRNS') alphas = body
    else if (/^[A-Z]/.test(type))
      throw brokenPng(`it has a critical section, ${JSON.stringify(type)}, that is unknown here`)
  }
  if (colorType === 3) {
    if (!colors || colors.length > 768) throw brokenPng('it is indexed but has no valid palette')
    file.palette = Uint8Array.from({ length: 4 * Math.floor(colors.length / 3) }, (_, i) =>
      i % 4 === 3 ? (alphas?.[i >> 2] ?? 255) : colors[i - (i >> 2)],
    )
  } else if (colorType < 4 && alphas?.length === 2 * file.channels) {
    file.colorKey = Array.from(
      { length: file.channels },
      (_, i) => ((alphas[2 * i] << 8) | alphas[2 * i + 1]) % 2 ** depth,
    )
  }
  return file
}

function* readSections(bytes: Uint8Array): Generator<{ type: string; body: Uint8Array }, undefined> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  for (let at = SIGNATURE.length; ;) {
    const end = at + 12 <= bytes.length ? at + 8 + view.getUint32(at) : Infinity
    if (end + 4 > bytes.length) throw brokenPng('the file is truncated')
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8))
    if (type === 'IEND') return
    yield { type, body: bytes.subarray(at + 8, end) }
    // After the yield, so that a header's claim of a huge size is the error even if its check is wrong too.
    if (/^(IHDR|PLTE|tRNS|IDAT)$/.test(type) && crc32(bytes.subarray(at + 4, end)) !== view.getUint32(end)) {
      throw brokenPng(`its ${type} section is damaged`)
    }
    at = end + 4
  }
}
