import { loadLdtk, loadTiled } from 'react-destructible-terrain/levels'
import { expect, onTestFinished, test } from 'vitest'
import { ldtk, tag, tmx } from '../support/levelFiles.js'
import { writePng } from '../support/pngWriter.js'
import { silhouette } from '../support/scenes.js'

function urlOf(content) {
  const url = URL.createObjectURL(new Blob([content]))
  onTestFinished(() => URL.revokeObjectURL(url))
  return url
}

test('both loaders fetch their files and give the same level', async () => {
  const source = urlOf(await writePng(silhouette(16, 16, () => true)))
  // A zstd frame that holds the cells 0 and 1 as they are.
  const packed = btoa(String.fromCharCode(0x28, 0xb5, 0x2f, 0xfd, 0x20, 8, 0x41, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0))
  const map = tmx(
    { width: 2, height: 1 },
    tag('tileset', { firstgid: 1, tilewidth: 16, tileheight: 16 }, tag('image', { source })),
    tag('layer', { width: 2, height: 1 }, tag('data', { encoding: 'base64', compression: 'zstd' }, packed)),
  )
  const walls = { name: 'Walls', rows: [[0, 1]], autoLayerTiles: [{ px: [16, 0], src: [0, 0] }] }
  const project = ldtk([walls], { width: 32, height: 16, tileset: { relPath: source } })

  for (const { terrain, art } of [await loadTiled(urlOf(map)), await loadLdtk(urlOf(JSON.stringify(project)))]) {
    expect([terrain.area, terrain.isSolid([8, 8]), terrain.isSolid([24, 8])]).toEqual([256, false, true])
    expect([...art.data.subarray(60, 68)]).toEqual([0, 0, 0, 0, 150, 100, 50, 255])
  }
})
