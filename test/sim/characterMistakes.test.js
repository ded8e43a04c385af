import { expect, test } from 'vitest'
import { addCharacter, scene } from '../support/characters.js'
import { play } from '../support/play.js'
import { randomFrom } from '../support/scenes.js'

const refusal = (name) =>
  expect.objectContaining({ name: 'TerrainError', code: 'invalid-argument', message: expect.stringMatching(name) })
const isSound = ({ at, velocity }) => [at.x, at.y, velocity.x, velocity.y].every(Number.isFinite)

test.for(['speed', 'jumpSpeed', 'gravity', 'stepHeight'])('a %s that a float cannot hold is refused', (name) => {
  expect(() => addCharacter(play().game, [0, 1], { [name]: 1e41 })).toThrow(refusal(`^${name} must`))
})

test('so is such a place, or pushes that add up to such a speed, and nothing changes', () => {
  const { hero, step } = scene()
  const rest = hero.at
  expect(() => hero.teleport([1e39, 0])).toThrow(refusal(/^point\.x must/))
  expect(() => hero.teleport({ x: 0, y: -3e38 })).toThrow(refusal(/^point\.y must/))
  step()
  expect(hero.at).toEqual(rest)
  for (let i = 0; i < 2; i++) hero.push([0, 1e6])
  expect(() => hero.push([0, 1e6])).toThrow(refusal(/^velocity must/))
  expect(hero.velocity.y).toBe(2e6)
  hero.push([0, -1e6])
})

test.for([1, 2, 3, 4, 5, 6])('whatever is accepted leaves its body and the world sound: seed %d', (seed) => {
  const random = randomFrom(seed)
  const pick = (...values) => values[Math.floor(random(0, values.length))]
  const options = ['speed', 'jumpSpeed', 'gravity', 'stepHeight'].map((name) => [name, pick(0, 1e-30, 5, 1e6, 1e6)])
  const { game, hero, step, add } = scene(Object.fromEntries(options))
  const crate = add([9, 1])
  for (let i = 0; i < 200; i++) {
    hero.walk(pick(-1, 0, 1))
    hero.jump()
    if (random() < 0.3) hero.push([pick(-7e5, 0, 7e5), pick(-7e5, 0, 7e5)])
    if (random() < 0.1) hero.teleport([pick(0, 0, 1e12, -1e12), pick(1, 1, 1e12, -1e12)])
    if (i % 50 === 0) for (let k = 0; k < 5; k++) game.explode([0, 0], { knockback: 1e6, carve: false })
    step()
    expect(isSound(hero)).toBe(true)
  }
  expect(crate.translation().y).not.toBeNaN()
})

test.for([-1e43, -Infinity, NaN])("the world's own gravity of %d gives no NaN either", (y) => {
  const { game, step } = play(undefined, {}, y)
  const hero = addCharacter(game, [15, 1])
  step(20)
  expect(isSound(hero)).toBe(true)
})

test.for(['itself', 'its world'])('once %s is disposed, it leaves its body alone', (what) => {
  const { game, hero, world } = scene()
  const rest = hero.at
  ;(what === 'itself' ? hero : game).dispose()
  hero.teleport([3, 3])
  hero.push([5, 5])
  hero.walk(1)
  hero.jump()
  game.step()
  world.step()
  expect(hero.at).toEqual(rest)
})

test('a disposed world takes no character and no projectile', () => {
  const { game, add } = play()
  game.dispose()
  expect(() => addCharacter(game, [0, 1])).toThrow(refusal(/disposed/))
  expect(() => game.projectile(add([0, 3]), { radius: 0.1, onImpact() {} })).toThrow(refusal(/disposed/))
})
