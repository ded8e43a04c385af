import { box, capsule, circle, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { playDebris } from '../support/debris.js'
import { play } from '../support/play.js'
import { MATERIALS, randomFrom, rectangle } from '../support/scenes.js'

const ORES = ['soil', 'ice', 'steel']
const DUST = 100
const EVERYTHING = [box([0, 0], 999, 999), { power: Infinity }]

/** Veined rocks that hang by threads at y = 3.5, over a floor with a pit at its right end. */
function mine(random) {
  const options = { width: 640, height: 320, islands: 'detach', materials: MATERIALS }
  const terrain = Terrain.fromPolygons([rectangle(0, 0, 640, 20), rectangle(0, 250, 540, 320)], options)
  for (let x = 40; x < 640; x += 80) {
    terrain.fill(box([x, 45], 6, 60))
    terrain.fill(box([x, 90], random(30, 60), random(30, 50), random(0, 3)))
  }
  for (let i = 0; i < 24; i++) {
    terrain.fill(circle([random(0, 640), random(60, 120)], random(8, 20)), {
      material: ORES[1 + (i % 2)],
      over: 'land',
    })
  }
  return terrain.clone()
}

const sum = (...amounts) =>
  Object.fromEntries(ORES.map((ore) => [ore, amounts.reduce((total, each) => total + (each?.[ore] ?? 0), 0)]))

test.for([1, 2, 3, 4, 5, 6])(
  'land, debris and what was reported removed add up, whatever is done (seed %d)',
  (seed) => {
    const random = randomFrom(seed)
    const pick = (choices) => choices[Math.floor(random(0, choices.length))]
    const { land, step, news, world } = playDebris(mine(random), {
      debris: { minArea: 5, max: 5, killDistance: 1, settleAfter: 0.3 },
    })
    // The scales: another world, in which a save is opened and all of it is dug away.
    const scales = play(Terrain.load(land.save()), { debris: { minArea: 0 } }).land
    function weigh() {
      scales.restore(land.save())
      const ground = scales.carve(...EVERYTHING).byMaterial
      const loose = scales.snapshot()
      const pieces = scales.debris.map(({ id }) => {
        scales.restore(loose)
        for (const other of scales.debris) if (other.id !== id) other.remove()
        return [id, scales.withDebris.carve(...EVERYTHING).debris.byMaterial]
      })
      return { ground, pieces: new Map(pieces) }
    }

    const total = weigh().ground
    let removed = sum()
    /** Changes whenever debris is lost, which the land's own snapshots do not undo. */
    let era = {}
    const history = []
    const take = (ore, fromDebris) => {
      removed = sum(removed, ore)
      if (fromDebris && ore) era = {}
    }
    const report = ({ byMaterial, debris }) => {
      take(byMaterial)
      take(debris?.byMaterial, true)
    }
    const target = () =>
      (random() < 0.7 && pick(land.debris)?.body.worldCom()) || { x: random(-9, 9), y: random(-3, -1.5) }
    const moves = {
      cut: () => report(land.carve(box([-8.75 + 2.5 * Math.floor(random(0, 8)), 3.8], 0.5, 0.2), { power: 2 })),
      blast: () => report(land.explode(target(), { radius: random(0.2, 0.5), knockback: 3 })),
      drill() {
        const { x, y } = target()
        report(land.withDebris.carve(capsule([x + random(-1, 1), y + 1], [x, y - 1], 0.1), { power: pick([1, 2]) }))
      },
      keep() {
        const plain = random() < 0.5
        history.push({ state: (plain ? land.terrain : land)[pick(['save', 'snapshot'])](), plain, removed, era })
      },
      undoOrRedo() {
        const moment = pick(history.filter((each) => !each.plain || each.era === era).slice(-6))
        if (!moment) return
        land.restore(moment.state)
        removed = moment.removed
        if (!moment.plain) era = {}
      },
    }

    const known = new Set()
    const reasons = new Set()
    for (let turn = 0; turn < 90; turn++) {
      const move = pick(['cut', 'cut', 'blast', 'drill', 'keep', 'undoOrRedo'])
      moves[move]()
      const { ground, pieces } = weigh()
      const now = sum(ground, ...pieces.values(), removed)
      for (const ore of ORES) expect(Math.abs(now[ore] - total[ore]), `${ore} after ${move} ${turn}`).toBeLessThan(DUST)

      if (random() < 0.05) pick(land.debris)?.remove()
      step(pick([1, 1, 20, 200]))
      for (const item of news.splice(0)) {
        const [id, reason] = item.slice(1).split(' ')
        expect(known.has(+id), item).toBe(item[0] === '-')
        known[reason ? 'delete' : 'add'](+id)
        reasons.add(reason)
        if (['fell', 'limit', 'removed'].includes(reason)) take(pieces.get(+id), true)
      }
      land.flush()
      expect(land.debris.map(({ id }) => id).sort()).toEqual([...known].sort())
      expect(world.bodies.len() - 1).toBe(known.size)
    }
    expect([...reasons]).toEqual(expect.arrayContaining(['settled', 'restored']))
  },
)
