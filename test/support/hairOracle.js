// Finds land that hangs on a hair, from the outlines alone. It shares no code with the library's search.
import { capsule } from 'react-destructible-terrain/core'

const CELL = 8

/** The places where a vertex is within 1 px of a wall that is far from it along the outline, with land between them. */
function pinches(terrain) {
  const walls = new Map()
  const vertices = terrain.outlines().flatMap((ring, id) => {
    let along = 0
    const own = ring.map((a, i) => {
      const b = ring[(i + 1) % ring.length]
      const wall = { a, b, id, along }
      along += Math.hypot(b.x - a.x, b.y - a.y)
      for (let x = (Math.min(a.x, b.x) - 1) / CELL; x < (Math.max(a.x, b.x) + 1) / CELL + 1; x++)
        for (let y = (Math.min(a.y, b.y) - 1) / CELL; y < (Math.max(a.y, b.y) + 1) / CELL + 1; y++) {
          const key = [x, y].map(Math.floor).join()
          walls
            .set(key, walls.get(key) ?? [])
            .get(key)
            .push(wall)
        }
      return wall
    })
    return own.map((wall) => ({ ...wall, round: along }))
  })
  return vertices.flatMap(({ a: from, id, along, round }) =>
    walls.get([from.x / CELL, from.y / CELL].map(Math.floor).join()).flatMap(({ a, b, ...wall }) => {
      const [dx, dy] = [b.x - a.x, b.y - a.y]
      const t = Math.min(1, Math.max(0, ((from.x - a.x) * dx + (from.y - a.y) * dy) / (dx * dx + dy * dy)))
      const to = { x: a.x + t * dx, y: a.y + t * dy }
      const apart = Math.abs(wall.along + t * Math.hypot(dx, dy) - along)
      // A part of 2,000 px² has an outline of over 150 px.
      const isPinch =
        wall.id === id && Math.min(apart, round - apart) > 150 && Math.hypot(to.x - from.x, to.y - from.y) < 1
      return isPinch && terrain.isSolid([(from.x + to.x) / 2, (from.y + to.y) / 2]) ? { from, to } : []
    }),
  )
}

/** Each place where a cut of under 1 px lets a part of over 2,000 px² fall. Parts over 2,048 px long count as held. */
export function hairs(terrain) {
  const copy = terrain.clone()
  return pinches(copy).flatMap(({ from, to }) => {
    const { islands } = copy.carve(capsule(from, to, 0.15))
    copy.reset()
    const isSmall = ({ bounds }) => Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY) <= 2048
    return islands.filter((island) => island.area > 2000 && isSmall(island)).map(({ area }) => ({ ...from, area }))
  })
}
