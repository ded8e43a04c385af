import { execSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Builds and packs the library once for all package tests, which get the file with `inject('tarball')`. */
export default function pack(project) {
  const folder = mkdtempSync(join(tmpdir(), 'terrain-'))
  const env = { ...process.env, NODE_ENV: 'production' }
  execSync(`npm pack --loglevel warn --pack-destination "${folder}"`, { env })
  project.provide('tarball', join(folder, readdirSync(folder)[0]))
  return () => rmSync(folder, { recursive: true })
}
