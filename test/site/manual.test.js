// Storybook as a manual: what it shows can be pasted, and no control breaks it.
import { PNG } from 'pngjs'
import { expect, inject, test } from 'vitest'
import { eventually } from '../support/examplePage.js'
import { freshApp, manifest, run, serve } from '../support/freshApp.js'
import { imageOf } from '../support/scenes.js'
import { openSite, siteEntries } from '../support/site.js'

const PACKAGES = [
  'react',
  'react-dom',
  'three',
  '@react-three/fiber',
  '@react-three/rapier',
  'vite',
  'typescript',
  '@types/react',
  '@types/three',
]

/** A sky and a bar have few colours, and land has thousands. */
const colorsIn = (png) => new Set(new Uint32Array(Uint8Array.from(PNG.sync.read(png).data).buffer)).size

/** Of each story on a docs page: its files, as a reader gets them by pressing the buttons. */
async function readSources(story) {
  const examples = []
  for (const source of await story.locator('details.files').all()) {
    await source.locator('summary').dispatchEvent('click')
    const files = {}
    for (const button of await source.locator('> button').all()) {
      await button.dispatchEvent('click')
      await eventually(() => button.getAttribute('aria-pressed')).toBe('true')
      await eventually(() => source.locator('pre > div').textContent()).not.toBe('')
      files[await button.textContent()] = await source.locator('pre > div').textContent()
    }
    examples.push(files)
  }
  return examples
}

test('each docs page has a props table, and the sources that it shows build in a fresh app, where the first ones run', async () => {
  const { page } = await openSite({ viewport: { width: 400, height: 300 } })
  // A story that draws would slow every step of this.
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0))
  const [files, firsts] = [{}, []]
  for (const { id } of await siteEntries('docs')) {
    await page.goto(`${inject('site')}iframe.html?viewMode=docs&id=${id}`)
    const table = page.locator('h2 + * table').last()
    expect(await table.innerText(), id).not.toMatch(/"['"\\]/)
    expect(await table.locator('tbody tr').count(), id).toBeGreaterThan(2)
    const examples = await readSources(page)
    const most = Math.max(...examples.map((example) => Object.keys(example).length))
    expect(most, id).toBeLessThanOrEqual(id.startsWith('first-steps') ? 1 : 3)
    firsts.push(`./${id}/0/${Object.keys(examples[0])[0]}`)
    examples.forEach((example, i) =>
      Object.entries(example).forEach(([name, code]) => (files[`${id}/${i}/${name}`] = code)),
    )
  }
  expect(firsts).toHaveLength(13)

  const compilerOptions = {
    strict: true,
    jsx: 'react-jsx',
    module: 'preserve',
    target: 'es2023',
    skipLibCheck: true,
    noEmit: true,
    types: ['vite/client'],
  }
  const folder = await freshApp(
    {
      ...files,
      'tsconfig.json': JSON.stringify({ compilerOptions }),
      'index.html': '<body style="margin:0"><script type="module" src="/main.jsx"></script></body>',
      'main.jsx': `import { createRoot } from 'react-dom/client'
        const [Example] = Object.values(await import.meta.glob('./*/**/*.tsx')[location.search.slice(1)]())
        createRoot(document.body).render(<Example />)`,
    },
    [inject('tarball'), ...PACKAGES.map((name) => `${name}@${manifest.devDependencies[name]}`)],
  )
  expect(await run(folder, 'npx', 'tsc')).toBe('')
  const vite = 'node_modules/vite/bin/vite.js'
  await run(folder, process.execPath, vite, 'build')
  const address = await serve(folder, [vite, 'preview', '--host', '127.0.0.1'])
  const app = (await openSite({ viewport: { width: 480, height: 320 } })).page
  const errors = []
  app.on('pageerror', (error) => errors.push(error.message))
  for (const first of firsts) {
    await app.goto(`${address}/?${first}`)
    await eventually(async () => colorsIn(await app.screenshot())).toBeGreaterThan(2500)
  }
  expect(errors).toEqual([])
})

test('every control has a description', async () => {
  const { page } = await openSite()
  await page.goto(`${inject('site')}iframe.html`)
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue)
  const stories = Object.values(
    await page.evaluate(async () => JSON.parse(JSON.stringify(await window.__STORYBOOK_PREVIEW__.extract()))),
  )
  const controls = stories.flatMap(({ id, args, argTypes }) =>
    Object.keys(args).map((name) => [`${id} ${name}`, argTypes[name].description]),
  )
  expect(controls.length).toBeGreaterThan(60)
  expect(controls.filter(([, description]) => !description)).toEqual([])
})

test('a control that is given a bad value keeps the last good one, and the Code panel has the source', async () => {
  const { page, go, story } = await openSite()
  await go('/story/first-steps--click-to-blast')
  const canvas = await story.locator('canvas').elementHandle()
  const color = page.locator('#control-outlineColor')
  await color.fill('oklch(60% 0.2 30)')
  await color.press('End')
  await color.press('Backspace')
  await color.press('Backspace')
  await page.getByRole('tab', { name: 'Code' }).click()
  await page.getByText('export function ClickToBlast').waitFor()
  expect(await canvas.evaluate((element) => element.isConnected)).toBe(true)

  await go('/story/hud--minimap')
  await story.getByText('100% left').waitFor()
  const setArgs = (updatedArgs) =>
    page.evaluate((update) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateStoryArgs', update), {
      storyId: 'hud--minimap',
      updatedArgs,
    })
  await setArgs({ resolution: -5 })
  await setArgs({ resolution: 80 })
  await story.locator('canvas[width="80"]').first().waitFor()
  await setArgs({ resolution: -6 })
  await story.getByText('100% left').waitFor()
  expect(await story.locator('body.sb-show-errordisplay').count()).toBe(0)
})

test('Your Own Image says what is wrong with a file, also the second time', async () => {
  const { go, story } = await openSite()
  await go('/story/first-steps--your-own-image')
  // The first level must be there, or its arrival would take the message away.
  await eventually(async () => colorsIn(await story.locator('canvas').screenshot())).toBeGreaterThan(2500)
  const png = (alpha) => PNG.sync.write(imageOf(64, 32, () => [90, 160, 240, alpha]))
  for (const [buffer, message] of [
    [Buffer.from('Hello'), /"level.png"/],
    [png(0), /has no land/],
    [png(255), /all land/],
    [Buffer.alloc(0), /"level.png"/],
  ]) {
    await story.getByLabel('Open an image').setInputFiles({ name: 'level.png', mimeType: 'image/png', buffer })
    await story.getByRole('alert').filter({ hasText: message }).waitFor()
  }
})

test('after a click on a slider, the keys are the story’s again', async () => {
  const { page, go, story } = await openSite()
  await go('/story/characters-and-bots--platformer')
  await story.locator('canvas').waitFor()
  await page.locator('#control-speed').click()
  await eventually(() => page.evaluate(() => document.activeElement.tagName)).toBe('IFRAME')
})
