import { transformAll, type Affine } from '../../core/geometry/affine.js'
import { EdgeGrid } from '../../core/geometry/EdgeGrid.js'
import { segmentDistance } from '../../core/geometry/point.js'
import { forEachEdge, type Region } from '../../core/geometry/ring.js'
import { filledKeys, type Land } from '../../core/land/land.js'
import { isScar, WALL_STRIDE, wallsOf } from '../../core/land/walls.js'
import { UNITS } from '../../core/units.js'

/** More than all the rounding between a piece's walls and the outline that it settles with. */
const NEAR = UNITS / 8

/** Returns what finds the edges of a region that lie on a piece's scars after a move, by their numbers. */
export function movedScars(piece: Land, start: Land, move: Affine): (region: Region) => number[] {
  const scars = filledKeys(piece).flatMap((key) => {
    const [walls, found] = [wallsOf(piece, key), [] as number[][]]
    for (let w = 0; w < walls.length; w += WALL_STRIDE) {
      if (isScar(walls, w, start)) found.push(transformAll(move, walls.slice(w, w + 4)))
    }
    return found
  })
  if (scars.length === 0) return () => []
  const grid = new EdgeGrid(scars, NEAR)
  const { edges } = grid
  return (region) => {
    const scarred: number[] = []
    let number = 0
    forEachEdge(region, (ax, ay, bx, by) => {
      const [x, y] = [(ax + bx) / 2, (ay + by) / 2]
      const isOn = (n: number) =>
        segmentDistance(x, y, edges[4 * n], edges[4 * n + 1], edges[4 * n + 2], edges[4 * n + 3]) < NEAR
      if (grid.find(x, y, isOn) >= 0) scarred.push(number)
      number++
    })
    return scarred
  }
}
