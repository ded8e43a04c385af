import type { Fragment } from '../../land/fragments.js'
import type { ChunkKey } from '../../land/chunkKey.js'
import type { Land } from '../../land/land.js'
import type { State } from '../../state/state.js'
import { isAtAnchorEdge } from './anchors.js'
import { floatingMasses } from './floating.js'
import { isLoose, LandmassSearch, type Family, type Landmass } from './LandmassSearch.js'
import { stretchesThrough } from './stretches.js'

/** Carves before this version knew only the land after them: where no mass of that was anchored, the largest stayed. */
const REMEMBERS_ANCHORS = 3

/** The land that a carve of this `version` cut loose, each island as its fragments. */
export function findIslands(before: State, after: Land, changed: readonly ChunkKey[], version: number): Fragment[][] {
  const { land, rules } = before
  const remembers = version >= REMEMBERS_ANCHORS
  const search = new LandmassSearch(after, rules)
  for (const { was, left, joined } of stretchesThrough(land, after, changed)) {
    // The fragments in changed chunks go first, because they join up their neighbours soonest.
    search.add(left.concat(joined), remembers && was.some((fragment) => isAtAnchorEdge(land, fragment, rules)))
  }
  search.run()

  const findFloating = () => floatingMasses({ ...before, land: after }, [...search.masses].filter(isLoose))
  let floating = remembers ? findFloating() : new Set<Landmass>()
  if (floating.size > 0) {
    // What hung on a floating island must now find a hold of its own, however large it is.
    for (const { family } of floating) family.isHeld = true
    search.run()
    floating = findFloating()
  }
  const families = new Set(Array.from(search.masses, ({ family }) => family))
  return [...families]
    .flatMap(unsupported)
    .filter((mass) => !floating.has(mass))
    .map(({ fragments }) => fragments)
}

/** Where nothing ever held a family up, its largest mass stays. */
function unsupported({ masses, isHeld }: Family): Landmass[] {
  const all = [...masses]
  const stays = isHeld || all.some(({ anchored }) => anchored) ? null : all.reduce((a, b) => (b.area > a.area ? b : a))
  return all.filter((mass) => mass !== stays && isLoose(mass))
}
