import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decodePng } from 'react-destructible-terrain/core'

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
