import { firstFilling, type Filling, type MaterialKey } from '../MaterialKey.js'
import type { TiledTags } from './properties.js'

/** The first of `chain` that says anything decides. */
export function materialOf(chain: readonly TiledTags[], materials: MaterialKey): Filling {
  const choiceOf =
    ({ className, properties, entry }: TiledTags) =>
    () =>
      materials.find(className ? [className] : [], properties.material, entry.place)
  return firstFilling(...chain.map(choiceOf))
}
