import { fragmentsOf, holderOf, joinedFragments, type Fragment } from '../../land/fragments.js'
import type { ChunkKey } from '../../land/chunkKey.js'
import type { Land } from '../../land/land.js'

/** A stretch of land that ran through the changed chunks. */
export interface Stretch {
  /** Its fragments there, before the carve. */
  was: Fragment[]
  /** What is left of those, and what they were joined to in other chunks. */
  left: Fragment[]
  joined: Fragment[]
}

export function stretchesThrough(before: Land, after: Land, changed: readonly ChunkKey[]): Stretch[] {
  const isChanged = new Set(changed)
  const stretchOf = new Map<Fragment, Stretch>()
  const stretches: Stretch[] = []
  for (const first of changed.flatMap((key) => fragmentsOf(before, key))) {
    if (stretchOf.has(first)) continue
    const stretch: Stretch = { was: [first], left: [], joined: [] }
    stretches.push(stretch)
    stretchOf.set(first, stretch)
    for (const fragment of stretch.was) {
      for (const other of joinedFragments(before, fragment)) {
        if (!isChanged.has(other.key)) stretch.joined.push(other)
        else if (!stretchOf.has(other)) {
          stretchOf.set(other, stretch)
          stretch.was.push(other)
        }
      }
    }
  }
  for (const key of changed) {
    const former = fragmentsOf(before, key)
    const untouched = new Map(former.map((fragment) => [fragment.polygon[0], fragment]))
    for (const fragment of fragmentsOf(after, key, before)) {
      stretchOf.get(untouched.get(fragment.polygon[0]) ?? holderOf(fragment, former))?.left.push(fragment)
    }
  }
  return stretches
}
