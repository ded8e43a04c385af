import { circle, findPath, Terrain } from 'react-destructible-terrain/core'
import { blastOn, randomFrom } from '../support/scenes.js'
import { tiled } from './maps.js'
import { median, report, time } from './measure.js'

const KINDS = {
  Flying: { radius: 12 },
  Walking: { radius: 12, move: 'walk', jumpHeight: 104 },
  'Flying and digging': { radius: 12, digCost: 4 },
  'Walking and digging': { radius: 12, move: 'walk', jumpHeight: 104, digCost: 4 },
}

/** Long paths, found on a new terrain, and again after a blast. */
export function paths(cave) {
  const terrain = Terrain.fromImage(cave)
  const places = terrain.spawnPoints({ count: 40, radius: 14 })
  const far = places.flatMap((from) => places.filter((to) => Math.abs(to.x - from.x) > 1500).map((to) => [from, to]))
  for (const [name, options] of Object.entries(KINDS)) {
    const random = randomFrom(1)
    const pairs = far.filter(([from, to]) => random() < 0.5 && findPath(terrain, from, to, options)).slice(0, 15)
    const samples = pairs.map(([from, to]) => {
      const fresh = terrain.clone()
      let path
      const first = time(() => (path = findPath(fresh, from, to, options)))
      const again = (blast) => fresh.carve(blast) && time(() => findPath(fresh, from, to, options)) / first
      const middle = fresh.nearestSurface(path[path.length >> 1]).point
      return { first, anywhere: again(blastOn(fresh, random)), onPath: again(circle(middle, random(20, 60))) }
    })
    report(
      `${name}: the first search, of ${pairs.length} paths over 1,500 px`,
      median(samples.map(({ first }) => first)),
      'ms',
    )
    report('  again after a blast, against that', median(samples.map(({ anywhere }) => anywhere)), '×', { atMost: 0.1 })
    report('  and after one on the middle of the path', median(samples.map(({ onPath }) => onPath)), '×')
  }
}

export function outlines(cave) {
  const terrains = [cave, tiled(cave, 5, 2)].map((image) => Terrain.fromImage(image))
  const random = randomFrom(1)
  const samples = [[], []]
  for (let i = 0; i < 600; i++) {
    const blast = blastOn(terrains[0], random)
    for (const n of i % 2 ? [0, 1] : [1, 0]) {
      const { bounds } = terrains[n].carve(blast)
      samples[n].push(time(() => terrains[n].outlines({ bounds })))
    }
  }
  report("outlines({ bounds }) for a blast's bounds", median(samples[0]), 'ms')
  report('  on ten times the area', median(samples[1]) / median(samples[0]), '×', { atMost: 1.1 })
}
