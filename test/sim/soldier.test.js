import { expect, test } from 'vitest'
import { Soldier } from '../../stories/artillery/Soldier.js'
import { scene } from '../support/characters.js'

test.for([
  [0.05, false],
  [4, true],
])('an Artillery soldier that is tossed at %d tumbles only while it is in the air', ([speed, flies]) => {
  const soldier = new Soldier('Ada', 0, { x: 0, y: 1 })
  const { hero, step } = scene({ onLand: () => soldier.land() })
  soldier.wear(hero)
  hero.push([0.096, 0])
  soldier.toss(speed)
  const tumbles = Array.from({ length: 90 }, () => step() ?? soldier.follow(hero.at) ?? soldier.tumbling)
  expect([tumbles[0], tumbles.at(-1), hero.velocity.x]).toEqual([flies, false, 0])
})
