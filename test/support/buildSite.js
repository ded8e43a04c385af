import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { preview } from 'vite'
import { run } from './freshApp.js'

/** Builds Storybook as it is published, and serves it on loopback. */
export default async function buildSite({ provide }) {
  const outDir = mkdtempSync(join(tmpdir(), 'terrain-site-'))
  await run('.', 'npx', 'storybook', 'build', '--quiet', '--output-dir', outDir)
  const server = await preview({ configFile: false, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } })
  provide('site', server.resolvedUrls.local[0])
  return async () => {
    await server.close()
    rmSync(outDir, { recursive: true })
  }
}
