import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decodePng, Terrain } from 'react-destructible-terrain/core'
import { blastOn, randomFrom } from './scenes.js'

export const REAL_MAPS = [
  'Cave.map',
  'Cave.mask',
  'ClimbHome.mask',
  'Hammock.map',
  'Lonely_Island.map',
  'Lonely_Island.mask',
  'Octorama.map',
  'portal.map',
  'portal.mask',
  'warmux-country.map',
]

/** The folder that an environment variable names. Skips the test, and says why, where it is not set. */
export function folderOrSkip(context, variable) {
  if (!process.env[variable]) {
    console.warn(`Skipped "${context.task.name}": ${variable} is not set. See docs/development.md.`)
    context.skip()
  }
  return process.env[variable]
}

export function realMap(context, name) {
  return decodePng(readFileSync(join(folderOrSkip(context, 'TERRAIN_MAPS'), name)))
}

/** One of `REAL_MAPS` after 300 blasts, which are smaller where there is little land. */
export async function crateredMap(context, name) {
  const image = await realMap(context, `${name}.png`)
  const terrain = name.endsWith('.mask') ? Terrain.fromImage(null, { mask: image }) : Terrain.fromImage(image)
  const random = randomFrom(1)
  const size = Math.min(100, Math.sqrt(terrain.area / 300))
  for (let i = 0; i < 300; i++) terrain.carve({ ...blastOn(terrain, random), radius: size * random(0.2, 0.6) })
  return terrain
}
