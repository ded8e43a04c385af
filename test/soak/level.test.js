import { box, generateMap, polygon, Terrain } from 'react-destructible-terrain/core'
import { expect, test, vi } from 'vitest'
import { BEHAVING, REACTING } from '../support/behaving.js'
import { anyShape, randomFrom, rectangle } from '../support/scenes.js'

const instantiate = vi.spyOn(WebAssembly, 'instantiate')
const { play } = await import('../support/play.js')
const loaded = await Promise.all(instantiate.mock.results.map(({ value }) => value))
const { instance } = loaded.find(({ instance }) => instance?.exports.rawphysicspipeline_new)

// Memory is compared with that at halfway, and Rapier's heap takes some 4,000 edits to warm up.
const edits = import.meta.env.MODE === 'soak' ? 100_000 : 8000
const ROUNDS = edits / 1000
const OPTIONS = { interior: true, fluids: { kinds: { acid: REACTING.acid } }, fire: {}, debris: { settleAfter: 0.2 } }

function arena() {
  const art = generateMap({ seed: 3, width: 1024, height: 512, style: 'hills' })
  const terrain = Terrain.fromImage(art, { islands: 'detach', materials: { ...BEHAVING, steel: { hardness: 2 } } })
  terrain.fill(polygon(rectangle(0, 0, 1024, 512), [rectangle(24, 24, 1000, 488)]), { material: 'rock', over: 'all' })
  return terrain.clone()
}

test(
  `${edits} mixed edits among bodies, characters, debris, fluids and fire leave nothing behind`,
  { timeout: 7_200_000 },
  async () => {
    const terrain = arena()
    const random = randomFrom(Number(process.env.SOAK_SEED ?? 7))
    const pick = (...choices) => choices[Math.floor(random(0, choices.length))]
    const seen = { fell: 0, settled: 0, grains: 0, fire: 0, acid: 0 }
    const options = {
      ...OPTIONS,
      onDebris: () => seen.fell++,
      onDebrisRemove: ({ reason }) => (seen.settled += reason === 'settled'),
      onChange: ({ by }) => ['grains', 'fire', 'acid'].includes(by) && seen[by]++,
    }
    const { game, world, add, step, land: first } = play(terrain, options)
    let land = first
    const toys = Array.from({ length: 50 }, (_, i) => add([-14 + 0.57 * i, 6.5], { ball: i % 2 === 0, ccd: true }))
    const walkers = Array.from({ length: 8 }, (_, i) =>
      add([-14 + 4 * i, 5.5], { ball: true, size: 0.7, type: 'kinematicPositionBased' }),
    )
    const characters = walkers.map((body) => game.character(body))
    const isLost = (at) => !(Math.abs(at.x) < 16 && Math.abs(at.y) < 8) || land.isSolid(at)

    function edit(isBlast, i) {
      if (isBlast)
        return land.explode([random(-16, 16), random(-8, 4)], {
          radius: random(0.4, 1.5),
          knockback: 5,
          cover: i === 0,
          ignite: i === 1,
        })
      const shape = anyShape(random, { width: 1024, height: 340 })
      for (const point of shape.outline ?? [shape.center ?? shape.from, shape.to ?? {}]) point.y += 170
      if (random() < 0.35) return terrain.carve(shape, { power: pick(1, 3) })
      terrain.fill(shape, { material: pick('soil', 'soil', 'ice', 'steel', 'wood'), paint: pick(undefined, '#c84') })
    }

    const readings = []
    for (let round = 1; round <= ROUNDS; round++) {
      land.fluids.pour(box([random(-12, 12), 4], 4, 2))
      land.fluids.pour(box([random(-12, 12), 4], 1.5, 1.5), 'sand')
      land.fluids.pour(box([random(-12, 12), 4], 1.5, 1.5), 'acid')
      const water = land.fluids.amount('water')
      let snapshot
      for (let burst = 0; burst < 100; burst++) {
        for (let i = 0; i < 10; i++) edit(burst % 3 === 0, i)
        if (burst % 20 === 5) snapshot = burst === 45 ? land.save() : land.snapshot()
        if (burst % 20 === 9) land.restore(snapshot)
        for (const character of characters) character[pick('walk', 'walk', 'jump')](random(-1, 1))
        step(burst % 50 === 49 ? 120 : 2)
        // What settled in the last step is in the model at once, and bodies learn of it in the next batch.
        land.flush()
        const lost = [...toys, ...walkers].flatMap((body, i) =>
          isLost(body.translation()) ? { i, ...body.translation() } : [],
        )
        expect(lost, `burst ${burst} of round ${round}`).toEqual([])
      }
      expect(land.fluids.amount('water'), `round ${round}`).toBe(water)

      if (round % 2 === 0) {
        for (const character of characters) character.walk(0)
        const awake = () => world.bodies.getAll().filter((body) => body.isDynamic() && !body.isSleeping())
        const isAtRest = () => land.fluids.model.asleep && !land.fire.burning && awake().length === 0
        // Sand can trickle for more than two minutes.
        for (let second = 0; second < 300 && !isAtRest(); second++) step(60)
        expect(
          [land.fluids.model.asleep && !land.fire.burning, awake().map((body) => body.translation())],
          `round ${round}`,
        ).toEqual([true, []])
      }

      land.reset()
      step()
      land.remove()
      land = game.add(terrain, options)
      // The test runner's own messages get their turn.
      await new Promise(setImmediate)
      globalThis.gc()
      const { heapUsed } = process.memoryUsage()
      readings.push({
        js: heapUsed / 1e6,
        wasm: instance.exports.memory.buffer.byteLength / 1e6,
        colliders: world.colliders.len(),
        bodies: world.bodies.len(),
      })
    }

    const [middle, last] = [readings[ROUNDS / 2 - 1], readings.at(-1)]
    console.log(`${JSON.stringify(seen)}. Halfway: ${JSON.stringify(middle)}. At the end: ${JSON.stringify(last)}.`)
    expect([seen.fell > edits / 200, Math.min(...Object.values(seen)) > 0]).toEqual([true, true])
    expect(last).toMatchObject({ colliders: middle.colliders, bodies: middle.bodies })
    expect(last.js / middle.js).toBeLessThan(1.1)
    expect(last.wasm / middle.wasm).toBeLessThan(1.25)
  },
)
