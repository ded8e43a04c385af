// An island that floats in a terrain's start keeps floating, whatever is built against it and cut away again.
import type { ChunkKey } from '../../land/chunkKey.js'
import { chunkOf } from '../../land/land.js'
import { joinBounds, noBounds } from '../../geometry/bounds.js'
import { difference, intersection } from '../../geometry/clip.js'
import { isThinnerThan, measure } from '../../geometry/measure.js'
import { regionArea } from '../../geometry/ring.js'
import { fragmentsOf, holderOf, joinedFragments, type Fragment } from '../../land/fragments.js'
import { samePaint } from '../../land/paints.js'
import type { State } from '../../state/state.js'
import { INVISIBLE } from '../../units.js'
import { isAnchored, isHeldBySize } from './anchors.js'
import type { Landmass } from './LandmassSearch.js'

/** How much of a fragment of the start there is in a present one, in square clip units. */
interface Remnant {
  drawn: Fragment
  fragment: Fragment
  area: number
}

/** The `loose` masses that hold the most of what is left of such an island. */
export function floatingMasses(state: State, loose: readonly Landmass[]): Set<Landmass> {
  const floating = new Set<Landmass>()
  if (loose.length === 0) return floating
  const { start, rules } = state
  const massOf = new Map(loose.flatMap((mass) => mass.fragments.map((fragment) => [fragment, mass])))
  const largest = loose.reduce((most, { area }) => Math.max(most, area), 0)
  const known = new Map<ChunkKey, Remnant[]>()
  const remnants = (key: ChunkKey) => known.get(key) ?? known.set(key, remnantsIn(state, key)).get(key)!
  const seen = new Set<Fragment>()

  /** Follows the start's land from a fragment. It gives up at an anchor, or once no loose mass can hold the most. */
  function heirOf(first: Fragment): Landmass | undefined {
    const shares = new Map<Landmass | undefined, number>([[undefined, 0]])
    const island = new Set([first])
    let bounds = noBounds()
    for (const drawn of island) {
      if (seen.has(drawn)) return
      seen.add(drawn)
      bounds = joinBounds(bounds, measure(drawn.polygon[0]))
      if (isAnchored(start, drawn, rules) || isHeldBySize(start, bounds)) return
      for (const remnant of remnants(drawn.key)) {
        const mass = massOf.get(remnant.fragment)
        if (remnant.drawn === drawn) shares.set(mass, (shares.get(mass) ?? 0) + remnant.area)
      }
      if (shares.get(undefined)! >= largest) return
      for (const other of joinedFragments(start, drawn)) island.add(other)
    }
    return [...shares].reduce((most, share) => (share[1] > most[1] ? share : most))[0]
  }

  for (const key of new Set(Array.from(massOf.keys(), (fragment) => fragment.key))) {
    for (const { drawn, fragment } of remnants(key)) {
      const heir = massOf.has(fragment) && heirOf(drawn)
      if (heir) floating.add(heir)
    }
  }
  return floating
}

/** Every fill paints, so land is the start's own where it has no paint that it did not have then. */
function remnantsIn({ start, land }: State, key: ChunkKey): Remnant[] {
  const [then, now] = [fragmentsOf(start, key), fragmentsOf(land, key)]
  const { paints } = chunkOf(land, key)
  if (then.length === 0) return []
  if (paints.length === 0)
    return now.map((fragment) => ({ drawn: holderOf(fragment, then), fragment, area: fragment.area }))
  const built = paints.flatMap(({ label, region }) => {
    const old = chunkOf(start, key).paints.find((layer) => samePaint(layer.label, label))
    return difference(region, old?.region ?? [])
  })
  return now.flatMap((fragment) => {
    const own = difference(fragment.polygon, built)
    return then.flatMap((drawn) => {
      const shared = intersection(own, drawn.polygon)
      return shared.length === 0 || isThinnerThan(INVISIBLE, shared)
        ? []
        : { drawn, fragment, area: regionArea(shared) }
    })
  })
}
