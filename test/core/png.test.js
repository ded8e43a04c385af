import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { decodePng, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { folderOrSkip } from '../support/outsideFiles.js'
import { oneMapManyWays, pngStart, section, writePng } from '../support/pngWriter.js'
import { imageOf } from '../support/scenes.js'

test('all of PngSuite decodes to within 1/255 of pngjs', async (context) => {
  const folder = folderOrSkip(context, 'TERRAIN_PNGSUITE')
  const names = readdirSync(folder).filter((name) => name.endsWith('.png'))
  expect(names).toHaveLength(160)
  for (const name of names) {
    const bytes = readFileSync(join(folder, name))
    const [ours, theirs] = [await decodePng(bytes), PNG.sync.read(bytes)]
    expect([ours.width, ours.height], name).toEqual([theirs.width, theirs.height])
    expect(
      theirs.data.findIndex((value, i) => Math.abs(value - ours.data[i]) > 1),
      name,
    ).toBe(-1)
  }
})

test('RGBA, 16-bit, indexed, interlaced and a colour profile all give the same land', async () => {
  const { pixels, files } = await oneMapManyWays()
  const checksum = (image) => Terrain.fromImage(image, { mask: image }).checksum()
  for (const file of files) expect(checksum(await decodePng(file))).toBe(checksum(pixels))
})

test("a Worms map's air is its first pure black entry, or else its transparent one", async () => {
  const [brown, black, nearBlack, clear] = [
    [90, 60, 30, 255],
    [0, 0, 0, 255],
    [1, 0, 0, 255],
    [9, 9, 9, 0],
  ]
  const solidity = async (palette) => {
    const file = await writePng(
      imageOf(10 * palette.length, 10, (x) => palette[Math.floor(x / 10)]),
      { palette, extra: section('w2lv', [1, 2, 3]) },
    )
    const terrain = Terrain.fromImage(await decodePng(file), { format: 'worms' })
    return palette.map((_, i) => terrain.isSolid([10 * i + 5, 5]))
  }
  expect(await solidity([brown, nearBlack, black])).toEqual([true, true, false])
  expect(await solidity([brown, black, clear])).toEqual([true, true, false])
})

test('broken files are refused with their cause', async () => {
  const [file] = (await oneMapManyWays()).files
  await expect(decodePng(file.slice(0, -40))).rejects.toEqual(terrainError('invalid-image', /truncated/))
  await expect(decodePng(new TextEncoder().encode('<!doctype html>'))).rejects.toEqual(
    terrainError('invalid-image', /not a PNG/),
  )
  await expect(decodePng(Uint8Array.from(pngStart(100_000, 100_000)))).rejects.toEqual(
    terrainError('limit-exceeded', /100000×100000/),
  )
  await expect(decodePng(Uint8Array.from([...pngStart(9000, 9000), ...file.slice(33)]))).rejects.toEqual(
    terrainError('invalid-image', /truncated/),
  )
  await expect(decodePng('map.png')).rejects.toEqual(terrainError('invalid-argument', /bytes/))
})
