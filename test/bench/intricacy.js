import { capsule, circle, encodeEdit, hostTerrain, polygon, Terrain } from 'react-destructible-terrain/core'
import { VERSIONS, readMessage, writeMessage } from '../../src/core/sync/messages.js'
import { comb, solidLand } from '../support/intricate.js'
import { blastOn, randomFrom } from '../support/scenes.js'
import { median, report, time } from './measure.js'

const mean = (samples) => samples.reduce((sum, ms) => sum + ms) / samples.length

/** The cost of one more small edit in a chunk that has had `count` of them, against the same in a clean chunk. */
function crowding(name, count, edit, make = () => solidLand(384, 384)) {
  const random = randomFrom(1)
  const [clean, crowded] = [make(), make()]
  const place = () => [random(132, 252), random(132, 252)]
  for (let i = 0; i < count; i++) edit(crowded, place(), random(1, 3), i)
  const rows = Array.from({ length: 1500 }, (_, i) => {
    const [at, radius] = [place(), random(1, 3)]
    return [clean, crowded].map((terrain) => {
      const snapshot = terrain.snapshot()
      const ms = time(() => edit(terrain, at, radius, count + i))
      terrain.restore(snapshot)
      return ms
    })
  }).slice(500)
  const ratio = (average) => average(rows.map(([, ms]) => ms)) / average(rows.map(([ms]) => ms))
  report(`${name}, against a clean chunk`, ratio(median), '×', { atMost: 10 })
  report('  on average', ratio(mean), '×')
}

export function smallEdits() {
  const hole = (terrain, at, radius) => terrain.carve(circle(at, radius))
  const dot = (colors) => (terrain, at, radius, i) =>
    terrain.fill(circle(at, radius), { over: 'land', paint: `hsl(${(i % colors) * 0.9} 80% 50%)` })
  crowding('A hole after 1,000', 1000, hole)
  crowding("The same with 'detach'", 1000, hole, () => solidLand(384, 384, { islands: 'detach' }))
  crowding('A dot of paint after 400 of one colour', 400, dot(1))
  crowding('A dot after 400 of eight colours', 400, dot(8))
  crowding('A dot after 400 of as many colours', 400, dot(400))
  crowding(
    'A step of a building brush after 400',
    400,
    (terrain, [x, y], radius) => terrain.fill(capsule([x, y], [x + 3, y + 1], radius), { material: 'ice' }),
    () => Terrain.fromPolygons([], { width: 384, height: 384 }),
  )
}

export function combs() {
  const cost = (width, height) => {
    const terrain = solidLand(width, height, { islands: 'detach' })
    terrain.carve(comb([600, 500], 1020, false))
    return time(() => terrain.carve(comb([600, 500], 1020, true)))
  }
  const rows = Array.from({ length: 7 }, () => [cost(4096, 2048), cost(16384, 8192)])
  const [small, large] = [0, 1].map((i) => median(rows.map((row) => row[i])))
  report('Crossed combs that free 16,129 islands, on 4096×2048', small, 'ms')
  report('  on 16384×8192, against that', large / small, '×', { atMost: 1.3 })
}

/** How long a host takes over one proposal from a new client, and whether it accepted it. */
function propose(terrain, edit) {
  const host = hostTerrain(terrain)
  let [hear, last] = []
  host.connect({ send: (bytes) => (last = bytes), subscribe: (listener) => ((hear = listener), () => {}) })
  hear(writeMessage({ type: 'hello', ...VERSIONS, client: 'bench' }))
  const proposal = writeMessage({
    type: 'propose',
    level: readMessage(last, Infinity).level,
    sequence: 1,
    edit: encodeEdit(edit),
  })
  terrain.checksum()
  const before = terrain.snapshot()
  const runs = time(() => hear(proposal))
  host.close()
  terrain.restore(before)
  return { ms: runs, accepted: readMessage(last, Infinity).type === 'edit' }
}

/** Edits within the default limits that are made to be costly, each on the land that the ones before it left. */
export function costlyEdits(cave) {
  const random = randomFrom(4)
  const reference = Terrain.fromImage(cave)
  for (let i = 0; i < 1000; i++) reference.carve(blastOn(reference, random))
  const blast = median(
    Array.from({ length: 2000 }, () => {
      const [shape, copy] = [blastOn(reference, random), reference.clone()]
      return time(() => copy.carve(shape))
    }),
  )

  const star = (size) =>
    polygon(
      Array.from({ length: 512 }, (_, i) => {
        const [angle, reach] = [((i + random()) * Math.PI) / 256, (i % 2 ? 0.5 : random(0.02, 0.2)) * size]
        return [192 + size / 2 + reach * Math.cos(angle), 192 + size / 2 + reach * Math.sin(angle)]
      }),
    )
  const found = []
  for (const size of [60, 124, 300, 1020]) {
    for (const teeth of [8, 16, 24, 32, 48, 64, 128]) {
      for (const kind of ['carve', 'air', 'land', 'rock']) {
        const terrain =
          kind === 'air'
            ? Terrain.fromPolygons([], { width: 2048, height: 2048 })
            : solidLand(2048, 2048, { islands: 'detach' })
        const blank = Terrain.fromPolygons([], { width: 1, height: 1 })
        const corner = [130, 130]
        const shapes = [
          comb(corner, size, false, teeth),
          comb(corner, size, true, teeth),
          comb(corner, size, true, teeth, 0.3),
        ]
        shapes.push(star(size), circle([190, 190], 2), circle([190, 190], size / 2))
        shapes.forEach((shape, i) => {
          const options =
            kind === 'rock' ? { material: ['rock', 'ice'][i % 2], over: 'all' } : { over: kind, paint: `#${i}00` }
          const { edit } = kind === 'carve' || i === 5 ? blank.carve(shape) : blank.fill(shape, options)
          const runs = [0, 1, 2].map(() => propose(terrain, edit))
          const { accepted } = runs[0]
          found.push({ ms: median(runs.map(({ ms }) => ms)), accepted })
          if (accepted) terrain.apply(edit)
        })
      }
    }
  }
  const worst = (accepted) => found.filter((each) => each.accepted === accepted).sort((a, b) => b.ms - a.ms)
  report('The costliest edit that a host accepts, in blasts in the model', worst(true)[0].ms / blast, '×', {
    atMost: 200,
  })
  report('  the costliest that it refuses', worst(false)[0].ms / blast, '×')
}
