import { isEndless } from '../land/land.js'
import { landFrom, type SizeOptions, type ChunkSource } from '../land/source.js'
import { checkMapSize } from '../limits.js'
import type { Rules } from '../rules.js'
import { Terrain } from '../Terrain.js'
import { endlessLand } from './endlessLand.js'

/** One that has an end is made at once, and any other as it is needed. `kinds` are those of the source's lakes. */
export function terrainFrom(
  source: ChunkSource,
  size: SizeOptions,
  rules: Rules,
  kinds: readonly string[] = [],
): Terrain {
  const { width = Infinity, height = Infinity } = size
  checkMapSize('the map', width, height)
  const land = (isEndless({ width, height }) ? endlessLand : landFrom)(width, height, source, kinds)
  return Terrain.fromState({ rules, start: land, land })
}
