import { boundsTouch } from '../geometry/bounds.js'
import { measure } from '../geometry/measure.js'
import { pointBeside } from '../geometry/polygons.js'
import { contains, vertexCount } from '../geometry/ring.js'
import { neighbour } from '../land/borders.js'
import type { Land } from '../land/land.js'
import { holds } from '../land/layers.js'
import { joinedFragments, fragmentsOf, type Fragment } from '../land/fragments.js'
import type { Rules } from '../rules.js'
import { ROUNDING } from '../units.js'
import { spend } from '../work.js'

/** Connected land, as far as the search has followed it. It is complete when `frontier` is empty. */
interface Part {
  fragments: Fragment[]
  frontier: Fragment[]
  area: number
  anchored: boolean
  /** The parts that were one piece of land before the carve, this one included. */
  family: Set<Part>
}

/**
 * The land that a carve cut loose, each island as its fragments.
 *
 * Searches start from every fragment at the cut and advance in step, merging when they meet. A family is settled once it
 * is whole again, or every part's fate is known. So the cost follows the smaller part, not the map.
 */
export function findIslands(before: Land, after: Land, changed: readonly number[], rules: Rules): Fragment[][] {
  const owners = new Map<Fragment, Part>()
  const parts = new Set<Part>()

  /** The part that a fragment is in, which from now on is of one family with `relative`. */
  const partOf = (fragment: Fragment, relative?: Part): Part => {
    let part = owners.get(fragment)
    if (!part) {
      spend(4)
      const anchored = isAnchored(after, fragment, rules)
      part = {
        fragments: [fragment],
        frontier: [fragment],
        area: fragment.area,
        anchored,
        family: relative?.family ?? new Set(),
      }
      owners.set(fragment, part)
      parts.add(part)
      part.family.add(part)
    } else if (relative && relative.family !== part.family) {
      const [large, small] = [part.family, relative.family].sort((a, b) => b.size - a.size)
      for (const member of small) member.family = large.add(member)
    }
    return part
  }

  const merge = (a: Part, b: Part): Part => {
    if (a === b) return a
    const [large, small] = a.fragments.length >= b.fragments.length ? [a, b] : [b, a]
    for (const fragment of small.fragments) {
      owners.set(fragment, large)
      large.fragments.push(fragment)
    }
    for (const fragment of small.frontier) large.frontier.push(fragment)
    large.area += small.area
    large.anchored ||= small.anchored
    large.family.delete(small)
    parts.delete(small)
    return large
  }

  for (const seeds of seedsByFormerLand(before, after, changed)) {
    seeds.reduce<Part | undefined>((relative, fragment) => partOf(fragment, relative), undefined)
  }
  for (let round = 0, open = [...parts], searching = true; searching; round++) {
    searching = false
    open = open.filter((part) => parts.has(part) && !part.anchored && part.frontier.length > 0)
    for (let part of open) {
      if (!parts.has(part) || !isUndecided(part)) continue
      searching = true
      spend(1 + part.frontier.length / 8)
      // Alternates between what is nearest the cut, to find a way round, and what is nearest an anchor.
      const [fragment] = part.frontier.splice(round & 1 ? nearestAnchor(after, part.frontier, rules) : 0, 1)
      for (const other of joinedFragments(after, fragment)) part = merge(part, partOf(other, part))
    }
  }
  const families = new Set(Array.from(parts, ({ family }) => family))
  return [...families].flatMap(fallen).map(({ fragments }) => fragments)
}

function isUndecided(part: Part): boolean {
  if (part.anchored || part.frontier.length === 0) return false
  for (const other of part.family) {
    if (other !== part && (other.anchored || other.frontier.length > 0 || other.area >= part.area)) return true
  }
  return false
}

/** Where nothing holds a family up, its largest part stays. */
function fallen(family: Set<Part>): Part[] {
  const parts = [...family]
  const stays = parts.find(({ anchored }) => anchored) ?? parts.reduce((a, b) => (b.area > a.area ? b : a))
  return parts.filter((part) => part !== stays && !part.anchored && part.frontier.length === 0)
}

function isAnchored(land: Land, fragment: Fragment, rules: Rules): boolean {
  const atEdge = (anchor: boolean, side: number) =>
    anchor && fragment.borders[side].length > 0 && neighbour(land, fragment.index, side) < 0
  return (
    rules.anchors.some(atEdge) ||
    holds(land.chunks[fragment.index], fragment.polygon, (material) => rules.materials[material].indestructible)
  )
}

function nearestAnchor({ columns, rows }: Land, fragments: readonly Fragment[], { anchors }: Rules): number {
  const distances = fragments.map(({ index }) => {
    const column = index % columns
    const row = Math.floor(index / columns)
    return Math.min(...[row, columns - 1 - column, rows - 1 - row, column].filter((_, side) => anchors[side]))
  })
  return distances.indexOf(Math.min(...distances))
}

/** What is left of, and what was joined to, each stretch of land that ran through the changed chunks. */
function seedsByFormerLand(before: Land, after: Land, changed: readonly number[]): Fragment[][] {
  const isChanged = new Set(changed)
  const seedsOf = new Map<Fragment, { left: Fragment[]; joined: Fragment[] }>()
  const groups: { left: Fragment[]; joined: Fragment[] }[] = []
  for (const first of changed.flatMap((index) => fragmentsOf(before, index))) {
    if (seedsOf.has(first)) continue
    const seeds = { left: [] as Fragment[], joined: [] as Fragment[] }
    groups.push(seeds)
    const stretch = new Set([first])
    for (const fragment of stretch) {
      seedsOf.set(fragment, seeds)
      for (const other of joinedFragments(before, fragment)) {
        if (isChanged.has(other.index)) stretch.add(other)
        else seeds.joined.push(other)
      }
    }
  }
  for (const index of changed) {
    const former = fragmentsOf(before, index)
    const untouched = new Map(former.map((fragment) => [fragment.polygon[0], fragment]))
    for (const fragment of fragmentsOf(after, index, before)) {
      seedsOf.get(untouched.get(fragment.polygon[0]) ?? ancestor(fragment, former))?.left.push(fragment)
    }
  }
  // The fragments in changed chunks go first, because they join up their neighbours soonest.
  return groups.map(({ left, joined }) => left.concat(joined))
}

function ancestor({ polygon: [outer] }: Fragment, former: readonly Fragment[]): Fragment {
  spend(former.length / 16)
  const near = former.filter(({ polygon }) => boundsTouch(measure(polygon[0]), measure(outer)))
  for (let edge = 0; near.length > 1 && edge < outer.length / 2; edge++) {
    const { x, y } = pointBeside(outer, 2 * ROUNDING, edge)
    const found = near.find(({ polygon }) => {
      spend(vertexCount(polygon) / 128)
      return contains(polygon, x, y)
    })
    if (found) return found
  }
  return near[0] ?? former[0]
}
