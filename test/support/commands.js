import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** What tests in the browser can ask of Node. */
export const commands = {
  /** A file from TERRAIN_MAPS as base64, or null where that is not set. */
  readMap: (_, name) =>
    process.env.TERRAIN_MAPS ? readFileSync(join(process.env.TERRAIN_MAPS, name), 'base64') : null,
}
