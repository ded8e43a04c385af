import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** What tests in the browser can ask of Node. */
export const commands = {
  /** Calls a function of inNode.js, with the library's source and Node's own Rapier. */
  inNode: async ({ project }, name, ...args) =>
    (await project.vitest.import(join(project.config.root, 'test/support/inNode.js')))[name](...args),
  /** A file from TERRAIN_MAPS as base64, or null where that is not set. */
  readMap: (_, name) =>
    process.env.TERRAIN_MAPS ? readFileSync(join(process.env.TERRAIN_MAPS, name), 'base64') : null,
}
