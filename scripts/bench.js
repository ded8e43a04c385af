// Bundles the Node benchmarks, so that they time the code as users get it, and runs them and then the browser's.
import { execFileSync } from 'node:child_process'
import { build } from 'vite'

const outDir = 'node_modules/.cache/bench'
await build({
  logLevel: 'warn',
  ssr: { noExternal: ['clipper2-js'] },
  mode: 'bench',
  build: { ssr: 'test/bench/main.js', outDir },
})
const run = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' })
const only = process.argv.slice(2)
run('--expose-gc', `${outDir}/main.js`, ...only)
if (only.length === 0 || only.includes('browser')) {
  run('node_modules/vitest/vitest.mjs', 'run', '--mode', 'bench', '--project', 'browser', '--reporter', 'dot')
}
