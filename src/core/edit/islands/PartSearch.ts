import { joinedFragments, type Fragment } from '../../land/fragments.js'
import type { Land } from '../../land/land.js'
import type { Rules } from '../../rules.js'
import { spend } from '../../work.js'
import { isAnchored, nearestAnchor } from './anchors.js'

/** Connected land, as far as the search has followed it. It is complete when `frontier` is empty. */
export interface Part {
  fragments: Fragment[]
  frontier: Fragment[]
  area: number
  anchored: boolean
  family: Family
}

/** The parts that were one piece of land before the carve. */
export interface Family {
  readonly parts: Set<Part>
  /** Whether something held it up, so that no part stays merely for being the largest. */
  isHeld: boolean
}

/** Whether a part is known to touch no anchor. */
export function isLoose({ anchored, frontier }: Part): boolean {
  return !anchored && frontier.length === 0
}

/**
 * Searches start from every fragment at a cut and advance in step, merging when they meet. A family is done with once it
 * is whole again, or every part's fate is known. So the cost follows the smaller part, not the map.
 */
export class PartSearch {
  readonly parts = new Set<Part>()
  readonly #owners = new Map<Fragment, Part>()

  constructor(
    private readonly land: Land,
    private readonly rules: Rules,
  ) {}

  /** Starts from fragments that were one piece of land. */
  add(seeds: readonly Fragment[], isHeld: boolean): void {
    const last = seeds.reduce<Part | undefined>((relative, fragment) => this.#partOf(fragment, relative), undefined)
    if (last && isHeld) last.family.isHeld = true
  }

  /** Goes on until no fate is open. */
  run(): void {
    const { parts, land } = this
    for (let round = 0, open = [...parts], searching = true; searching; round++) {
      searching = false
      open = open.filter((part) => parts.has(part) && !part.anchored && part.frontier.length > 0)
      for (let part of open) {
        if (!parts.has(part) || !isUndecided(part)) continue
        searching = true
        spend(1 + part.frontier.length / 8)
        // Alternates between what is nearest the cut, to find a way round, and what is nearest an anchor.
        const [fragment] = part.frontier.splice(round & 1 ? nearestAnchor(land, part.frontier, this.rules) : 0, 1)
        for (const other of joinedFragments(land, fragment)) part = this.#merge(part, this.#partOf(other, part))
      }
    }
  }

  /** The part that a fragment is in, which from now on is of one family with `relative`. */
  #partOf(fragment: Fragment, relative?: Part): Part {
    let part = this.#owners.get(fragment)
    if (!part) {
      spend(4)
      part = {
        fragments: [fragment],
        frontier: [fragment],
        area: fragment.area,
        anchored: isAnchored(this.land, fragment, this.rules),
        family: relative?.family ?? { parts: new Set(), isHeld: false },
      }
      this.#owners.set(fragment, part)
      this.parts.add(part)
      part.family.parts.add(part)
    } else if (relative && relative.family !== part.family) {
      const [large, small] = [part.family, relative.family].sort((a, b) => b.parts.size - a.parts.size)
      large.isHeld ||= small.isHeld
      for (const member of small.parts) (member.family = large).parts.add(member)
    }
    return part
  }

  #merge(a: Part, b: Part): Part {
    if (a === b) return a
    const [large, small] = a.fragments.length >= b.fragments.length ? [a, b] : [b, a]
    for (const fragment of small.fragments) {
      this.#owners.set(fragment, large)
      large.fragments.push(fragment)
    }
    for (const fragment of small.frontier) large.frontier.push(fragment)
    large.area += small.area
    large.anchored ||= small.anchored
    large.family.parts.delete(small)
    this.parts.delete(small)
    return large
  }
}

function isUndecided(part: Part): boolean {
  if (part.anchored || part.frontier.length === 0) return false
  for (const other of part.family.parts) {
    if (other !== part && (other.anchored || other.frontier.length > 0 || other.area >= part.area)) return true
  }
  return part.family.isHeld
}
