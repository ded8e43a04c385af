import { neighbour } from '../../land/borders.js'
import type { Fragment } from '../../land/fragments.js'
import { columnOf, rowOf } from '../../land/chunkKey.js'
import { chunkOf, chunkRange, type Land } from '../../land/land.js'
import { holds } from '../../land/layers.js'
import type { Rules } from '../../rules.js'

/** Whether a fragment holds up what it is joined to. */
export function isAnchored(land: Land, fragment: Fragment, rules: Rules): boolean {
  return (
    isAtAnchorEdge(land, fragment, rules) ||
    holds(chunkOf(land, fragment.key), fragment.polygon, (material) => rules.materials[material].indestructible)
  )
}

/** This is the one kind of anchor that a carve can take. */
export function isAtAnchorEdge(land: Land, { borders, key }: Fragment, { anchors }: Rules): boolean {
  return anchors.some((anchor, side) => anchor && borders[side].length > 0 && neighbour(land, key, side) === null)
}

/** The place in `fragments` of the one that is nearest to an edge that anchors. */
export function nearestAnchor(land: Land, fragments: readonly Fragment[], { anchors }: Rules): number {
  const { minX, minY, maxX, maxY } = chunkRange(land)
  const distances = fragments.map(({ key }) => {
    const column = columnOf(key)
    const row = rowOf(key)
    return Math.min(...[row - minY, maxX - column, maxY - row, column - minX].filter((_, side) => anchors[side]))
  })
  return distances.indexOf(Math.min(...distances))
}
