// Tiled's own programs, which share nothing with our loader.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { PNG } from 'pngjs'

const IS_INSTALLED = !spawnSync('tmxrasterizer', ['--version'], {
  env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
}).error

/** Tiled, at work in a new folder that holds `files`. Skips the test, and says why, where it is not installed. */
export function tiledOrSkip(context, files = {}) {
  if (!IS_INSTALLED) {
    console.warn(`Skipped "${context.task.name}": Tiled is not installed. See docs/levels.md.`)
    context.skip()
  }
  const folder = mkdtempSync(join(tmpdir(), 'tiled-'))
  context.onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: folder, XDG_RUNTIME_DIR: folder }
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, env, stdio: 'pipe' })
  return {
    folder,
    draw(map, ...flags) {
      // tmxrasterizer 1.8 does not read templates.
      const hasTemplates = readFileSync(resolve(folder, map), 'utf8').includes(' template=')
      const whole = hasTemplates ? this.convert(map, 'tmx', 'detached.tmx', '--detach-templates') : map
      run('tmxrasterizer', ...flags, whole, 'drawn.png')
      return PNG.sync.read(readFileSync(join(folder, 'drawn.png')))
    },
    /** Returns the new file's path. */
    convert(map, format, name, ...flags) {
      run('tiled', ...flags, '--export-map', format, map, join(folder, name))
      return join(folder, name)
    },
  }
}

/** How many pixels differ by more than `tolerance`, in alpha or in a colour weighted by it. */
export function differingPixels(a, b, tolerance = 0) {
  if (a.width !== b.width || a.height !== b.height) return Infinity
  let count = 0
  for (let i = 0; i < a.data.length; i += 4) {
    const [alphaA, alphaB] = [a.data[i + 3], b.data[i + 3]]
    let most = Math.abs(alphaA - alphaB)
    for (let c = i; c < i + 3; c++) most = Math.max(most, Math.abs(a.data[c] * alphaA - b.data[c] * alphaB) / 255)
    if (most > tolerance) count++
  }
  return count
}
