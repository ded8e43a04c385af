import { circle, hostTerrain, joinTerrain, Terrain } from 'react-destructible-terrain/core'
import { built, inWorld, REACTING } from '../support/behaving.js'
import { block } from '../support/fluidScenes.js'
import { blastOn, randomFrom } from '../support/scenes.js'
import { wire } from '../support/wire.js'
import { blastTimer, inGame } from './inGame.js'
import { tiled } from './maps.js'
import { median, quantile, report, time } from './measure.js'

const mean = (values) => values.reduce((a, b) => a + b) / values.length

function hits() {
  const wall = () => built([['stone', 0, 0, 640, 320]], { materials: { stone: { health: 50_000 } } })
  const random = randomFrom(1)
  const hit = (terrain) => {
    const shape = circle([random(280, 360), random(120, 200)], 16)
    return time(() => terrain.carve(shape, { damage: random(0.5, 2) }))
  }
  const [fresh, worn] = [wall(), wall()]
  for (let i = 0; i < 10_000; i++) hit(worn)
  const samples = Array.from({ length: 1000 }, () => (fresh.reset(), [hit(fresh), hit(worn)]))
  const [first, last] = [0, 1].map((side) => median(samples.map((pair) => pair[side])))
  report('The first hit on a wall with health', first, 'ms')
  report('  the 10,000th against it', last / first, '×', { atMost: 2 })
}

const alight = (length) => {
  const scene = inGame(built([['wood', 0, 100, length, 500]], { width: length, height: 512 }), { fire: {} })
  scene.land.fire.ignite(inWorld(scene.land, block(0, 98, length, 102)))
  return scene
}

function basin(length, pour) {
  const terrain = built([['soil', 0, 100, length + 100, 512], [null, 50, 0, length + 50, 300]], { width: length + 100, height: 512 }) // prettier-ignore
  const scene = inGame(terrain, { fluids: { kinds: REACTING }, fire: {} })
  pour((kind, top, bottom) => scene.land.fluids.pour(inWorld(scene.land, block(50, top, length + 50, bottom)), kind))
  return scene
}

/** Each is timed from its first tick, with a blast after every tick. The mean counts, because the land changes only in some. */
function fronts(blast) {
  const scenes = {
    'A tick of 2,000 px of burning front': [(times) => alight(2000 * times), 120, 240],
    'A tick of 300 px of lava against water': [
      (times) => basin(300 * times, (pour) => pour('lava', 250, 300) + pour('water', 200, 250)),
      0,
      30,
    ],
    'A tick of 300 px of acid': [(times) => basin(300 * times, (pour) => pour('acid', 200, 300)), 0, 240],
  }
  for (const [name, [make, skipped, count]] of Object.entries(scenes)) {
    function run(times) {
      const { tick } = make(times)
      const samples = Array.from({ length: skipped + count }, () => [tick(), blast()]).slice(skipped)
      const unit = median(samples.map(([, ms]) => ms))
      return samples.map(([ms]) => ms / unit)
    }
    const [cold, , , warm, large] = [1, 1, 1, 1, 10].map(run)
    report(name, mean(warm), 'blasts', { atMost: 3 })
    report('  the worst', Math.max(...warm), 'blasts')
    report('  in cold code', mean(cold), 'blasts')
    report('  ten times as long', mean(large), 'blasts')
  }
}

async function traffic() {
  const [server, ends] = [alight(2000), wire()]
  const host = hostTerrain(server.land)
  host.connect(ends[0])
  const client = joinTerrain(ends[1])
  let [bytes, follower] = [0]
  for (let step = 0; step < 480; step++) {
    server.tick()
    await null
    if (step >= 180) bytes += ends[1].inbox.reduce((sum, { length }) => sum + length, 0)
    for (const end of ends) end.deliver()
    if (client.terrain) (follower ??= inGame(client.terrain, { fire: {} })).tick()
  }
  host.close()
  report('What 2,000 px of burning front send a client', bytes / 5000, 'kB/s', { atMost: 10 })
}

function atRest() {
  const boxes = [['wood', 0, 100, 640, 320]]
  const all = { fire: {}, collapse: {}, fluids: { kinds: REACTING } }
  const scenes = [{}, all].map((options) => inGame(built(boxes, { islands: 'detach' }), options))
  const steps = ({ game }) => time(() => Array.from({ length: 2000 }, () => game.beforeStep() ?? game.afterStep()))
  const samples = Array.from({ length: 40 }, () => scenes.map(steps))
  const [bare, idle] = [0, 1].map((side) => median(samples.map((pair) => pair[side])))
  report('What idle fire, collapse and reactions add to a step', (idle - bare) / 2, 'µs')
}

export async function behaviour(cave) {
  hits()
  fronts(blastTimer(cave))
  await traffic()
  atRest()
}

/** The same blasts with the steps after them, on three levels that take turns. */
export function collapse(cave) {
  const options = { islands: 'detach', materials: { soil: { maxLoad: 600 } } }
  const random = randomFrom(1)
  const reference = Terrain.fromImage(cave)
  const craters = Array.from({ length: 1000 }, () => reference.carve(blastOn(reference, random)).edit)
  const levels = [[cave], [cave, {}], [tiled(cave, 5, 2), {}]].map(([image, collapse]) => {
    const terrain = Terrain.fromImage(image, options)
    for (const edit of craters) terrain.apply(edit)
    const scene = inGame(terrain, {
      interior: true,
      collapse: collapse && { delay: 0, onCrack: () => (scene.broke = true) },
    })
    return Object.assign(scene, {
      start: scene.land.snapshot(),
      steps: [],
      breaking: [],
      part: scene.game.engine.levels.get(scene.land).parts.get('collapse'),
    })
  })
  const rows = Array.from({ length: 1500 }, (_, i) => {
    const shape = blastOn(reference, random)
    const row = []
    for (const n of [i % 3, (i + 1) % 3, (i + 2) % 3]) {
      const level = levels[n]
      let change
      const carve = time(() => level.land.flush((change = level.terrain.carve(shape))))
      // All the steps until the search is over.
      const steps = [level.tick()]
      while (level.part?.isWaiting) steps.push(level.tick())
      if (i >= 300) (level.broke ? level.breaking : level.steps).push(...steps)
      row[n] = level.broke || change.islands.length > 0 ? NaN : steps.reduce((a, b) => a + b, carve)
      level.broke = false
      level.land.restore(level.start)
      level.tick()
    }
    return row
  })
  const quiet = rows.slice(300).filter((row) => !row.some(Number.isNaN))
  const [without, within, large] = [0, 1, 2].map((n) => median(quiet.map((row) => row[n])))
  report('A blast that breaks nothing, with collapse against without', within / without, '×', { atMost: 1.5 })
  report('  on ten times the area', large / within, '×', { atMost: 1.2 })
  const unit = median(Array.from({ length: 1000 }, blastTimer(cave)))
  const { steps, breaking } = levels[1]
  report('  the steps of its search, p99', quantile(steps, 0.99) / unit, 'blasts')
  report('  the worst', Math.max(...steps) / unit, 'blasts', { atMost: 10 })
  report('  the worst where something breaks', Math.max(...breaking) / unit, 'blasts', { atMost: 10 })
}
