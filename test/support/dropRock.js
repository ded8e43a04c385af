import { box, circle } from 'react-destructible-terrain/core'

/** Hangs a rock from the top of the arena's map, and cuts it loose. */
export function dropRock(land, x) {
  land.fill(box([x, 9], 0.3, 4))
  land.fill(circle([x, 7.5], 0.8))
  for (const y of [8.9, 9.8]) land.carve(box([x, y], 1, 1))
}
