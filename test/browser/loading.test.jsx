import { createRef } from 'react'
import * as library from 'react-destructible-terrain'
import { expect, test, vi } from 'vitest'
import { terrainError } from '../support/errors.js'
import { Body, flatLand, mount, expectPageErrors } from '../support/mount.jsx'
import { show, SOIL } from '../support/picture.jsx'
import { oddPngs, oneMapManyWays, pngStart, writePng } from '../support/pngWriter.js'
import { GOLDEN, goldenChecksum, imageOf, silhouette } from '../support/scenes.js'

const { DestructibleTerrain, Terrain } = library
const half = silhouette(64, 64, (x, y) => y >= 32)
const png = new Blob([await writePng(half)], { type: 'image/png' })

function canvasOf({ width, height, data }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0)
  return canvas
}

async function load(props) {
  const land = createRef()
  await mount(<DestructibleTerrain ref={land} {...props} />, { physics: false })
  return land.current.terrain
}

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><rect y="32" width="64" height="32"/></svg>'

test.for([
  ['a URL', () => URL.createObjectURL(png)],
  ['a Blob', () => png],
  ['a data URL', () => canvasOf(half).toDataURL()],
  ['an image element', () => Object.assign(new Image(), { src: URL.createObjectURL(png) })],
  ['a canvas', () => canvasOf(half)],
  ['an ImageBitmap', () => createImageBitmap(png)],
  ['ImageData', () => new ImageData(half.data, 64, 64)],
  ['WebP', () => canvasOf(half).toDataURL('image/webp', 1)],
  ['AVIF', () => new URL('../fixtures/half.avif', import.meta.url).href],
  ['GIF', () => new URL('../fixtures/half.gif', import.meta.url).href],
  ['SVG', () => new Blob([SVG])],
])('src can be %s', async ([, make]) => {
  expect((await load({ src: await make() })).area).toBeCloseTo(64 * 32, -1)
})

test('every kind of PNG gives the same land as its pixels', async () => {
  const { pixels, files } = await oneMapManyWays()
  for (const file of files.map((bytes) => new Blob([bytes]))) {
    expect((await load({ src: file, mask: file })).checksum()).toBe(
      Terrain.fromImage(pixels, { mask: pixels }).checksum(),
    )
  }
})

test('the golden checksum is the same as in Node', () => expect(goldenChecksum(library)).toBe(GOLDEN))

async function taintedCanvas() {
  // The test server under its other name is another origin.
  const url = new URL('/test/fixtures/half.gif', location.href)
  url.hostname = url.hostname === 'localhost' ? '127.0.0.1' : 'localhost'
  const image = Object.assign(new Image(), { src: url.href })
  await image.decode()
  const canvas = canvasOf(half)
  canvas.getContext('2d').drawImage(image, 0, 0)
  return canvas
}

test.for([
  ['load-failed', /missing\.png.*404/, () => ({ src: '/test/fixtures/missing.png' })],
  ['invalid-image', /HTML page/, () => ({ src: 'data:image/png,<!doctype html><title>App</title>' })],
  ['invalid-image', /not an image/, () => ({ src: new Blob(['nonsense']) })],
  ['invalid-image', /truncated/, () => ({ src: png.slice(0, 60) })],
  ['limit-exceeded', /100000×100000/, () => ({ src: new Blob([Uint8Array.from(pngStart(100_000, 100_000))]) })],
  ['tainted-image', /another origin/, async () => ({ src: await taintedCanvas() })],
  ['size-mismatch', /mask is 8×9/, () => ({ src: png, mask: silhouette(8, 9, () => true) })],
  ['unknown-format', /liero/, () => ({ src: png, format: 'liero' })],
  ['invalid-argument', /islands cannot be set/, () => ({ src: flatLand(), islands: 'detach' })],
  ['invalid-argument', /src/, () => ({})],
  ['invalid-argument', /width.*NaN/, () => ({ src: half, width: NaN })],
  ['invalid-argument', /friction/, () => ({ src: half, friction: -1 })],
  ['limit-exceeded', /outlineWidth/, () => ({ src: half, outlineWidth: 17 })],
])('an error boundary gets %s naming %s', async ([code, cause, props]) => {
  expectPageErrors()
  await expect(load(await props())).rejects.toEqual(terrainError(code, cause))
})

