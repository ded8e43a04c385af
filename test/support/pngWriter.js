import { crc32 } from '../../src/core/crc32.js'

const be32 = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255)

export function section(type, body) {
  const content = Uint8Array.from([...new TextEncoder().encode(type), ...body])
  return [...be32(body.length), ...content, ...be32(crc32(content))]
}

async function deflate(bytes) {
  const stream = new Blob([Uint8Array.from(bytes)]).stream().pipeThrough(new CompressionStream('deflate'))
  return new Uint8Array(await new Response(stream).arrayBuffer())
}

export const pngStart = (width, height, depth = 8, colorType = 6, interlaced = false) => [
  ...[137, 80, 78, 71, 13, 10, 26, 10],
  ...section('IHDR', [...be32(width), ...be32(height), depth, colorType, 0, 0, Number(interlaced)]),
]

const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
]

/** Writes RGBA pixels as a PNG. `palette` is a list of RGBA entries that holds every colour in the image. */
export async function writePng({ width, height, data }, { depth = 8, palette, interlaced = false, extra = [] } = {}) {
  const bytesOf = (rgba) =>
    palette
      ? [palette.findIndex((entry) => entry.join() === rgba.join())]
      : depth === 16
        ? rgba.flatMap((v) => [v, v])
        : rgba
  const raw = []
  for (const [left, top, stepX, stepY] of interlaced ? PASSES : [[0, 0, 1, 1]]) {
    for (let y = top; y < height && left < width; y += stepY) {
      raw.push(0)
      for (let x = left; x < width; x += stepX)
        raw.push(...bytesOf([...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))]))
    }
  }
  return Uint8Array.from([
    ...pngStart(width, height, depth, palette ? 3 : 6, interlaced),
    ...extra,
    ...(palette
      ? section(
          'PLTE',
          palette.flatMap((entry) => entry.slice(0, 3)),
        )
      : []),
    ...(palette?.some((entry) => entry[3] < 255)
      ? section(
          'tRNS',
          palette.map((entry) => entry[3]),
        )
      : []),
    ...section('IDAT', await deflate(raw)),
    ...section('IEND', []),
  ])
}

const PALETTE = [
  [0, 0, 0, 0],
  [0, 0, 0, 255],
  [255, 0, 0, 255],
  [0, 0, 255, 160],
  [90, 60, 30, 90],
]

/** One small map that is its own mask, and the same map in each way a PNG can hold it. */
export async function oneMapManyWays() {
  const [width, height] = [150, 70]
  const data = new Uint8ClampedArray(width * height * 4)
  for (let i = 0; i < width * height; i++) {
    const depth = Math.floor(i / width) - 25 - ((i % width) % 50) / 3
    data.set(PALETTE[depth < 0 ? 0 : depth < 1 ? 4 : depth < 3 ? 3 : depth < 20 ? 1 : 2], 4 * i)
  }
  const pixels = { width, height, data }
  const profile = [
    ...section('gAMA', be32(20_000)),
    ...section('iCCP', [112, 0, 0, ...(await deflate(new Array(200).fill(7)))]),
  ]
  const ways = [{}, { depth: 16 }, { palette: PALETTE }, { interlaced: true }, { extra: profile }]
  return { pixels, files: await Promise.all(ways.map((way) => writePng(pixels, way))) }
}

/** Files at the edges of the specification, each with its RGBA bytes, or with none if it must be refused. */
export async function oddPngs() {
  const file = async ([depth, colorType], sections, row, spare = []) =>
    Uint8Array.from([
      ...pngStart(2, 1, depth, colorType),
      ...sections,
      ...section('IDAT', [...(await deflate([0, ...row])), ...spare]),
      ...section('IEND', []),
    ])
  const greys = [7, 7, 7, 255, 9, 9, 9, 255]
  return [
    ['spare bytes after its zlib stream', await file([8, 0], [], [7, 9], [0, 1, 2, 3, 4, 5, 6, 7, 8]), greys],
    [
      'a palette index out of range',
      await file([8, 3], section('PLTE', [1, 2, 3]), [0, 5]),
      [1, 2, 3, 255, 0, 0, 0, 255],
    ],
    [
      'a tRNS colour past its bit depth',
      await file([8, 0], section('tRNS', [255, 7]), [7, 9]),
      [0, 0, 0, 0, 9, 9, 9, 255],
    ],
    ['an unknown ancillary section', await file([8, 0], section('aBCD', [1]), [7, 9]), greys],
    ['an unknown critical section', await file([8, 0], section('ABCD', [1]), [7, 9])],
  ]
}
