import { hostTerrain, joinTerrain } from 'react-destructible-terrain/core'
import { expect, onTestFinished, test } from 'vitest'
import { PhysicsWorld } from '../../src/sim/PhysicsWorld.js'
import { Simulation } from '../../src/sim/Simulation.js'
import { addTerrain } from '../../src/sim/world/addTerrain.js'
import { terrainError } from '../support/errors.js'
import { flatLand } from '../support/flatLand.js'
import { rapier } from '../support/rapier.js'
import { wire } from '../support/wire.js'

/** A toy part: it counts its level's steps and blasts. */
class Tally {
  name = 'tally'
  counts = Uint8Array.of(0, 0)
  #onNews

  constructor(level) {
    this.isOwner = level.model.role.name === 'owner'
    level.model.transitions.subscribe(({ change }) => change.kind === 'reset' && this.counts.fill(0))
    level.parts.add(this)
  }
  afterStep = () => this.#count(0)
  blast = () => this.#count(1)
  save = () => this.counts.slice()
  prepareRestore = (bytes) => () => this.counts.set(bytes ?? [0, 0])
  follow = (report) => this.counts.set(report)
  report(onNews) {
    this.#onNews = onNews
    return { news: this.save, whole: this.save }
  }
  #count(slot) {
    if (!this.isOwner) return
    this.counts[slot]++
    this.#onNews?.(false)
  }
}

function run(terrain = flatLand(), options = {}) {
  const world = new rapier.World({ x: 0, y: -9.81, z: 0 })
  onTestFinished(() => world.free())
  const [simulation, physics] = [new Simulation(), new PhysicsWorld(rapier, world)]
  function step(count) {
    for (let i = 0; i < count; i++) {
      simulation.beforeStep(physics)
      world.step()
      simulation.afterStep(physics)
    }
  }
  return { ...addTerrain(simulation, physics, terrain, options), step }
}

test('a part steps, hears blasts, and is in snapshots and saves', () => {
  const { level, handle, step } = run()
  const tally = new Tally(level)
  step(3)
  handle.explode([0, 0])
  const [snapshot, save] = [handle.snapshot(), handle.save()]
  step(4)
  expect([...tally.counts]).toEqual([7, 1])
  handle.restore(snapshot)
  expect([...tally.counts]).toEqual([3, 1])
  handle.reset()
  expect([...tally.counts]).toEqual([0, 0])

  const other = run()
  expect(() => other.handle.restore(save)).toThrow(terrainError('unsupported-version', /"tally"/))
  const second = new Tally(other.level)
  other.handle.restore(save)
  expect([...second.counts]).toEqual([3, 1])
})

test('a part reaches a follower that joins late, and stays up to date there', async () => {
  const server = run()
  const tally = new Tally(server.level)
  const host = hostTerrain(server.handle)
  onTestFinished(() => host.close())
  server.step(5)

  const [hostEnd, end] = wire()
  async function deliver() {
    for (let round = 0; round < 4; round++) {
      await null
      for (const each of [hostEnd, end]) each.deliver()
    }
  }
  host.connect(hostEnd)
  const client = joinTerrain(end)
  await deliver()
  const copy = new Tally(run(client.terrain).level)
  await deliver()
  expect([...copy.counts]).toEqual([5, 0])

  server.handle.explode([0, 0])
  server.step(2)
  await deliver()
  expect([[...copy.counts], [...tally.counts]]).toEqual([
    [7, 1],
    [7, 1],
  ])
})

test('a save keeps a part that the level has not claimed yet', () => {
  const wet = run(flatLand(), { fluids: {} })
  wet.handle.fluids.pour({ type: 'circle', center: { x: 0, y: 2 }, radius: 1 })
  wet.step(10)
  const dry = run()
  dry.handle.restore(wet.handle.save())
  expect(dry.handle.save()).toEqual(wet.handle.save())
})
