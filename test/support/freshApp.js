import { execFile, spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify, stripVTControlCharacters } from 'node:util'
import { onTestFinished } from 'vitest'

export const manifest = JSON.parse(readFileSync('package.json', 'utf8'))

// A user has neither Vitest's variables nor the settings of our .npmrc, which `npm test` passes on.
const OURS = /^(NODE_ENV|VITEST.*|npm_config_(legacy_peer_deps|local_prefix|save_exact|allow_scripts))$/i
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  NEXT_TELEMETRY_DISABLED: '1',
}

/** Runs a command and returns what it printed. A failure carries that too. */
export async function run(cwd, command, ...args) {
  const shell = process.platform === 'win32' && /^np[mx]$/.test(command)
  const { stdout } = await promisify(execFile)(command, args, { cwd, env, shell, maxBuffer: 2 ** 26 }).catch(
    (error) => {
      throw new Error(`${error.message}\n${error.stdout}`)
    },
  )
  return stdout
}

/** A folder outside the checkout that holds these files until the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'terrain-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export async function freshApp(files, packages) {
  const folder = folderWith({ 'package.json': '{ "private": true, "type": "module" }', ...files })
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages)
  return folder
}

/** Starts a Node script until the test ends, and returns the loopback address that it prints. */
export const serve = (...args) => start(...args).address

/** The same, but it also gives the process. */
export function start(cwd, args, variables = {}) {
  const server = spawn(process.execPath, args, { cwd, env: { ...env, ...variables } })
  const exited = new Promise((resolve) => server.on('exit', resolve))
  onTestFinished(async () => {
    server.kill()
    await exited
  })
  let printed = ''
  const address = new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (data) => {
        const found = /\w+:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(stripVTControlCharacters((printed += data)))
        if (found) resolve(found[0])
      })
    }
    exited.then(() => reject(new Error(`The server stopped:\n${printed}`)))
  })
  return { server, address }
}
