// Bundles the Node benchmarks, so that they time the code as users get it, and runs them and then the browser's.
import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { build } from 'vite'

/** The commit of 0.1.0, which the scene `baseline` measures against. */
const BASELINE = '07ce68e'

const outDir = 'node_modules/.cache/bench'
const only = process.argv.slice(2)
const wants = (scene) => only.length === 0 || only.includes(scene)
const run = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' })
const bundle = (ssr, outDir) =>
  build({ logLevel: 'warn', ssr: { noExternal: ['clipper2-js'] }, mode: 'bench', build: { ssr, outDir } })

await bundle('test/bench/main.js', outDir)
if (wants('baseline')) {
  const source = `${outDir}/baseline-source`
  mkdirSync(source)
  execFileSync('git', ['archive', '--output', `${source}.tar`, BASELINE, 'src/core'])
  execFileSync('tar', ['-xf', `${source}.tar`, '-C', source])
  await bundle(`${source}/src/core/index.ts`, `${outDir}/baseline`)
}
run('--expose-gc', `${outDir}/main.js`, ...only)
if (wants('browser'))
  run('node_modules/vitest/vitest.mjs', 'run', '--mode', 'bench', '--project', 'browser', '--reporter', 'dot')
