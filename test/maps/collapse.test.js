import { circle, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { hairs } from '../support/hairOracle.js'
import { REAL_LEVELS, REAL_MAPS, realMap } from '../support/outsideFiles.js'
import { play } from '../support/play.js'
import { blastOn, randomFrom } from '../support/scenes.js'

const LOAD = { maxLoad: 600 }

async function standing(context, name) {
  const read = (kind) => (REAL_MAPS.includes(`${name}.${kind}`) ? realMap(context, `${name}.${kind}.png`) : null)
  const terrain = Terrain.fromImage(await read('map'), {
    mask: (await read('mask')) ?? undefined,
    format: 'hedgewars',
    islands: 'detach',
    materials: { soil: LOAD, object: LOAD, ice: LOAD, rubber: LOAD },
  })
  const { land, step } = play(terrain, { colliders: false, collapse: { delay: 0 } })
  const changes = []
  land.subscribe((change) => changes.push(change))
  /** Returns the changes that followed a carve, once there are no more. */
  function blast(shape) {
    terrain.carve(shape)
    const after = []
    changes.length = 0
    do {
      after.push(...changes.splice(0))
      step(16)
    } while (changes.length > 0)
    return after
  }
  return { terrain, blast }
}

test.for(REAL_LEVELS)('on %s, 1,000 blasts leave no large part on a hair', async (name, context) => {
  const { terrain, blast } = await standing(context, name)
  const drawn = hairs(terrain)
  const random = randomFrom(1)
  const size = Math.min(100, Math.sqrt(terrain.area / 1500))
  let broken = 0
  for (let i = 1; i <= 1000; i++) {
    broken += blast({ ...blastOn(terrain, random), radius: size * random(0.2, 0.6) }).length
    // A map that hangs on a few ropes falls whole.
    const isSpent = terrain.area < terrain.initialArea / 10
    if (!isSpent && i < 1000) continue
    // What was drawn stands until it is disturbed.
    expect(hairs(terrain).filter(({ x, y }) => !drawn.some((hair) => Math.hypot(hair.x - x, hair.y - y) < 2))).toEqual(
      [],
    )
    terrain.reset()
  }
  console.log(name, broken, 'necks broke')
})

test.for(REAL_LEVELS)('on %s, a blast in the middle of solid ground drops nothing', async (name, context) => {
  const { terrain, blast } = await standing(context, name)
  const random = randomFrom(2)
  const places = Array.from({ length: 3000 }, () => blastOn(terrain, random).center)
  const deep = places.filter((at) => terrain.isSolid(at) && !terrain.nearestSurface(at, 80)).slice(0, 60)
  for (const at of deep) {
    expect(blast(circle(at, 12))).toEqual([])
    terrain.reset()
  }
})
