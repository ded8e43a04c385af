// What must hold of any land's walls. The truth is `isSolid` and `area`, which do not depend on the walls.
import { ringPoints } from '../../src/core/geometry/ring.js'
import { filledKeys } from '../../src/core/land/land.js'
import { WALL_STRIDE, wallsOf } from '../../src/core/land/walls.js'
import { chunksOf } from './chunks.js'
import { areaOf, edgesOf } from './oracle.js'
import { inRapier, rapier } from './rapier.js'

/** Every wall as [a, b], in map pixels. */
export function wallEdges(terrain) {
  const { land } = terrain.model.state
  return filledKeys(land).flatMap((key) => {
    const walls = wallsOf(land, key).map((value) => value / 256)
    return Array.from({ length: walls.length / WALL_STRIDE }, (_, i) =>
      [0, 2].map((end) => ({ x: walls[i * WALL_STRIDE + end], y: walls[i * WALL_STRIDE + end + 1] })),
    )
  })
}

/** What is wrong with the walls as rings: open ends, and an area that is not the land's. */
export function ringFaults(terrain) {
  const edges = wallEdges(terrain)
  const balance = new Map()
  for (const [a, b] of edges) {
    balance.set(`${a.x},${a.y}`, (balance.get(`${a.x},${a.y}`) ?? 0) + 1)
    balance.set(`${b.x},${b.y}`, (balance.get(`${b.x},${b.y}`) ?? 0) - 1)
  }
  const faults = [...balance].filter(([, count]) => count !== 0).map(([at]) => `an open end at ${at}`)

  // A wall may be moved by up to 1/64 px where it ends on a chunk's border.
  const onSeam = ({ x, y }) => x % 128 === 0 || y % 128 === 0 || x === terrain.width || y === terrain.height
  const stored = chunksOf(terrain.model.state.land).flatMap(({ land }) => land.map((ring) => ringPoints(ring, 1 / 256)))
  const isSeam = ([a, b]) => (a.x === b.x && onSeam({ x: a.x })) || (a.y === b.y && onSeam({ y: a.y }))
  const movable = [...edgesOf(stored).filter((edge) => !isSeam(edge)), ...edges.filter(isSeam)]
  const slack =
    movable.reduce((sum, [a, b]) => sum + (onSeam(a) + onSeam(b)) * Math.hypot(b.x - a.x, b.y - a.y), 1) / 128
  const areas = {
    walls: edges.reduce((sum, [a, b]) => sum + (a.x * b.y - b.x * a.y) / 2, 0),
    outlines: areaOf(terrain.outlines()),
  }
  for (const [name, area] of Object.entries(areas)) {
    if (Math.abs(area - terrain.area) > slack) faults.push(`the ${name} hold ${area} px² of ${terrain.area}`)
  }
  return faults
}

/** Walls that have land on their air side, or air on their land side, at a `share` of their length. */
export function falseWalls(terrain, shortest, share = 0.5) {
  return wallEdges(terrain).filter(([a, b]) => {
    const length = Math.hypot(b.x - a.x, b.y - a.y)
    const solid = (gap) =>
      terrain.isSolid([
        a.x + (b.x - a.x) * share + ((b.y - a.y) / length) * gap,
        a.y + (b.y - a.y) * share - ((b.x - a.x) / length) * gap,
      ])
    return length > shortest && (solid(0.02) || !solid(-0.02))
  })
}

const isDeep = (terrain, { x, y }, solid) =>
  [-0.1, 0, 0.1].every((dx) => [-0.1, 0, 0.1].every((dy) => terrain.isSolid([x + dx, y + dy]) === solid))

/** Those of the paths from air into land on which a ray, a sweep or Rapier meets nothing. It also counts the paths. */
export function leaks(terrain, paths) {
  const { world } = inRapier(terrain, [1, 0, 0, 1, 0, 0])
  world.step()
  const inward = paths
    .flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ])
    .filter(([from, to]) => isDeep(terrain, from, false) && isDeep(terrain, to, true))
  // Lone pixels have no collider on purpose.
  const isLone = ({ x, y }) =>
    [-1, 1].every((step) => !terrain.isSolid([x + step, y]) && !terrain.isSolid([x, y + step]))
  const missed = inward.filter(([from, to]) => {
    const [x, y] = [to.x - from.x, to.y - from.y]
    return (
      !terrain.raycast(from, [x, y], Math.hypot(x, y)) ||
      !terrain.sweep(from, to, 0.05) ||
      !(world.castRay(new rapier.Ray({ ...from, z: 0.3 }, { x, y, z: 0 }), 1, true) || isLone(to))
    )
  })
  world.free()
  return { missed, tried: inward.length }
}

/** Short paths, most of them across a seam. */
export function pathsAtSeams({ width, height }, random, count) {
  return Array.from({ length: count }, (_, i) => {
    const [x, y] = [random(0, width), random(0, height)]
    const middle = { x: i % 3 === 0 ? Math.round(x / 128) * 128 : x, y: i % 3 === 1 ? Math.round(y / 128) * 128 : y }
    const [angle, reach] = [random(0, 7), random(0.5, 12)]
    return [-reach, reach].map((t) => ({ x: middle.x + t * Math.cos(angle), y: middle.y + t * Math.sin(angle) }))
  })
}
