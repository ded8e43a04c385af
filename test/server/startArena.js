import { resolve } from 'node:path'
import { run, start } from '../support/freshApp.js'
import { freePort } from '../support/sockets.js'
import { lineTo } from './line.js'

const FOLDER = 'node_modules/.cache/arena-test'
let built

/** In a process of its own, because under Vitest's variables the page would get React's development build. */
const build = () =>
  run('.', process.execPath, '-e', `import('./scripts/buildArena.js').then((it) => it.buildArena('${FOLDER}'))`)

/** Runs the arena in a process of its own until the test ends. Players reach it over `line`, whose `url` this is. */
export async function startArena(variables) {
  await (built ??= build())
  const PORT = await freePort()
  const line = await lineTo(PORT)
  const { server, address } = start('.', [resolve(FOLDER, 'main.js')], {
    ...{ HOST: undefined, REDIS_URL: undefined, LATENCY: undefined },
    ...{ PORT, PUBLIC_ADDRESS: new URL(line.url).host, SEED: 1 },
    ...variables,
  })
  return { process: server, line, url: line.url, directUrl: await address }
}
