import { decodePng, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { oddPngs } from '../support/pngWriter.js'
import { imageOf, randomFrom, silhouette } from '../support/scenes.js'

const depth = (x, y) => 50 - Math.hypot(x + 0.5 - 120, y + 0.5 - 70)
const isLand = (x, y) => depth(x, y) > 0
const clean = Terrain.fromImage(silhouette(200, 140, isLand))
const opaque = silhouette(200, 140, () => true)

test('a colour key is air, as transparency would be', () => {
  const keyed = imageOf(200, 140, (x, y) => (isLand(x, y) ? [254, 0, 255, 255] : [255, 0, 255, 255]))
  expect(Terrain.fromImage(keyed, { colorKey: '#FF00ff' }).checksum()).toBe(clean.checksum())
  expect(Terrain.fromImage(null, { mask: keyed, colorKey: '#ff00ff' }).checksum()).toBe(clean.checksum())
})

test("a tolerance takes in a JPEG's noise, up to and including itself (seed 1)", () => {
  const random = randomFrom(1)
  const noisy = imageOf(200, 140, (x, y) => (isLand(x, y) ? [3, 13, 3, 255] : [random(0, 12), 12, random(0, 12), 255]))
  expect(Terrain.fromImage(noisy, { colorKey: { color: '#000000', tolerance: 12 } }).checksum()).toBe(clean.checksum())
  expect(Terrain.fromImage(noisy, { colorKey: { color: '#000000' } }).area).toBe(200 * 140)
})

test.for(['white', 'black'])('with %s as land, greys place the edge as alpha does', (format) => {
  const coverage = (x, y) => Math.max(0, Math.min(255, Math.round(255 * (0.5 + depth(x, y)))))
  const grey = imageOf(200, 140, (x, y) => [
    ...Array(3).fill(format === 'white' ? coverage(x, y) : 255 - coverage(x, y)),
    255,
  ])
  const expected = Terrain.fromImage(imageOf(200, 140, (x, y) => [0, 0, 0, coverage(x, y)])).checksum()
  expect(Terrain.fromImage(grey, { format }).checksum()).toBe(expected)
  expect(Terrain.fromImage(opaque, { format, mask: grey }).checksum()).toBe(expected)
  expect(Terrain.fromImage(null, { format, mask: grey }).checksum()).toBe(expected)
})

test.for([0.5, 0.25, 2, 0.73])('a mask at %f of the size is stretched', (scale) => {
  const [width, height] = [Math.round(200 * scale), Math.round(140 * scale)]
  const at = (x, y) => [((x + 0.5) * 200) / width - 0.5, ((y + 0.5) * 140) / height - 0.5]
  const colored = imageOf(width, height, (x, y) =>
    isLand(...at(x, y)) ? [x < width * 0.6 ? 255 : 0, 0, 0, 255] : [0, 255, 0, 0],
  )
  const grey = imageOf(width, height, (x, y) => [...Array(3).fill(isLand(...at(x, y)) * 255), 255])
  for (const [terrain, left] of [
    [Terrain.fromImage(opaque, { mask: colored }), 'rock'],
    [Terrain.fromImage(opaque, { mask: grey, format: 'white' }), 'soil'],
  ]) {
    expect([terrain.width, terrain.height, terrain.outlines().length]).toEqual([200, 140, 1])
    for (const { x, y } of terrain.outlines()[0])
      expect(Math.abs(depth(x - 0.5, y - 0.5))).toBeLessThan(0.4 + 0.6 / scale)
    expect([terrain.raycast([0, 70], [1, 0]).material, terrain.raycast([199, 70], [-1, 0]).material]).toEqual([
      left,
      'soil',
    ])
  }
})

test('a Hedgewars mask of another size is centred on the bottom, and around it the image decides', () => {
  const row = (terrain, y) => [49.5, 50.5, 99.5, 100.5, 149.5, 150.5].map((x) => terrain.materialAt([x, y]))
  const maskOf = (width, height) => imageOf(width, height, (x) => (x < width / 2 ? [0, 0, 0, 0] : [0, 0, 255, 255]))
  const small = Terrain.fromImage(opaque, { mask: maskOf(100, 70), format: 'hedgewars' })
  expect(row(small, 70.5)).toEqual(['soil', null, null, 'ice', 'ice', 'soil'])
  expect(row(small, 69.5)).toEqual(Array(6).fill('soil'))
  const large = Terrain.fromImage(opaque, { mask: maskOf(300, 400), format: 'hedgewars' })
  expect(row(large, 0.5)).toEqual([null, null, null, 'ice', 'ice', 'ice'])
})

test("Hedgewars takes a mask's colour for a material only at full alpha", () => {
  const mask = imageOf(40, 20, (x) => [255, 0, 0, x < 20 ? 255 : 254])
  const materials = (format) => {
    const terrain = Terrain.fromImage(
      silhouette(40, 20, (x, y) => y >= 10),
      { mask, format },
    )
    return [10, 30].flatMap((x) => [5, 15].map((y) => terrain.materialAt([x, y])))
  }
  expect(materials('hedgewars')).toEqual(['rock', 'rock', null, 'soil'])
  expect(materials('alpha')).toEqual(['rock', 'rock', 'rock', 'rock'])
})

test.for([
  ['invalid-argument', /colorKey.*"magenta"/, { colorKey: 'magenta' }],
  ['invalid-argument', /colorKey\.color/, { colorKey: {} }],
  ['invalid-argument', /colorKey\.tolerance.*256/, { colorKey: { color: '#ff00ff', tolerance: 256 } }],
  ['size-mismatch', /100×72.*200×140.*proportions/, { mask: silhouette(100, 72, isLand) }],
  ['size-mismatch', /200×141/, { mask: silhouette(200, 141, isLand) }],
])('a bad option gives %s naming %s', ([code, cause, options]) => {
  expect(() => Terrain.fromImage(opaque, options)).toThrow(terrainError(code, cause))
})

test.for(await oddPngs())('a PNG with %s is read as the specification has it', async ([, file, expected]) => {
  const decoded = decodePng(file)
  if (expected) expect([...(await decoded).data]).toEqual(expected)
  else await expect(decoded).rejects.toEqual(terrainError('invalid-image', /critical.*"ABCD"/))
})
