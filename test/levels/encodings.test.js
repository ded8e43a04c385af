import { readFileSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { deflateSync, gzipSync, inflateSync } from 'node:zlib'
import { loadTiled } from 'react-destructible-terrain/levels'
import { expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { readFrom, tag, tmx } from '../support/levelFiles.js'
import { folderOrSkip } from '../support/outsideFiles.js'
import { differingPixels, tiledOrSkip } from '../support/tiledOracle.js'
import { scatter, TILES, tileset } from '../support/tiledScenes.js'

const bytesOf = (gids) => Buffer.from(Uint32Array.from(gids).buffer)
const base64 = (compression, bytes) => tag('data', { encoding: 'base64', compression }, bytes.toString('base64'))

/** A zstd frame of `[type, size, bytes]` blocks. Type 0 holds its bytes, and type 1 repeats one. */
function zstdFrame(blocks, windowLog = 17) {
  const parts = blocks.flatMap(([type, size, bytes], i) => {
    const header = (size << 3) | (type << 1) | Number(i === blocks.length - 1)
    return [Buffer.from([header, header >> 8, header >> 16]), Buffer.from(bytes)]
  })
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, (windowLog - 10) << 3]), ...parts])
}

const ENCODINGS = {
  csv: (gids) => tag('data', { encoding: 'csv' }, gids.join()),
  xml: (gids) => tag('data', {}, ...gids.map((gid) => tag('tile', gid ? { gid } : {}))),
  base64: (gids) => base64(undefined, bytesOf(gids)),
  zlib: (gids) => base64('zlib', deflateSync(bytesOf(gids))),
  gzip: (gids) => base64('gzip', gzipSync(bytesOf(gids))),
  zstd: (gids) => base64('zstd', zstdFrame([[0, 4 * gids.length, bytesOf(gids)]])),
}

const mapOf = (data, width = 4, height = 4) =>
  tmx({ width, height }, tileset(), tag('layer', { name: 'Ground', width, height }, data))
const load = (map) => loadTiled('map.tmx', { read: readFrom({ 'map.tmx': map, 'tiles.png': TILES }) })

/** Tiled packs the layers anew as it exports them, so its own zstd is read too. */
async function expectSameInEachEncoding(context, write, files) {
  const tiled = tiledOrSkip(context, files)
  let first
  for (const [name, encode] of Object.entries(ENCODINGS)) {
    const path = join(tiled.folder, `${name}.tmx`)
    writeFileSync(path, write(encode))
    const exported = tiled.convert(path, 'json', `${name}.tmj`)
    if (/zlib|gzip|zstd/.test(name)) expect(JSON.parse(readFileSync(exported)).layers[0].compression).toBe(name)
    for (const file of [path, exported]) {
      const level = await loadTiled(file, { read: readFile, art: first === undefined || name === 'zstd' })
      first ??= level
      expect(level.terrain.checksum(), file).toBe(first.terrain.checksum())
      if (level.art) expect(differingPixels(level.art, first.art), file).toBe(0)
    }
  }
  expect(first.terrain.area).toBeGreaterThan(10_000)
}

test('each encoding gives the same level, as TMX and as JSON', async (context) => {
  const gids = scatter(20, 12, 4, 1).flat()
  await expectSameInEachEncoding(context, (encode) => mapOf(encode(gids), 20, 12), { 'tiles.png': TILES })
})

test.for(['desert.tmx', 'sewers.tmx', 'perspective_walls.tmx'])(
  'so it does for the sample %s',
  async (name, context) => {
    const path = join(folderOrSkip(context, 'TERRAIN_LEVELS'), 'tiled', name)
    const text = readFileSync(path, 'utf8').replaceAll('source="', `source="${dirname(path)}/`)
    const gidsIn = (packed) => [...new Uint32Array(Uint8Array.from(inflateSync(Buffer.from(packed, 'base64'))).buffer)]
    await expectSameInEachEncoding(context, (encode) =>
      text.replace(/<data.*?>([^<]*)<\/data>/g, (_, packed) => encode(gidsIn(packed))),
    )
  },
)

test.for(Object.keys(ENCODINGS))('%s with a cell too few or too many is refused', async (name) => {
  for (const count of [15, 17]) {
    await expect(load(mapOf(ENCODINGS[name](Array(count).fill(1))))).rejects.toEqual(
      terrainError('corrupt-data', /"map.tmx", layers\[0\] "Ground": its data (has 1[57] cells|unpacks to more)/),
    )
  }
})

test.for([
  ['zlib', deflateSync],
  ['gzip', gzipSync],
])('no damaged byte of %s data gives other land', async ([name, pack]) => {
  const packed = pack(bytesOf(scatter(4, 4, 3, 1).flat()))
  const sound = (await load(mapOf(base64(name, packed)))).terrain.checksum()
  const outcomes = new Set()
  for (let i = 0; i < packed.length; i++) {
    const damaged = packed.map((byte, at) => (at === i ? byte ^ 4 : byte))
    outcomes.add(
      await load(mapOf(base64(name, damaged))).then(
        ({ terrain }) => terrain.checksum(),
        ({ code }) => code,
      ),
    )
  }
  outcomes.delete(sound)
  expect([...outcomes]).toEqual(['corrupt-data'])
})

test('data that expands to gigabytes is refused once it is past its layer', async () => {
  const member = gzipSync(Buffer.alloc(2 ** 24))
  for (const data of [
    base64('gzip', Buffer.concat(Array(200).fill(member))),
    base64('zstd', zstdFrame(Array(100_000).fill([1, 2 ** 17, [0]]))),
  ]) {
    await expect(load(mapOf(data))).rejects.toEqual(terrainError('corrupt-data', /unpacks to more than its 16 cells/))
  }
})

test('a zstd header that asks for a huge window is refused', async () => {
  const data = base64('zstd', zstdFrame(Array(64).fill([1, 1, [0]]), 28))
  await expect(load(mapOf(data))).rejects.toEqual(terrainError('limit-exceeded', /zstd window/))
})
