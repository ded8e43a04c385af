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

/** The folder or the address that an environment variable names. Skips the test, and says why, where it is not set. */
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

/** The names of the levels that `REAL_MAPS` make up. */
export const REAL_LEVELS = [...new Set(REAL_MAPS.map((name) => name.split('.')[0]))]

/** One of those, with its mask if it has one, after 300 blasts. They are smaller where there is little land. */
export async function crateredMap(context, name) {
  const read = (kind) => (REAL_MAPS.includes(`${name}.${kind}`) ? realMap(context, `${name}.${kind}.png`) : null)
  const terrain = Terrain.fromImage(await read('map'), { mask: (await read('mask')) ?? undefined, format: 'hedgewars' })
  const random = randomFrom(1)
  const size = Math.min(100, Math.sqrt(terrain.area / 300))
  for (let i = 0; i < 300; i++) terrain.carve({ ...blastOn(terrain, random), radius: size * random(0.2, 0.6) })
  return terrain
}
