import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright'

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']
const APPS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
]

export function onPath(commands) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync)
}

/** CHROMIUM_PATH, else an installed Chrome or Chromium, else Playwright's own. */
export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, but there is no such file.`)
  return chosen || (onPath(COMMANDS) ?? [...APPS, chromium.executablePath()].find(existsSync))
}

export function ensureChromium() {
  if (findChromium()) return
  const run = (command, ...args) => execFileSync(command, args, { stdio: 'inherit' })
  try {
    if (process.getuid?.() === 0 && onPath(['apt-get'])) {
      run('apt-get', 'update')
      run('apt-get', 'install', '-y', 'chromium')
    } else run(process.execPath, 'node_modules/playwright/cli.js', 'install', 'chromium', '--no-shell')
  } catch {
    // Reported below.
  }
  if (findChromium()) return
  console.error('The tests need Chrome or Chromium, and installing one failed. Install it, or set CHROMIUM_PATH.')
  process.exit(1)
}

/** Software WebGL2, and no traffic of the browser's own. `webgpu` adds software WebGPU, which slows all drawing. */
export function launchOptions({ webgpu = false } = {}) {
  const args = ['--enable-unsafe-swiftshader', '--disable-quic', '--disable-background-networking']
  // With the first alone, render targets work and the canvas stays blank.
  if (webgpu) args.push('--enable-unsafe-webgpu', '--enable-features=Vulkan', '--use-vulkan=swiftshader')
  if (webgpu) args.push('--use-webgpu-adapter=swiftshader', '--use-angle=swiftshader')
  // Lets two peers in one page find each other with no network.
  args.push('--allow-loopback-in-peer-connection', '--disable-features=WebRtcHideLocalIpsWithMdns')
  return { executablePath: findChromium(), args }
}
