// The game as a visitor meets it: inside the full Storybook page.
import { expect, test } from 'vitest'
import { eventually } from '../support/examplePage.js'
import { openSite } from '../support/site.js'

async function openGame(options) {
  const { page, go, story } = await openSite(options)
  await go('/story/artillery--artillery')
  await story.getByText('Your turn: Ash').waitFor()
  const fire = story.getByRole('button', { name: /^Fire/ })
  const charge = () => story.locator('.charge').evaluate(({ style }) => parseFloat(style.width))
  /** The turn is still the player's, a second of the game later. */
  async function expectUnfired() {
    const clock = () => story.locator('.clock').textContent().then(Number)
    await eventually(clock).toBeLessThan(await clock())
    expect([await fire.isEnabled(), await charge()]).toEqual([true, 0])
  }
  return { page, story, fire, charge, expectUnfired }
}

test('it has the page, hears keys at once, shares none with Storybook, and no click fires', async () => {
  const { page, story, fire, charge, expectUnfired } = await openGame({ viewport: { width: 800, height: 500 } })
  const frame = () => page.locator('#storybook-preview-iframe').boundingBox()
  await eventually(async () => (await frame()).height).toBeGreaterThan(450)
  const room = await frame()
  for (const key of ['1', 'a', 's', 'd', '3']) await page.keyboard.press(key)
  await story.getByRole('button', { name: 'Cluster', pressed: true }).waitFor()
  expect([await frame(), await page.evaluate(() => document.activeElement.tagName)]).toEqual([room, 'IFRAME'])

  for (const button of ['left', 'right']) await page.mouse.click(500, 300, { button })
  await story.locator('.teams').click({ delay: 700 })
  await story.getByRole('button', { name: /Choose a place/ }).click()
  expect(await story.locator('button:focus').count()).toBe(0)
  await page.keyboard.press('Space')
  await expectUnfired()

  await fire.focus()
  await page.keyboard.down('Enter')
  await eventually(async () => (await charge()) > 20 || fire.isDisabled()).toBe(true)
  await page.keyboard.up('Enter')
  await eventually(() => fire.isDisabled()).toBe(true)
})

test.for([
  [320, 568],
  [667, 375],
])('on a phone of %i×%i all fits, a tap or a swipe only aims, and a held touch fires', async ([width, height]) => {
  const { page, story, fire, charge, expectUnfired } = await openGame({
    viewport: { width, height },
    hasTouch: true,
    isMobile: true,
  })
  const boxes = await Promise.all(
    (await story.locator('.panel, .group button').all()).map((part) => part.boundingBox()),
  )
  expect(boxes.filter((box) => box.x < 0 || box.x + box.width > width)).toEqual([])
  expect(boxes.reduce((sum, box) => sum + box.width * box.height, 0) / (width * height)).toBeLessThan(0.33)
  expect(await fire.innerText()).toMatch(/Hold/)

  const devtools = await page.context().newCDPSession(page)
  const touch = (type, x) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y: height / 2 }] : [] })
  await Promise.all([touch('touchStart', 200), touch('touchEnd')])
  await Promise.all([
    touch('touchStart', 60),
    ...[100, 140, 180, 220].map((x) => touch('touchMove', x)),
    touch('touchEnd'),
  ])
  await expectUnfired()

  await touch('touchStart', 200)
  await eventually(async () => (await charge()) > 20 || fire.isDisabled()).toBe(true)
  await touch('touchEnd')
  await eventually(() => fire.isDisabled()).toBe(true)
})
