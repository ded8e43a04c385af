import react from '@vitejs/plugin-react'
import { resolve } from 'node:path'
import { build } from 'vite'
import { alias } from './alias.js'

/** Builds the arena's server into a folder, and its page below that. Returns the file to run. */
export async function buildArena(folder) {
  const outDir = resolve(folder)
  const shared = { configFile: false, logLevel: 'error', resolve: { alias } }
  await build({
    ...shared,
    ssr: { noExternal: ['clipper2-js'] },
    build: { ssr: 'examples/arena/server/main.ts', outDir, target: 'node20' },
  })
  await build({
    ...shared,
    root: 'examples/arena/client',
    plugins: [react()],
    build: { outDir: `${outDir}/page`, emptyOutDir: true },
  })
  return `${outDir}/main.js`
}
