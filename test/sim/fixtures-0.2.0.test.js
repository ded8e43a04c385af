// What 0.2.0 stored. These files never change.
import { readFileSync } from 'node:fs'
import { decodeEdit, Fluids, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { chunksOf } from '../support/chunks.js'
import { play } from '../support/play.js'

const file = (name) => readFileSync(new URL(`../fixtures/0.2.0/${name}`, import.meta.url))
const expected = JSON.parse(file('expected.json'))
const near = (value) => expect.closeTo(value, 3)

function expectFluids(fluids) {
  expect([fluids.amount('water'), fluids.amount('sand')]).toEqual(expected.amounts)
  expect(expected.samples.map(([x, y]) => fluids.at([x, y]))).toEqual(expected.samples.map(([, , , kind]) => kind))
}

test("a handle's save opens with its land, paints, moving debris and fluids", () => {
  const terrain = Terrain.load(file('level.save'))
  const { land } = play(terrain, { fluids: {} })
  land.restore(file('level.save'))
  expect(terrain.area).toBe(expected.area)
  expect(expected.samples.map(([x, y]) => terrain.materialAt([x, y]))).toEqual(
    expected.samples.map(([, , material]) => material),
  )
  expect(paintsOf(terrain)).toEqual(expected.paints)
  const pieces = land.debris.map(({ id, area, body }) => [
    id,
    area,
    body.translation().x,
    body.translation().y,
    body.linvel().y,
    body.angvel().z,
  ])
  expect(pieces).toEqual(expected.pieces.map((piece) => piece.map(near)))
  expectFluids(land.fluids.model)
})

test('a save of fluids opens', () => {
  const fluids = new Fluids(Terrain.load(file('level.save')))
  fluids.restore(file('fluids.save'))
  expectFluids(fluids)
})

test('edits of version 2 open, as bytes and as JSON, and only paint', () => {
  const decoded = JSON.parse(file('edits.base64.json')).map((text) => decodeEdit(Buffer.from(text, 'base64')))
  for (const edits of [decoded, JSON.parse(file('edits.json'))]) {
    const terrain = Terrain.load(file('level.save'))
    terrain.reset()
    for (const edit of edits) terrain.apply(edit)
    expect([terrain.area, paintsOf(terrain)]).toEqual([terrain.initialArea, ['#ff008880', 'bricks']])
  }
})

function paintsOf(terrain) {
  return [
    ...new Set(chunksOf(terrain.model.state.land).flatMap(({ paints }) => paints.map(({ label }) => label.name))),
  ].sort()
}
