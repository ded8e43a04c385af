import { execSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Builds and packs the library once for all projects, whose tests get the file with `inject('tarball')`. */
export default function pack({ vitest }) {
  if (vitest.getProvidedContext().tarball) return
  const folder = mkdtempSync(join(tmpdir(), 'terrain-'))
  const env = { ...process.env, NODE_ENV: 'production' }
  execSync(`npm pack --loglevel warn --pack-destination "${folder}"`, { env })
  vitest.provide('tarball', join(folder, readdirSync(folder)[0]))
  return () => rmSync(folder, { recursive: true })
}
