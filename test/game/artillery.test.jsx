import { StrictMode } from 'react'
import { expect, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { Artillery } from '../../stories/artillery/Artillery.js'
import { LEAST_CHARGE } from '../../stories/artillery/rules.js'
import { domRoot } from '../support/mount.jsx'

const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 10 })

async function play(props) {
  const { root, element } = domRoot(420, 320)
  const game = { element }
  root.render(
    <StrictMode>
      <Artillery seed={11} theme="meadow" onMatch={(match) => (game.match = match)} {...props} />
    </StrictMode>,
  )
  await eventually(() => game.match?.phase).toBe('aiming')
  return game
}

const health = ({ soldiers }) => soldiers.reduce((sum, soldier) => sum + soldier.health, 0)

test(
  'a player walks, jumps and fires each weapon with real keys and a real pointer',
  { timeout: 300_000 },
  async () => {
    const { match } = await play({ players: 'two players', speed: 2 })
    const { terrain } = match.land
    const hold = async (key, until) => {
      await userEvent.keyboard(`{${key}>}`)
      await eventually(until).toBe(true)
      await userEvent.keyboard(`{/${key}}`)
    }
    const first = match.active
    await eventually(() => first.grounded).toBe(true)
    const start = first.position
    await hold('ArrowRight', () => first.position.x > start.x + 0.3)
    await eventually(() => first.grounded).toBe(true)
    await hold('j', () => first.position.y > start.y + 0.8 || !first.grounded)
    await eventually(() => first.grounded).toBe(true)

    for (const [i, weapon] of ['Bazooka', 'Grenade', 'Cluster', 'Drill', 'Girder'].entries()) {
      const [{ turn, active }, area, healthBefore] = [match, terrain.area, health(match)]
      if (i % 2) await userEvent.keyboard(`${i + 1}`)
      else await userEvent.click(page.getByRole('button', { name: weapon }))
      expect(match.weapon).toBe(weapon.toLowerCase())

      // Straight down, so that every shot meets land.
      if (weapon !== 'Girder') await hold('ArrowDown', () => active.elevation < -1.5)
      else await hold('ArrowUp', () => active.elevation > 1)
      const fire = page.getByRole('button', { name: /^Fire/ })
      if (weapon === 'Girder') await userEvent.click(fire)
      else {
        fire.element().focus()
        await hold(i % 2 ? ' ' : 'Enter', () => match.charge > LEAST_CHARGE || match.phase !== 'aiming')
      }
      await eventually(() => match.turn).toBe(turn + 1)
      expect(Math.sign(terrain.area - area), weapon).toBe(weapon === 'Girder' ? 1 : -1)
      if (weapon === 'Bazooka') expect(health(match)).toBeLessThan(healthBefore - 20)
    }
  },
)

test(
  'two computers play to a winner, with nobody stuck in or fallen through land, and then a rematch',
  { timeout: 600_000 },
  async () => {
    const game = await play({ players: 'two computers', speed: 8 })
    const { match } = game
    const faults = []
    const { tick } = match
    match.tick = (seconds) => {
      tick.call(match, seconds)
      // A soldier falling through would pass through being inside.
      for (const { name, position } of match.soldiers) {
        if (match.land.isSolid(position) || match.land.nearestSurface(position, 0.35))
          faults.push(`${name} on turn ${match.turn}`)
      }
    }
    await expect.poll(() => match.phase, { timeout: 580_000 }).toBe('over')
    expect([...new Set(faults)]).toEqual([])
    await expect.element(page.getByText(`The ${match.winner.name} win!`)).toBeVisible()
    await expect.element(page.getByRole('button', { name: 'Rematch' })).toHaveFocus()
    await userEvent.keyboard('{Enter}')
    await eventually(() => game.match !== match && health(game.match)).toBe(600)
  },
)

test('soldiers that nobody touches stay exactly where they stand, turn after turn', { timeout: 300_000 }, async () => {
  const { match } = await play({ players: 'two players', seed: 3, speed: 8 })
  match.pace = (speed) => speed
  await eventually(() => match.soldiers.every(({ grounded }) => grounded) && match.secondsLeft < 38).toBe(true)
  const places = () => match.soldiers.map(({ position: { x, y } }) => [x, y])
  const first = places()
  await expect.poll(() => match.turn, { timeout: 280_000 }).toBeGreaterThan(8)
  expect([first.length, places()]).toEqual([6, first])
})

test('each team plays in rotation, also after a death', async () => {
  const { match } = await play({ players: 'two players', speed: 8 })
  const order = []
  for (let turn = 1; turn <= 9; turn++) {
    await eventually(() => match.turn).toBe(turn)
    if (match.active.team === 0) order.push(match.active.name)
    if (turn === 4) match.soldiers = match.soldiers.filter(({ name }) => name !== 'Ash')
    match.secondsLeft = 0
  }
  expect(order).toEqual(['Ash', 'Cinder', 'Flint', 'Cinder', 'Flint'])
})

test("a girder off the map costs no turn, and a person's clock is never hurried", async () => {
  const { match } = await play({ players: 'you against the computer', speed: 8 })
  await expect.element(page.getByText('Your turn: Ash')).toBeVisible()
  expect(match.pace(8)).toBe(1)
  match.choose('girder')
  Object.assign(match.active, { position: { x: 0, y: 10 }, elevation: 1.5 })
  match.press('fire')
  match.release('fire')
  expect([match.phase, match.turn]).toEqual(['aiming', 1])
  await expect.element(page.getByText(/no room for a girder/)).toBeVisible()
})
