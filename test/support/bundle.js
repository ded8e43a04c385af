import { mkdirSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'

/** Bundles a program against the built library as an app would, leaving out the peers. */
export async function bundle(code) {
  const entry = resolve('node_modules/.cache/size/entry.tsx')
  mkdirSync(resolve(entry, '..'), { recursive: true })
  writeFileSync(entry, code)
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    mode: 'production',
    resolve: {
      alias: {
        'react-destructible-terrain/core': resolve('dist/core/index.js'),
        'react-destructible-terrain/webgpu': resolve('dist/webgpu/index.js'),
        'react-destructible-terrain': resolve('dist/index.js'),
      },
    },
    build: {
      write: false,
      rolldownOptions: {
        input: entry,
        preserveEntrySignatures: 'strict',
        external: [/^react($|\/)/, /^three($|\/)/, /^@react-three\//],
      },
    },
  })
  return { code: output[0].code, kB: gzipSync(output[0].code).length / 1000, modules: output[0].moduleIds.join('\n') }
}
