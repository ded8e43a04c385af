import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { decodePng, mapSpace, Terrain } from 'react-destructible-terrain/core'
import { expect, inject, test } from 'vitest'
import { examplesIn, readmeExample } from '../support/docExamples.js'
import { eventually, examplePage, expectBlastUnderBall, FLAT_MAP } from '../support/examplePage.js'
import { folderWith, freshApp, manifest, run, serve } from '../support/freshApp.js'
import { folderOrSkip } from '../support/outsideFiles.js'

const RAPIER = '@dimforge/rapier3d-compat'
const PEERS = ['react-dom', ...Object.keys(manifest.peerDependencies).filter((name) => name !== RAPIER)]
const pinned = (name) => `${name}@${manifest.devDependencies[name]}`
const oldest = (name) => `${name}@${/\d[\d.]+/.exec(manifest.peerDependencies[name.replace('-dom', '')])[0]}`

async function viteApp(peers, viewport) {
  const folder = await freshApp(
    {
      'index.html': '<body style="margin:0;height:100vh"><script type="module" src="/main.tsx"></script></body>',
      'App.tsx': readmeExample(),
      'main.tsx': `import { createRoot } from 'react-dom/client'
        import { App } from './App'
        createRoot(document.body).render(<App />)`,
    },
    [inject('tarball'), pinned('vite'), ...peers],
  )
  const vite = 'node_modules/vite/bin/vite.js'
  await run(folder, process.execPath, vite, 'build')
  return { folder, page: await examplePage(await serve(folder, [vite, 'preview', '--host', '127.0.0.1']), viewport) }
}

const inNode = (folder, code) => run(folder, process.execPath, '--input-type=module', '--eval', code)

test('the README example runs in a fresh Vite app, with no Angular, and both entry points import in Node', async () => {
  const { folder, page } = await viteApp(PEERS.map(pinned))
  await expectBlastUnderBall(page)
  expect(readFileSync(join(folder, 'package-lock.json'), 'utf8')).not.toMatch(/angular|clipper/)
  const code = `import * as all from 'react-destructible-terrain'
    import * as core from 'react-destructible-terrain/core'
    console.log(typeof all.DestructibleTerrain, typeof core.Terrain, all.Terrain === core.Terrain)`
  expect(await inNode(folder, code)).toBe('function function true\n')
})

test.for([manifest.devDependencies[RAPIER], 'latest'])(
  'the script of docs/physics.md runs with only Rapier %s beside us',
  async (version) => {
    const script = examplesIn('docs/physics.md').find((code) => code.includes('new TerrainWorld'))
    const folder = await freshApp({ 'drop.js': script, 'island.png': FLAT_MAP }, [
      inject('tarball'),
      `${RAPIER}@${version}`,
    ])
    const heights = (await run(folder, process.execPath, 'drop.js')).match(/-?\d+\.\d+/g).map(Number)
    expect(heights).toEqual([expect.closeTo(0.4, 1), expect.closeTo(-1.6, 1)])
    expect(readFileSync(join(folder, 'package-lock.json'), 'utf8')).not.toMatch(
      /node_modules\/(react|three|@react-three\/\w+)"/,
    )
  },
)

test('it blasts every real map there', async (context) => {
  const maps = folderOrSkip(context, 'TERRAIN_MAPS')
  const { page } = await viteApp(PEERS.map(pinned), { width: 960, height: 640 })
  const names = readdirSync(maps).filter((name) => /\.map\.png$|^ClimbHome/.test(name))
  expect(names).not.toEqual([])
  for (const name of names) {
    const file = readFileSync(join(maps, name))
    const terrain = Terrain.fromImage(await decodePng(file))
    const { toMap } = mapSpace({ width: terrain.width, height: terrain.height, worldWidth: 32 })
    const inView = Array.from({ length: 155 * 105 }, (_, i) => ({
      x: (i % 155) / 5 - 15.5,
      y: Math.floor(i / 155) / 5 - 10.5,
    }))
    const target = inView.find((point) => terrain.isSolid(toMap(point)) && !terrain.nearestSurface(toMap(point), 8))
    await page.load(file)
    await eventually(() => page.isDrawn(target)).toBe(true)
    await page.click(target)
    await eventually(() => page.isDrawn(target)).toBe(false)
    expect(page.errors, name).toEqual([])
  }
})

test('it runs on the oldest peers that the ranges admit', async () => {
  const { page } = await viteApp(PEERS.map(oldest))
  await expectBlastUnderBall(page)
})

test('the pages of docs/nextjs.md run in a fresh Next.js app', async () => {
  const [game, home, route] = examplesIn('docs/nextjs.md')
  const folder = await freshApp(
    {
      'app/Game.tsx': game,
      'app/page.tsx': home,
      'app/level/route.ts': route,
      'app/layout.js': 'export default ({ children }) => <html><body style={{ margin: 0 }}>{children}</body></html>',
    },
    [
      inject('tarball'),
      'next@16.5.3',
      ...[...PEERS, 'typescript', '@types/node', '@types/react', '@types/three'].map(pinned),
    ],
  )
  const next = 'node_modules/next/dist/bin/next'
  await run(folder, process.execPath, next, 'build')
  const address = await serve(folder, [next, 'start', '--hostname', '127.0.0.1', '--port', '0'])
  await expectBlastUnderBall(await examplePage(address))
  const saved = await fetch(`${address}/level`)
  expect(Terrain.load(await saved.arrayBuffer()).area).toBeGreaterThan(0)
})

test('an install from a git URL builds the library', async () => {
  const repository = folderWith({})
  const skipped = ['.git', 'node_modules', 'dist', 'storybook-static']
  cpSync('.', repository, { recursive: true, filter: (path) => !skipped.includes(path) })
  const git = (...args) => run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args)
  await git('init')
  await git('add', '.')
  await git('commit', '--no-gpg-sign', '--message', 'A copy')

  const folder = await freshApp({}, [`git+${pathToFileURL(repository)}`])
  expect(existsSync(join(folder, 'node_modules/react-destructible-terrain/dist/index.d.ts'))).toBe(true)
  const code = `import { box, Terrain } from 'react-destructible-terrain/core'
    const terrain = Terrain.fromPolygons([[[0, 0], [9, 0], [9, 9], [0, 9]]], { width: 9, height: 9 })
    console.log(terrain.carve(box([4, 4], 2, 3)).area)`
  expect(await inNode(folder, code)).toBe('6\n')
})
