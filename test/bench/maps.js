import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decodePng, generateMap } from 'react-destructible-terrain/core'

const folder = process.env.TERRAIN_MAPS

/** A real map from TERRAIN_MAPS, or else a generated one of the same size. */
export async function benchMap(name, width, height, style) {
  return folder ? decodePng(readFileSync(join(folder, name))) : generateMap({ seed: 1, width, height, style })
}

export const source = folder ? 'the real maps in TERRAIN_MAPS' : 'generated maps (set TERRAIN_MAPS for real ones)'

/** An image repeated side by side. */
export function tiled({ width, height, data }, across, down) {
  const result = new Uint8Array(data.length * across * down)
  for (let y = 0; y < height * down; y++) {
    const row = data.subarray(4 * width * (y % height), 4 * width * ((y % height) + 1))
    for (let x = 0; x < across; x++) result.set(row, 4 * width * (y * across + x))
  }
  return { width: width * across, height: height * down, data: result }
}
