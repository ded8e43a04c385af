import { findPath, Terrain } from 'react-destructible-terrain/core'
import { follow } from './bot.js'
import { addCharacter, GHOSTS } from './characters.js'
import { play } from './play.js'
import { randomFrom } from './scenes.js'

/**
 * Lets characters run about at random, and then leaves them alone for a minute. Counts the steps in which one was more
 * than half a pixel in the land, and those that stood at first and then moved a tenth of a pixel.
 */
export function crowd(terrain, count, seconds) {
  const { game, land, step } = play(terrain)
  const random = randomFrom(2)
  const starts = land.spawnPoints({ count, radius: 0.5 })
  const heroes = Array.from({ length: count }, (_, i) => {
    const [start, half] = [starts[i % starts.length], i % 2 ? 0.2 : 0]
    const options = { radius: 0.5 - half, half, speed: random(2, 9), groups: i % 3 ? GHOSTS : undefined }
    return Object.assign(addCharacter(game, [start.x, start.y], options), { start, half })
  })
  // A lone pixel has no collider, so the oracle is the land without those.
  const rings = terrain
    .outlines()
    .filter((ring) => ring.some(({ x, y }) => Math.abs(x - ring[0].x) > 1 || Math.abs(y - ring[0].y) > 1))
  const solid = Terrain.fromPolygons(rings, { width: terrain.width, height: terrain.height })
  const isInLand = (at, radius) =>
    solid.isSolid(land.toMap(at)) || solid.nearestSurface(land.toMap(at), 32 * radius) !== null
  const bottom = land.toWorld([0, terrain.height]).y
  let buried = 0
  for (let i = 0; i < 60 * seconds; i++) {
    for (const hero of heroes) {
      if (random() < 0.04) hero.walk(Math.round(random(-1.5, 1.5)))
      if (random() < 0.02) hero.jump()
      if (random() < 0.002) hero.push([random(-20, 20), random(-20, 20)])
      if (hero.at.y < bottom - 2) hero.teleport(hero.start)
    }
    step()
    for (const { at, half } of heroes) {
      const ends = [-half, half].map((dy) => [at.x, at.y + dy])
      buried += ends.some((end) => isInLand(end, 0.5 - half - 1 / 64))
    }
  }
  for (const hero of heroes) hero.walk(0)
  step(300)
  const isStanding = ({ ground, velocity }) =>
    ground && ground.material && ground.material !== 'ice' && velocity.x === 0
  // The others may still move, or hold one up.
  const still = heroes.filter((hero) => isStanding(hero) || game.world.removeRigidBody(hero.body))
  step(120)
  const standing = still.filter(isStanding).map((hero) => ({ hero, at: hero.at }))
  step(3600)
  const crept = standing.filter(({ hero, at }) => Math.hypot(hero.at.x - at.x, hero.at.y - at.y) * 32 >= 0.1)
  return { buried, crept: crept.length, standing: standing.length }
}

/** Sends bots along up to `count` walks between random spawn points. */
export function race(terrain, count) {
  const { game, land, step } = play(terrain)
  const random = randomFrom(3)
  const places = land.spawnPoints({ count: 200, radius: 0.5 })
  const pick = () => places[Math.floor(random(0, places.length))]
  const bots = []
  for (let tries = 0; tries < 3000 && bots.length < count; tries++) {
    const [from, to] = [pick(), pick()]
    const path =
      from !== to && findPath(land, from, to, { radius: 0.5, move: 'walk', jumpHeight: 3.26, jumpDistance: 6.5 })
    if (path) bots.push({ path, to, hero: addCharacter(game, [from.x, from.y], { groups: GHOSTS }) })
  }
  step(20)
  let running = bots.map(({ path, hero }) => ({ hero, drive: follow(path, hero, land) }))
  for (let i = 0; i < 6000 && running.length > 0; i++) {
    running = running.filter(({ drive, hero }) => !drive() || hero.dispose())
    step()
  }
  const arrived = bots.filter(({ hero: { at }, to }) => Math.hypot(at.x - to.x, at.y - to.y) < 0.5)
  return { found: bots.length, arrived: arrived.length }
}
