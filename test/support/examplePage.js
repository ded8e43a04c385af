import { chromium } from 'playwright'
import { PNG } from 'pngjs'
import { expect, onTestFinished } from 'vitest'
import { launchOptions } from '../../scripts/browser.js'
import { silhouette } from './scenes.js'

// The README example shows 30 px to a world unit, and its terrain is 32 units wide.
const ZOOM = 30

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 50 })

/** Land whose surface is at y = 0. */
export const FLAT_MAP = PNG.sync.write(silhouette(1024, 512, (x, y) => y >= 256))

/** Opens an app that shows the README example, and looks at it only as a player does. */
export async function examplePage(address, { width, height } = { width: 480, height: 320 }) {
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width, height } })
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.location().url.endsWith('favicon.ico')) errors.push(message.text())
  })
  const onScreen = ({ x, y }) => [Math.round(width / 2 + x * ZOOM), Math.round(height / 2 - y * ZOOM)]
  return {
    errors,
    async load(map) {
      await page.route('**/island.png', (route) => route.fulfill({ body: map }), { times: 1 })
      await page.goto(address)
    },
    click: (point) => page.mouse.click(...onScreen(point)),
    async isDrawn(point) {
      const [x, y] = onScreen(point)
      const shot = await page.screenshot({ omitBackground: true, clip: { x, y, width: 1, height: 1 } })
      return PNG.sync.read(shot).data[3] > 0
    },
  }
}

/** The ball lands on the flat map, a click digs a crater under it, and it comes to rest at the bottom. */
export async function expectBlastUnderBall({ load, click, isDrawn, errors }) {
  const twice = (point) => async () => (await isDrawn(point)) && (await isDrawn(point))
  await load(FLAT_MAP)
  await eventually(twice({ x: 0, y: 0.7 })).toBe(true)
  expect([await isDrawn({ x: 1, y: -1 }), await isDrawn({ x: 1, y: 1 })]).toEqual([true, false])
  await click({ x: 0, y: -1.5 })
  await eventually(() => isDrawn({ x: 1, y: -1 })).toBe(false)
  await eventually(twice({ x: 0, y: -2.8 })).toBe(true)
  expect([await isDrawn({ x: 3, y: -1 }), errors]).toEqual([true, []])
}
