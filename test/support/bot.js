import { capsule } from 'react-destructible-terrain/core'

/**
 * The simplest bot: it walks towards the next point, jumps as it sets out for a `'jump'`, and digs ahead for a `'dig'`.
 * Returns a function to call before each step, which gives true once it has arrived.
 */
export function follow(path, hero, land, { radius = 0.5, speed = 4 } = {}) {
  let [next, previous, hasJumped] = [0, hero.at, false]
  return () => {
    const { x, y } = hero.at
    const isAt = (point) => hero.grounded && Math.abs(point.x - x) < 0.15 && Math.abs(point.y - y) < radius
    const isPast = (point) => point.action === 'dig' && Math.hypot(point.x - x, point.y - y) < 2 * radius
    while (next < path.length && (isAt(path[next]) || (isPast(path[next]) && next < path.length - 1 && hasJumped))) {
      ;[previous, hasJumped] = [path[next++], false]
    }
    const point = path[next]
    hero.walk(point ? (60 * (point.x - x)) / speed : 0)
    if (point?.action === 'jump' && !hasJumped) hero.jump()
    if (point?.action === 'dig' && !hasJumped) land.carve(capsule(previous, point, radius + 0.08))
    hasJumped = true
    return !point
  }
}
