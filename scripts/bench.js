// Bundles the Node benchmarks, so that they time the code as users get it, and runs them and then the browser's.
import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { build } from 'vite'

/** The release that the scenes `baseline` and `cold` measure against. */
const RELEASE = { version: '0.2.0', commit: '44cc908' }

const outDir = 'node_modules/.cache/bench'
const only = process.argv.slice(2)
const wants = (scene) => only.length === 0 || only.includes(scene)
const run = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' })
const bundle = (ssr, outDir) =>
  build({ logLevel: 'warn', ssr: { noExternal: ['clipper2-js'] }, mode: 'bench', build: { ssr, outDir } })

await bundle('test/bench/main.js', outDir)
if (wants('baseline') || wants('cold')) {
  const { version, commit } = RELEASE
  await bundle('src/core/index.ts', `${outDir}/now`)
  const source = `${outDir}/${version}-source`
  mkdirSync(source)
  execFileSync('git', ['archive', '--output', `${source}.tar`, commit, 'src/core'])
  execFileSync('tar', ['-xf', `${source}.tar`, '-C', source])
  await bundle(`${source}/src/core/index.ts`, `${outDir}/${version}`)
}
run('--expose-gc', `${outDir}/main.js`, ...only)
if (wants('browser'))
  run('node_modules/vitest/vitest.mjs', 'run', '--mode', 'bench', '--project', 'browser', '--reporter', 'dot')
