import { Terrain } from 'react-destructible-terrain/core'
import { imageOf, rectangle } from './scenes.js'

export const STRATA = ['soil', 'clay', 'chalk', 'slate', 'coal', 'gold', 'jade', 'ice']

/** A texture with no flat part, whose sides differ for each `n` and are mostly no power of two. */
export const textureOf = (n) =>
  imageOf(23 + 9 * n, 64 - 5 * n, (x, y) => [
    (x * (n + 3) * 7) % 256,
    (y * 11 + n * 30) % 256,
    (n * 35 + x * y) % 256,
    255,
  ])

/** Slanted stripes of all the strata, under a flat surface at `top`. */
export function stripes(width, height, top = 40, options = {}) {
  const materials = Object.fromEntries(STRATA.map((name) => [name, {}]))
  const terrain = Terrain.fromPolygons([rectangle(0, top, width, height)], { width, height, materials, ...options })
  STRATA.forEach((material, n) => {
    const x = ((n + 0.5) * width) / STRATA.length
    const shape = { type: 'box', center: { x, y: height / 2 }, width: width / 11, height: 2 * height, angle: 0.3 }
    if (n > 0) terrain.fill(shape, { material, over: 'land' })
  })
  return terrain.clone()
}
