import { generateMap } from 'react-destructible-terrain/core'
import { commands } from 'vitest/browser'
import { mapBlob } from '../support/browserMaps.js'

export async function caveFile(context) {
  if (await commands.readMap('Cave.map.png')) return mapBlob(context, 'Cave.map.png')
  const { width, height, data } = generateMap({ seed: 1, width: 4096, height: 2048, style: 'caverns' })
  const canvas = new OffscreenCanvas(width, height)
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0)
  return canvas.convertToBlob()
}
