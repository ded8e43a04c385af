// The mining game as a visitor meets it: inside the full Storybook page.
import { expect, test } from 'vitest'
import { makeWorld } from '../../stories/mining/world.js'
import { openSite } from '../support/site.js'

const KEY = 'deep-mine-1'

const soon = (read) => expect.poll(read, { timeout: 240_000, interval: 200 })

/** With a quarter of the pixels, since there may be no GPU. */
async function openMine(options) {
  const { page, go, story } = await openSite({ ...options, deviceScaleFactor: 0.5 })
  await go('/story/deep-mine--deep-mine')
  const number = (text) => story.locator('.gauges').getByText(text).textContent().then(parseFloat)
  await story.getByText('0 m deep').waitFor()
  return {
    page,
    story,
    depth: () => number(/m deep/),
    coins: () => number(/coins/),
    press: (name) => story.getByRole('button', { name }).click(),
    saved: () => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY),
  }
}

test('a player digs, sells, goes 10,000 px down, reloads, and finds the tunnel', async () => {
  const { page, story, depth, coins, press, saved } = await openMine({ viewport: { width: 375, height: 440 } })
  async function drillTo(metres) {
    // A held key repeats.
    await soon(() => page.keyboard.down('ArrowDown').then(depth)).toBeGreaterThanOrEqual(metres)
  }
  await drillTo(6)
  await page.keyboard.up('ArrowDown')
  await story.getByText(/\d coal/).waitFor()
  await page.keyboard.press('h')
  await press(/Sell the ore/)
  await soon(coins).toBeGreaterThan(3)

  // An hour of mining, as a save that is put in place before the page reads it.
  await page.addInitScript((key) => {
    const game = JSON.parse(localStorage.getItem(key))
    if (sessionStorage.isRich || !game) return
    sessionStorage.isRich = true
    localStorage.setItem(key, JSON.stringify({ ...game, progress: { ...game.progress, coins: 1800 } }))
  }, KEY)
  await soon(async () => (await saved())?.progress.coins).toBeGreaterThan(3)
  await page.reload()
  for (const name of ['Drill', 'Shield']) for (const level of [2, 3, 4]) await press(new RegExp(`${name} ${level}`))
  await soon(coins).toBe(70)
  await press(/Winch down/)
  await drillTo(10_000 / 32)

  // It may float up a flooded shaft, so the reload follows at once.
  await page.reload()
  await soon(depth).toBeGreaterThan(9000 / 32)
  // The next save is of the land as it has come back.
  await page.evaluate((key) => localStorage.removeItem(key), KEY)
  await soon(saved).not.toBe(null)
  const { progress, land } = await saved()
  const [mine, untouched] = [makeWorld(1), makeWorld(1)]
  mine.restore(Buffer.from(land, 'base64'))
  const around = Array.from({ length: 1600 }, (_, i) => [progress.at.x - 320 + 16 * (i % 40), 9360 + 16 * (i / 40)])
  const dug = around.filter((point) => untouched.isSolid(point) && !mine.isSolid(point))
  expect(dug.length).toBeGreaterThan(10)

  await press(/Winch up/)
  await soon(depth).toBe(0)
})

test('on a phone all fits, and a held finger drills', async () => {
  const { page, story, depth } = await openMine({
    viewport: { width: 375, height: 600 },
    hasTouch: true,
    isMobile: true,
  })
  const boxes = await Promise.all((await story.locator('.panel, button').all()).map((part) => part.boundingBox()))
  expect(boxes.filter((box) => box && (box.x < 0 || box.x + box.width > 375 || box.y + box.height > 600))).toEqual([])
  const devtools = await page.context().newCDPSession(page)
  async function hold() {
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 187, y: 390 }] })
    await page.waitForTimeout(2000)
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }
  await soon(() => hold().then(depth)).toBeGreaterThan(1)
})
