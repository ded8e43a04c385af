// What 0.3.0 stored. These files never change.
import { readFileSync } from 'node:fs'
import * as core from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { PARTS, world } from '../fixtures/0.3.0/world.js'
import { describeLand, describeLevel } from '../support/describeLevel.js'
import { play } from '../support/play.js'

const file = (name) => readFileSync(new URL(`../fixtures/0.3.0/${name}`, import.meta.url))
const expected = JSON.parse(file('expected.json'))

test('a save opens with its veins and wear', () => {
  const terrain = core.Terrain.load(file('terrain.save'))
  expect([terrain.area, describeLand(terrain)]).toEqual([expected.area, expected.land])
})

test('edits of version 3 open, as bytes and as JSON', () => {
  const decoded = JSON.parse(file('edits.base64.json')).map((text) => core.decodeEdit(Buffer.from(text, 'base64')))
  for (const edits of [decoded, JSON.parse(file('edits.json'))]) {
    const terrain = world(core, { width: 640, height: 320 })
    for (const edit of edits) terrain.apply(edit)
    expect(describeLand(terrain)).toEqual(expected.land)
  }
})

test("an endless handle's save opens with its far edits, lake, debris, fire, cracks and what was discovered", () => {
  const [terrain, causes, discovered] = [world(core), new Set(), []]
  const { land, step } = play(terrain, { ...PARTS, onDiscover: (square) => discovered.push(square) })
  land.restore(file('endless.save'))
  expect(describeLevel(land, terrain)).toEqual(expected.level)
  expect([0, 60].map((dx) => terrain.isSolid([dx - 3e6, 4000]))).toEqual([false, true])
  step()
  expect(discovered).toEqual([])
  terrain.subscribe(({ by }) => causes.add(by))
  step(400)
  expect([...causes]).toEqual(expect.arrayContaining(['collapse', 'fire']))
})

test('a save of fluids opens with its lake and its oil', () => {
  const terrain = world(core)
  terrain.restore(file('endless.save'))
  const { land } = play(terrain, PARTS)
  land.fluids.model.restore(file('fluids.save'))
  const { fluids, oil } = expected.level
  expect(describeLevel(land, terrain)).toMatchObject({ fluids, oil })
})
