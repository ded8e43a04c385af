// What a game may get wrong, and must survive.
import { box } from 'react-destructible-terrain/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { detaching, dropPillar, playDebris } from '../support/debris.js'
import { terrainError } from '../support/errors.js'
import { play } from '../support/play.js'

test.for([
  ['settled', ({ step }) => step(400)],
  ['destroyed', ({ land }) => land.withDebris.carve(box([0, 2], 3, 9))],
  ['restored', ({ land }) => land.reset()],
  ['removed', ({ land }) => land.debris[0].remove()],
  ['removed', ({ land }) => land.remove()],
  ['removed', ({ game }) => game.dispose()],
  ['removed', ({ world, land }) => world.removeRigidBody(land.debris[0].body)],
])('a piece that was %s hands out no dead body, and the world goes on (%$)', ([reason, end]) => {
  const scene = playDebris(detaching(), { debris: { settleAfter: 0.5 } })
  const { land, step, pieces, news, add } = scene
  dropPillar(land, 0)
  step()
  end(scene)
  land.save()
  step()
  expect(() => pieces[0].body).toThrow(terrainError('invalid-argument', new RegExp(`Piece 1 .*${reason}`)))
  const ball = add([5, 3])
  step(10)
  expect([news, ball.translation().y < 3]).toEqual([['+1', `-1 ${reason}`], true])
})

test('a terrain that was removed has no body', () => {
  const { land } = play()
  land.remove()
  expect(land.body).toBe(null)
})

test('a blast on a terrain that is not there warns once', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const { game, land } = play(undefined, { name: 'ground' })
  for (const terrain of ['ground', land, 'grund', 'grund', {}]) game.explode([0, 0], { terrain })
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringMatching(/no terrain named "grund".*The names are "ground"/),
    expect.stringMatching(/no terrain of that handle/),
  ])
})
