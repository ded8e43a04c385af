import { box, circle, generateMap, Terrain } from 'react-destructible-terrain/core'

export const hills = () =>
  Terrain.fromImage(generateMap({ seed: 4, width: 640, height: 480, style: 'hills', plants: false }), {
    islands: 'detach',
  })

/** Throws uneven pieces into the air, and returns a save of them in flight as an array. */
export function saveInMidFall(land, step) {
  for (const x of [-7, -4, -1, 2, 5]) {
    land.fill(box([x, 1], 0.3, 10))
    land.fill(box([x, 5.8], 1.6, 0.6, x))
    land.fill(circle([x + 0.3, 6], 0.45), { material: 'ice' })
    land.carve(box([x, 3.4], 0.5, 3.2))
    land.explode([x - 0.5, 5.3], { radius: 0.3, reach: 2, knockback: 3 })
  }
  step(12)
  return [...land.save()]
}

/** Where each piece's origin, and a point 32 px from that, come to rest, in map pixels. */
export function comeToRest(land, step) {
  step(900)
  return land.debris.map(({ id, body }) => {
    const { x, y } = land.toMap(body.translation())
    const angle = 2 * Math.atan2(body.rotation().z, body.rotation().w)
    return { id, asleep: body.isSleeping(), place: [x, y, x + 32 * Math.cos(angle), y + 32 * Math.sin(angle)] }
  })
}
