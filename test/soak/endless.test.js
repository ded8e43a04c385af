import { box, circle } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { addCharacter } from '../support/characters.js'
import { play } from '../support/play.js'
import { randomFrom } from '../support/scenes.js'
import { mine } from '../support/worlds.js'

const edits = import.meta.env.MODE === 'soak' ? 40_000 : 2400
const CAMPS = edits / 200

test(
  `${edits} mixed edits at camps all over an endless map lose no body, and leave nothing behind but the edits`,
  { timeout: 7_200_000 },
  async () => {
    const random = randomFrom(Number(process.env.SOAK_SEED ?? 7))
    const make = () =>
      mine({
        islands: 'detach',
        lakes: { water: (x, y) => y - 520 },
        materials: { steel: { hardness: 2 }, coal: {}, gold: {}, sand: {} },
      })
    const seen = { fell: 0, squares: 0 }
    const { game, world, land, add, step } = play(make(), {
      fluids: {},
      debris: { settleAfter: 0.2 },
      onDebris: () => seen.fell++,
      onDiscover: () => seen.squares++,
    })
    const toys = Array.from({ length: 30 }, (_, i) => add([i, 20], { ball: i % 2 === 0, ccd: true }))
    const characters = Array.from({ length: 4 }, (_, i) => addCharacter(game, [3 * i, 25], { radius: 0.35 }))
    const bodies = [...toys, ...characters.map(({ body }) => body)]
    const near = () => [random(-12, 12), random(-9, 2)]

    const readings = []
    for (let camp = 1; camp <= CAMPS; camp++) {
      const x = random(-1, 1) * 2 ** 22
      land.recenter(land.toWorld(land.terrain.raycast([x, 0], [0, 1]).point))
      toys.forEach((body, i) => {
        body.setTranslation({ x: 0.7 * i - 10, y: 20, z: 0 }, true)
        body.setLinvel({ x: random(-10, 10), y: -20, z: 0 }, true)
      })
      characters.forEach((character, i) => character.teleport([3 * i, 22]))
      step(60)
      land.fluids.pour(box([random(-8, 8), 6], 1.5, 1.5), camp % 2 ? 'water' : 'sand')
      let saved
      for (let burst = 0; burst < 20; burst++) {
        for (let i = 0; i < 10; i++) {
          if (burst % 3 === 0) land.explode(near(), { radius: random(0.4, 1.5), knockback: 5 })
          else if (random() < 0.5) land.carve(box(near(), random(0.3, 5), random(0.3, 1), random(0, 3)), { power: 3 })
          else land.fill(circle(near(), random(0.2, 1)), { material: i % 2 ? 'soil' : 'ice' })
        }
        if (burst === 5) saved = camp % 2 ? land.save() : land.snapshot()
        if (burst === 9) land.restore(saved)
        for (const character of characters) character[random() < 0.7 ? 'walk' : 'jump'](random(-1, 1))
        step(burst === 19 ? 120 : 3)
        land.flush()
        const lost = bodies.filter((body) => land.isSolid(body.translation()))
        expect(
          lost.map((body) => body.translation()),
          `burst ${burst} of camp ${camp}`,
        ).toEqual([])
      }
      for (const piece of land.debris) piece.remove()
      if (camp % 4 > 0) continue

      const copy = make()
      copy.restore(land.save())
      expect(copy.checksum()).toBe(land.terrain.checksum())
      land.reset()
      step()
      await new Promise(setImmediate)
      globalThis.gc()
      readings.push({ js: process.memoryUsage().heapUsed / 1e6, colliders: world.colliders.len() })
    }

    const [middle, last] = [readings[Math.floor(readings.length / 2)], readings.at(-1)]
    console.log(`${JSON.stringify(seen)}. Halfway: ${JSON.stringify(middle)}. At the end: ${JSON.stringify(last)}.`)
    expect([seen.fell > edits / 200, seen.squares > 4 * CAMPS]).toEqual([true, true])
    expect(last.js / middle.js).toBeLessThan(1.15)
    expect(last.colliders).toBeLessThan(400)
  },
)
