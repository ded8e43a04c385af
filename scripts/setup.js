// Installs what a fresh clone lacks. It runs before any package is there, so it imports only Node's own modules.
import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const read = (path) => JSON.parse(readFileSync(path, 'utf8'))
const { dependencies, devDependencies } = read('package.json')
const missing = Object.entries({ ...dependencies, ...devDependencies }).some(([name, version]) => {
  const manifest = `node_modules/${name}/package.json`
  return !existsSync(manifest) || (/^\d/.test(version) && read(manifest).version !== version)
})
if (missing) execSync('npm ci --include=dev', { stdio: 'inherit' })

if (process.argv.includes('--browser')) (await import('./browser.js')).ensureChromium()
