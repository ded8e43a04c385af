import { box } from 'react-destructible-terrain/core'
import { flatLand } from './flatLand.js'
import { play } from './play.js'

export const detaching = (options) => flatLand({ islands: 'detach', ...options })

/** Builds a pillar at x and cuts its foot, which frees 1 by 3 units from y = 1. */
export function dropPillar(land, x, width = 1) {
  land.fill(box([x, 2], width, 4))
  return land.carve(box([x, 0.5], width + 0.2, 1))
}

/** As `play`, with each piece that was reported, and the news of debris as `'+1'` or `'-1 settled'`. */
export function playDebris(terrain = detaching(), options = {}, gravity) {
  const [pieces, bodies, news] = [[], [], []]
  const game = play(
    terrain,
    {
      onDebris: (piece) => pieces.push(piece) + bodies.push(piece.body) + news.push(`+${piece.id}`),
      onDebrisRemove: ({ id, reason }) => news.push(`-${id} ${reason}`),
      ...options,
    },
    gravity,
  )
  return {
    ...game,
    pieces,
    news,
    ids: () => game.land.debris.map(({ id }) => id),
    alive: () => pieces.filter((_, i) => game.world.getRigidBody(bodies[i].handle) === bodies[i]),
  }
}
