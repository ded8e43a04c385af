import { expect, test, vi } from 'vitest'
import { randomFrom } from '../support/scenes.js'

const instantiate = vi.spyOn(WebAssembly, 'instantiate')
const { play } = await import('../support/play.js')
const { addCast, arena, edit, OPTIONS, pourFluids } = await import('../support/soakScene.js')
const loaded = await Promise.all(instantiate.mock.results.map(({ value }) => value))
const { instance } = loaded.find(({ instance }) => instance?.exports.rawphysicspipeline_new)

// Memory is compared with that at halfway. Rapier's heap never shrinks, so it follows the busiest round so far, and
// takes some 7,000 edits to level off.
const edits = import.meta.env.MODE === 'soak' ? 100_000 : 14_000
const ROUNDS = edits / 1000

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
    const { game, world, step, land: first } = play(terrain, options)
    let land = first
    const { toys, walkers, characters } = addCast(game)
    const isLost = (at) => !(Math.abs(at.x) < 16 && Math.abs(at.y) < 8) || land.isSolid(at)

    const readings = []
    for (let round = 1; round <= ROUNDS; round++) {
      pourFluids(land, random)
      const water = land.fluids.amount('water')
      let snapshot
      for (let burst = 0; burst < 100; burst++) {
        for (let i = 0; i < 10; i++) edit(land, terrain, random, burst % 3 === 0, i)
        if (burst % 20 === 5) snapshot = burst === 45 ? land.save() : land.snapshot()
        if (burst % 20 === 9) land.restore(snapshot)
        for (const character of characters) character[pick('walk', 'walk', 'jump')](random(-1, 1))
        step(burst % 50 === 49 ? 119 : 1)
        let grewInLastStep = false
        const stop = terrain.subscribe(({ kind }) => (grewInLastStep ||= kind === 'fill'))
        step()
        stop()
        // What settled in the last step is in the model at once, and bodies learn of it in the next batch.
        land.flush()
        // A character moves only in a step, so it needs one to leave such land.
        if (grewInLastStep && walkers.some((body) => land.isSolid(body.translation()))) step()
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
