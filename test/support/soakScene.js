// The level of the soak test, which a benchmark plays too.
import { box, generateMap, polygon, Terrain } from 'react-destructible-terrain/core'
import { addBody } from './addBody.js'
import { BEHAVING, REACTING } from './behaving.js'
import { anyShape, rectangle } from './scenes.js'

export const OPTIONS = {
  interior: true,
  fluids: { kinds: { acid: REACTING.acid } },
  fire: {},
  debris: { settleAfter: 0.2 },
}

export function arena() {
  const art = generateMap({ seed: 3, width: 1024, height: 512, style: 'hills' })
  const terrain = Terrain.fromImage(art, { islands: 'detach', materials: { ...BEHAVING, steel: { hardness: 2 } } })
  terrain.fill(polygon(rectangle(0, 0, 1024, 512), [rectangle(24, 24, 1000, 488)]), { material: 'rock', over: 'all' })
  return terrain.clone()
}

export function addCast(game) {
  const add = (...args) => addBody(game.world, ...args)
  const toys = Array.from({ length: 50 }, (_, i) => add([-14 + 0.57 * i, 6.5], { ball: i % 2 === 0, ccd: true }))
  const walkers = Array.from({ length: 8 }, (_, i) =>
    add([-14 + 4 * i, 5.5], { ball: true, size: 0.7, type: 'kinematicPositionBased' }),
  )
  const characters = walkers.map((body) => game.character(body))
  return { toys, walkers, characters }
}

export function pourFluids(land, random) {
  land.fluids.pour(box([random(-12, 12), 4], 4, 2))
  land.fluids.pour(box([random(-12, 12), 4], 1.5, 1.5), 'sand')
  land.fluids.pour(box([random(-12, 12), 4], 1.5, 1.5), 'acid')
}

/** Edit `i` of a burst. */
export function edit(land, terrain, random, isBlast, i) {
  const pick = (...choices) => choices[Math.floor(random(0, choices.length))]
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
