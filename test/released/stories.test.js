// The stories of each release are programs that were written against it. They must still compile and run.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from 'playwright'
import { expect, inject, onTestFinished, test } from 'vitest'
import { launchOptions } from '../../scripts/browser.js'
import { freshApp, manifest, run, serve } from '../support/freshApp.js'

const RELEASES = { '0.1.0': '07ce68e', '0.2.0': '44cc908' }

const TOOLS =
  /^(@types\/(react|three)|@storybook\/|storybook$|@react-three\/(fiber|rapier)|(react|react-dom|three|typescript|vite|vitest)$)/
const tools = Object.entries(manifest.devDependencies).flatMap((entry) => (TOOLS.test(entry[0]) ? entry.join('@') : []))

/** Returns the address of a release's Storybook, built against today's package. */
async function siteOf(commit) {
  const folder = await freshApp({}, [inject('tarball'), ...tools])
  await run(
    '.',
    'git',
    'archive',
    '--output',
    join(folder, 'old.tar'),
    commit,
    'stories',
    '.storybook',
    'tsconfig.json',
    'README.md',
    'docs',
  )
  await run(folder, 'tar', '-xf', 'old.tar')
  const { compilerOptions } = JSON.parse(readFileSync(join(folder, 'tsconfig.json')))
  delete compilerOptions.paths
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['stories'] }))
  await run(folder, 'npx', 'tsc')
  await run(folder, 'npx', 'storybook', 'build', '--quiet', '--output-dir', 'dist')
  return serve(folder, ['node_modules/vite/bin/vite.js', 'preview', '--host', '127.0.0.1'])
}

test.for(Object.keys(RELEASES))('the stories of %s compile, draw and take a click with no error', async (version) => {
  const site = await siteOf(RELEASES[version])
  const { entries } = await (await fetch(`${site}/index.json`)).json()
  const stories = Object.values(entries).filter(({ type }) => type === 'story')
  expect(stories.length).toBeGreaterThan(20)

  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 480, height: 400 } })
  page.setDefaultTimeout(120_000)
  const errors = []
  page.on('pageerror', ({ message }) => errors.push(message))
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()))
  for (const { id } of stories) {
    await page.goto(`${site}/iframe.html?id=${id}`)
    await page.waitForFunction(() =>
      ['completed', 'finished'].includes(globalThis.__STORYBOOK_PREVIEW__?.currentRender?.phase),
    )
    await page.locator('canvas[data-engine]').first().waitFor()
    await page.mouse.click(240, 280)
    await page.evaluate(async () => {
      for (let frame = 0; frame < 10; frame++) await new Promise(globalThis.requestAnimationFrame)
    })
    expect.soft(errors.splice(0), id).toEqual([])
  }
})
