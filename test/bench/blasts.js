import { circle, Terrain } from 'react-destructible-terrain/core'
import { inRapier, rapier } from '../support/rapier.js'
import { blastOn, randomFrom } from '../support/scenes.js'
import { eraseCircle, wholeMap } from './baselines.js'
import { tiled } from './maps.js'
import { median, quantile, report, time } from './measure.js'

const inRapierAlone = { ms: 0, rebuilt: [] }
for (const [owner, method] of [
  [rapier.Collider, 'setShape'],
  [rapier.World, 'createCollider'],
  [rapier.World, 'removeCollider'],
]) {
  const original = owner.prototype[method]
  owner.prototype[method] = function (...args) {
    const start = performance.now()
    const result = original.apply(this, args)
    inRapierAlone.ms += performance.now() - start
    inRapierAlone.rebuilt.push((method === 'setShape' ? this : (result ?? args[0])).handle)
    return result
  }
}

/** A terrain with 1,000 craters, its walls and interior in Rapier. All happens `left` px along the map. */
function arena(image, craters, options, left = 0) {
  const terrain = Terrain.fromImage(image)
  const { world, flush } = inRapier(terrain, [1 / 32, 0, 0, -1 / 32, 0, 0], { interior: true })
  const carve = ({ center, radius }) => terrain.carve(circle([center.x + left, center.y], radius))
  for (const crater of craters) {
    carve(crater)
    flush()
  }
  // Switched on only now, so that both settings are timed on the very same land.
  const { model } = terrain
  model.state = { ...model.state, rules: { ...model.state.rules, detach: options?.islands === 'detach' } }
  const cratered = terrain.snapshot()
  function rewind() {
    terrain.restore(cratered)
    flush()
    world.step()
  }
  /** Each blast is timed on the land as it was after the 1,000. */
  function blast(shape) {
    let change
    inRapierAlone.ms = 0
    const core = time(() => (change = carve(shape)))
    const total = core + time(flush)
    const sample = { core, total, floor: inRapierAlone.ms, change }
    rewind()
    return sample
  }
  return { terrain, carve, flush, rewind, blast }
}

export function blasts(cave) {
  const random = randomFrom(1)
  const reference = Terrain.fromImage(cave)
  const craters = Array.from({ length: 1000 }, () => {
    const crater = blastOn(reference, random)
    reference.carve(crater)
    return crater
  })
  const large = tiled(cave, 5, 2)
  const arenas = {
    stay: arena(cave, craters),
    detach: arena(cave, craters, { islands: 'detach' }),
    largeStay: arena(large, craters, {}, 2 * cave.width),
    largeDetach: arena(large, craters, { islands: 'detach' }, 2 * cave.width),
  }
  const shapes = Array.from({ length: 2500 }, () => blastOn(reference, random))
  // The arenas take turns in a random order, because a repeated blast finds warm caches. The first 500 warm up.
  const turns = Object.entries(arenas)
  const samples = shapes
    .map((shape) => {
      turns.forEach((_, i) => turns.unshift(...turns.splice(Math.floor(random(i, turns.length)), 1)))
      return Object.fromEntries(turns.map(([name, { blast }]) => [name, blast(shape)]))
    })
    .slice(500)
  const column = (name, field = 'total', rows = samples) => rows.map((row) => row[name][field])
  const blast = median(column('stay'))

  report('Blast to updated colliders after 1,000 craters, median', blast, 'ms')
  report('  of which the model', median(column('stay', 'core')), 'ms')
  report('  of which Rapier alone', median(column('stay', 'floor')), 'ms')
  report('  against Rapier alone', blast / median(column('stay', 'floor')), '×', { atMost: 2 })
  report('  p99 against the median', quantile(column('stay'), 0.99) / blast, '×', { atMost: 4 })
  const redo = wholeMap(arenas.stay.terrain)
  const whole = median(samples.slice(0, 15).map(({ stay }) => time(() => redo(stay.change.edit))))
  report('Whole-map recipe, median', whole, 'ms')
  report('  against a blast', whole / blast, '×', { atLeast: 100 })
  const bitmap = { ...cave, data: cave.data.slice() }
  report(
    'Bitmap recipe, erasing only (it gives no colliders), median',
    median(shapes.map((shape) => time(() => eraseCircle(bitmap, shape)))),
    'ms',
  )
  report('A blast on ten times the area', median(column('largeStay')) / blast, '×', { atMost: 1.3 })

  const quiet = samples.filter((row) => row.detach.change.islands.length + row.largeDetach.change.islands.length === 0)
  const cost = (name) => median(column(name, 'total', quiet))
  report("A blast that detaches nothing, 'detach' against 'stay'", cost('detach') / cost('stay'), '×', { atMost: 1.5 })
  report('  and on ten times the area', cost('largeDetach') / cost('detach'), '×', { atMost: 1.3 })

  bursts(arenas.stay, random)
  rollback(arenas.stay, shapes, median(column('stay', 'core')))
}

function bursts({ terrain, carve, flush, rewind }, random) {
  const ratios = []
  let mostRebuilds = 0
  for (let run = 0; run < 21; run++) {
    const { center } = blastOn(terrain, random)
    const burst = Array.from({ length: 100 }, () =>
      circle([center.x + random(-256, 256), center.y + random(-256, 256)], random(20, 60)),
    )
    const each = time(() => burst.forEach((shape) => flush(carve(shape))))
    rewind()
    inRapierAlone.rebuilt = []
    ratios.push(each / time(() => flush(burst.forEach(carve))))
    const { rebuilt } = inRapierAlone
    mostRebuilds = Math.max(
      mostRebuilds,
      ...rebuilt.map((handle) => rebuilt.filter((other) => other === handle).length),
    )
    rewind()
  }
  report('100 blasts in a 512 px square: flushing each, against once', median(ratios), '×')
  report('  most rebuilds of one collider', mostRebuilds, '', { atMost: 1 })
}

function rollback({ terrain, carve }, shapes, blast) {
  const samples = shapes.map((shape) => {
    let snapshot
    const taking = time(() => (snapshot = terrain.snapshot()))
    carve(shape)
    return [taking, time(() => terrain.restore(snapshot))]
  })
  report('A snapshot against a blast, in the model', median(samples.map(([taking]) => taking)) / blast, '×', {
    atMost: 1,
  })
  report(
    'A restore across one blast against that blast, in the model',
    median(samples.map(([, restoring]) => restoring)) / blast,
    '×',
    { atMost: 1 },
  )
}
