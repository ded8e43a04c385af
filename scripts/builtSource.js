import { readdirSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { build } from 'vite'

const SOURCE = resolve('src')
const BUILT = resolve('node_modules/.cache/built-source')

const builtPath = (file) => relative(SOURCE, file).replace(/\.tsx?$/, '')

/** Builds as for the package, with every module an entry, since tests import some that the package hides. */
function buildSource() {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => /(?<!\.d)\.tsx?$/.test(file))
  const entry = Object.fromEntries(files.map((file) => [builtPath(resolve(SOURCE, file)), resolve(SOURCE, file)]))
  const output = { entryFileNames: '[name].mjs' }
  return build({ logLevel: 'warn', build: { outDir: BUILT, lib: { entry }, rolldownOptions: { output } } })
}

let built

/**
 * A plugin for tests in Node, which makes them import a build of `src`. Vitest's own module runner turns each use of an
 * import into a getter's call, which slows the library down. While files are watched, the runner is left to it.
 */
export function builtSource() {
  let isWatching
  return {
    name: 'built-source',
    enforce: 'pre',
    configureVitest: ({ vitest }) => void (isWatching = vitest.config.watch),
    async resolveId(id, importer) {
      const file = isWatching ? undefined : (await this.resolve(id, importer))?.id
      if (!file?.startsWith(SOURCE)) return null
      await (built ??= buildSource())
      return resolve(BUILT, `${builtPath(file)}.mjs`)
    },
  }
}
