import type { TerrainHandle } from 'react-destructible-terrain'
import { along, GRAVITY, TOP_SPEED, WORLD, type Vector } from './rules.js'

export const SHELL_RADIUS = 0.18
const MUZZLE = 0.85

/** Where a shell starts, and how fast. The sweep keeps a barrel that pokes into a wall from firing inside it. */
export function launch(land: TerrainHandle, from: Vector, aim: Vector, power: number) {
  const muzzle = along(from, aim, MUZZLE)
  const position: Vector = land.withDebris.sweep(from, muzzle, SHELL_RADIUS + 0.02)?.center ?? muzzle
  return { position, velocity: along({ x: 0, y: 0 }, aim, TOP_SPEED * (0.15 + 0.85 * power)) }
}

/** The points of a flight, `step` seconds apart, up to where it meets land or debris. */
export function* trajectory(
  land: TerrainHandle,
  start: ReturnType<typeof launch>,
  wind: number,
  step: number,
): Generator<Vector> {
  const { position, velocity } = start
  let last = position
  for (let t = step; last.y > WORLD.bottom; t += step) {
    const next = along(along(position, velocity, t), { x: wind, y: -GRAVITY }, (t * t) / 2)
    const hit = land.withDebris.sweep(last, next, SHELL_RADIUS)
    yield (last = hit?.center ?? next)
    if (hit) return
  }
}

/** A first aim with open sky before it, towards the middle of the map if it can be. */
export function openAim(land: TerrainHandle, from: Vector): Vector {
  const inwards = from.x < 0 ? 1 : -1
  const aims = [inwards, -inwards].flatMap((way) =>
    [0.7, 0.9, 1.1, 1.3].map((angle) => ({ x: way * Math.cos(angle), y: Math.sin(angle) })),
  )
  const isOpen = (aim: Vector) => [...trajectory(land, launch(land, from, aim, 0.3), 0, 0.05)].length > 16
  return aims.find(isOpen) ?? aims[0]
}
