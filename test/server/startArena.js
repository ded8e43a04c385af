import { buildArena } from '../../scripts/buildArena.js'
import { start } from '../support/freshApp.js'
import { freePort } from '../support/sockets.js'

let built

/** Runs the arena in a process of its own until the test ends. */
export async function startArena(variables) {
  const main = await (built ??= buildArena('node_modules/.cache/arena-test'))
  const { server, address } = start('.', [main], {
    HOST: undefined,
    REDIS_URL: undefined,
    PORT: await freePort(),
    ...variables,
  })
  return { process: server, url: await address }
}
