import { neighbour } from '../../land/borders.js'
import type { Fragment } from '../../land/fragments.js'
import type { Land } from '../../land/land.js'
import { holds } from '../../land/layers.js'
import type { Rules } from '../../rules.js'

/** Whether a fragment holds up what it is joined to. */
export function isAnchored(land: Land, fragment: Fragment, rules: Rules): boolean {
  return (
    isAtAnchorEdge(land, fragment, rules) ||
    holds(land.chunks[fragment.index], fragment.polygon, (material) => rules.materials[material].indestructible)
  )
}

/** This is the one kind of anchor that a carve can take. */
export function isAtAnchorEdge(land: Land, { borders, index }: Fragment, { anchors }: Rules): boolean {
  return anchors.some((anchor, side) => anchor && borders[side].length > 0 && neighbour(land, index, side) < 0)
}

/** The place in `fragments` of the one that is nearest to an edge that anchors. */
export function nearestAnchor({ columns, rows }: Land, fragments: readonly Fragment[], { anchors }: Rules): number {
  const distances = fragments.map(({ index }) => {
    const column = index % columns
    const row = Math.floor(index / columns)
    return Math.min(...[row, columns - 1 - column, rows - 1 - row, column].filter((_, side) => anchors[side]))
  })
  return distances.indexOf(Math.min(...distances))
}
