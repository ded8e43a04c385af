import { joinBounds, type Bounds } from '../../geometry/bounds.js'
import { measure } from '../../geometry/measure.js'
import { joinedFragments, type Fragment } from '../../land/fragments.js'
import type { Land } from '../../land/land.js'
import type { Rules } from '../../rules.js'
import { spend } from '../../work.js'
import { isAnchored, isHeldBySize, nearestAnchor } from './anchors.js'

/** Connected land, as far as the search has followed it. It is complete when `frontier` is empty. */
export interface Landmass {
  fragments: Fragment[]
  frontier: Fragment[]
  area: number
  bounds: Bounds
  anchored: boolean
  family: Family
}

/** The masses that were one piece of land before the carve. */
export interface Family {
  readonly masses: Set<Landmass>
  /** Whether something held it up, so that no mass stays merely for being the largest. */
  isHeld: boolean
}

/** Whether a mass is known to touch no anchor. */
export function isLoose({ anchored, frontier }: Landmass): boolean {
  return !anchored && frontier.length === 0
}

/**
 * Searches start from every fragment at a cut and advance in step, merging when they meet. A family is done with once it
 * is whole again, or every mass's fate is known. So the cost follows the smaller mass, not the map.
 */
export class LandmassSearch {
  readonly masses = new Set<Landmass>()
  readonly #owners = new Map<Fragment, Landmass>()

  constructor(
    private readonly land: Land,
    private readonly rules: Rules,
  ) {}

  /** Starts from fragments that were one piece of land. */
  add(seeds: readonly Fragment[], isHeld: boolean): void {
    const last = seeds.reduce<Landmass | undefined>((relative, fragment) => this.#massOf(fragment, relative), undefined)
    if (last && isHeld) last.family.isHeld = true
  }

  /** Goes on until no fate is open. */
  run(): void {
    const { masses, land } = this
    for (let round = 0, open = [...masses], searching = true; searching; round++) {
      searching = false
      open = open.filter((mass) => masses.has(mass) && !mass.anchored && mass.frontier.length > 0)
      for (let mass of open) {
        if (!masses.has(mass) || !isUndecided(mass)) continue
        searching = true
        spend(1 + mass.frontier.length / 8)
        // Alternates between what is nearest the cut, to find a way round, and what is nearest an anchor.
        const next = round & 1 ? nearestAnchor(land, mass.frontier, mass.fragments[0], this.rules) : 0
        const [fragment] = mass.frontier.splice(next, 1)
        for (const other of joinedFragments(land, fragment)) mass = this.#merge(mass, this.#massOf(other, mass))
      }
    }
  }

  /** The mass that a fragment is in, which from now on is of one family with `relative`. */
  #massOf(fragment: Fragment, relative?: Landmass): Landmass {
    let mass = this.#owners.get(fragment)
    if (!mass) {
      spend(4)
      mass = {
        fragments: [fragment],
        frontier: [fragment],
        area: fragment.area,
        bounds: measure(fragment.polygon[0]),
        anchored: isAnchored(this.land, fragment, this.rules),
        family: relative?.family ?? { masses: new Set(), isHeld: false },
      }
      this.#owners.set(fragment, mass)
      this.masses.add(mass)
      mass.family.masses.add(mass)
    } else if (relative && relative.family !== mass.family) {
      const [large, small] = [mass.family, relative.family].sort((a, b) => b.masses.size - a.masses.size)
      large.isHeld ||= small.isHeld
      for (const member of small.masses) (member.family = large).masses.add(member)
    }
    return mass
  }

  #merge(a: Landmass, b: Landmass): Landmass {
    if (a === b) return a
    const [large, small] = a.fragments.length >= b.fragments.length ? [a, b] : [b, a]
    for (const fragment of small.fragments) {
      this.#owners.set(fragment, large)
      large.fragments.push(fragment)
    }
    for (const fragment of small.frontier) large.frontier.push(fragment)
    large.area += small.area
    large.bounds = joinBounds(large.bounds, small.bounds)
    large.anchored ||= small.anchored || isHeldBySize(this.land, large.bounds)
    large.family.masses.delete(small)
    this.masses.delete(small)
    return large
  }
}

function isUndecided(mass: Landmass): boolean {
  if (mass.anchored || mass.frontier.length === 0) return false
  for (const other of mass.family.masses) {
    if (other !== mass && (other.anchored || other.frontier.length > 0 || other.area >= mass.area)) return true
  }
  return mass.family.isHeld
}
