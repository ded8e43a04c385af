import type { Bounds } from '../../geometry/bounds.js'
import { neighbour } from '../../land/borders.js'
import type { Fragment } from '../../land/fragments.js'
import { columnOf, rowOf } from '../../land/chunkKey.js'
import { chunkOf, chunkRange, isEndless, type Land } from '../../land/land.js'
import { holds } from '../../land/layers.js'
import type { Rules } from '../../rules.js'
import { CHUNK_UNITS } from '../../units.js'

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

/** On an endless map, land that is wider or taller than this counts as held. In chunks. */
const HELD = 16

export function isHeldBySize(land: Land, { minX, minY, maxX, maxY }: Bounds): boolean {
  return isEndless(land) && Math.max(maxX - minX, maxY - minY) > HELD * CHUNK_UNITS
}

/** The place in `fragments` of the one that is nearest to being held. `first` is where their search began. */
export function nearestAnchor(land: Land, fragments: readonly Fragment[], first: Fragment, { anchors }: Rules): number {
  const { minX, minY, maxX, maxY } = chunkRange(land)
  const distances = fragments.map(({ key }) => {
    const column = columnOf(key)
    const row = rowOf(key)
    const gone = Math.max(Math.abs(column - columnOf(first.key)), Math.abs(row - rowOf(first.key)))
    const edges = [row - minY, maxX - column, maxY - row, column - minX].filter((_, side) => anchors[side])
    return Math.min(isEndless(land) ? HELD - gone : Infinity, ...edges)
  })
  return distances.indexOf(Math.min(...distances))
}