test('preload fetches once, and clear forgets without disturbing a mounted terrain', async () => {
  const fetches = vi.spyOn(window, 'fetch')
  const src = URL.createObjectURL(png)
  const count = () => fetches.mock.calls.filter(([url]) => url === src).length
  await DestructibleTerrain.preload(src)
  const land = createRef()
  const app = await mount(<DestructibleTerrain ref={land} src={src} />)
  const { terrain } = land.current
  DestructibleTerrain.clear(src)
  await app.render(<DestructibleTerrain ref={land} src={src} friction={1} />)
  expect([count(), land.current.terrain]).toEqual([1, terrain])
  await DestructibleTerrain.preload(src)
  expect(count()).toBe(2)
})

test('nothing falls through while a map loads', async () => {
  const ball = createRef()
  const scene = (src) => (
    <>
      <Body ball ref={ball} position={[0, 0.3, 0]} />
      <DestructibleTerrain src={src} />
    </>
  )
  const app = await mount(scene(png.slice()), { frameloop: 'always' })
  await app.render(scene(png.slice()))
  app.step(60)
  expect(ball.current.translation().y).toBeCloseTo(0.25, 1)
})

test.for([
  ['viewBox="0 0 640 200"', 640, 200],
  ['viewBox="0,0,640,200" width="100%" height="100%"', 640, 200],
  ['viewBox="0 0 640 200" width="320"', 320, 100],
  ['viewBox="0 0 640 200" width="64px" height="20px"', 64, 20],
])('an SVG with %s loads at %i×%i', async ([attributes, width, height]) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><rect y="100" width="640" height="100"/></svg>`
  const terrain = await load({ src: new Blob([svg]) })
  expect([terrain.width, terrain.height, terrain.area]).toEqual([width, height, (width * height) / 2])
})

test.for((await oddPngs()).slice(0, -1))('a PNG with %s is read as in Node', async ([, file, expected]) => {
  expect([...(await library.decodePng(file)).data]).toEqual(expected)
})

const hill = (x, y) => y > 90 + 0.37 * x
const twoTone = (land, air) => imageOf(320, 240, (x, y) => [...(hill(x, y) ? land : air), 255])
const [BROWN, MAGENTA, WHITE, BLACK] = [SOIL.slice(0, 3), [255, 0, 255], [255, 255, 255], [0, 0, 0]]

test.for([
  ['a colour key', { src: twoTone(BROWN, MAGENTA), colorKey: '#ff00ff' }],
  ['a white mask', { src: twoTone(BROWN, MAGENTA), mask: twoTone(WHITE, BLACK), format: 'white' }],
  [
    'a black mask of half the size',
    {
      src: twoTone(BROWN, BROWN),
      mask: imageOf(160, 120, (x, y) => [...(hill(2 * x, 2 * y) ? BLACK : WHITE), 255]),
      format: 'black',
    },
  ],
])('the air of %s is not drawn and leaves no fringe, from near or far', async ([, props]) => {
  const { app, land } = await show(props)
  expect([land.isSolid([0, 3]), land.isSolid([0, -3])]).toEqual([false, true])
  for (const zoom of [9, 32, 200]) {
    app.look(0, -0.9, zoom)
    const { data, at } = app.shot()
    expect([at(0, -0.4)[3] < 128, at(0, -1.4)]).toEqual([true, SOIL])
    // The frame is premultiplied, so any share of soil is as blue as it is opaque.
    expect(data.findIndex((blue, i) => i % 4 === 2 && Math.abs(blue - (SOIL[2] * data[i + 1]) / 255) > 4)).toBe(-1)
  }
})

test.for([
  ['a magenta sky', () => ({ src: twoTone(BROWN, MAGENTA) }), /colorKey/],
  ['a grey mask', () => ({ src: twoTone(BROWN, BROWN), mask: twoTone(WHITE, BLACK) }), /mask.*format="white"/],
  ['a black and white image', () => ({ src: twoTone(BLACK, WHITE) }), /src.*format="black"/],
  ['a key that is given', () => ({ src: twoTone(BROWN, MAGENTA), colorKey: '#ff00ff' })],
  ['a format that is given', () => ({ mask: twoTone(WHITE, BLACK), format: 'black' })],
  ['a solid block', () => ({ src: twoTone(BROWN, [90, 90, 90]), mask: twoTone(BLACK, [255, 0, 0]) })],
  ['grey stone', () => ({ src: twoTone([90, 90, 90], [120, 120, 120]) })],
])('a missing option is warned of once, and only then: %s', async ([, make, warning]) => {
  const warn = vi.spyOn(console, 'warn').mockClear()
  const props = make()
  const app = await mount(<DestructibleTerrain {...props} />, { physics: false })
  await app.render(<DestructibleTerrain {...props} islands="detach" />)
  const ours = warn.mock.calls.flat().filter((text) => String(text).startsWith('react-destructible-terrain'))
  expect(ours).toEqual(warning ? [expect.stringMatching(warning)] : [])
})
