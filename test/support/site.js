import { chromium } from 'playwright'
import { inject, onTestFinished } from 'vitest'
import { launchOptions } from '../../scripts/browser.js'

/** The full Storybook page. `story` is the frame in it. */
export async function openSite(options) {
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 1000, height: 680 }, ...options })
  page.setDefaultTimeout(60_000)
  const go = (path) => page.goto(`${inject('site')}?path=${path}`)
  return { page, go, story: page.frameLocator('#storybook-preview-iframe') }
}

export async function siteEntries(type) {
  const { entries } = await (await fetch(`${inject('site')}index.json`)).json()
  return Object.values(entries).filter((entry) => entry.type === type && entry.title !== 'Introduction')
}
