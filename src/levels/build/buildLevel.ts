import type { Bounds } from '../../core/geometry/bounds.js'
import type { Pixels } from '../../core/image/pixels.js'
import { runInSlices, type Job } from '../../core/job.js'
import { landFrom, type Made } from '../../core/land/source.js'
import { chunkBounds, emptyLand, keysTouching, mapBounds } from '../../core/land/land.js'
import { checkCount, checkSize } from '../../core/limits.js'
import { Terrain } from '../../core/Terrain.js'
import { checkTileCount, MAX_DRAWN_PIXELS } from '../limits.js'
import type { LoadedLevel } from '../LoadedLevel.js'
import type { LevelRequest } from '../options.js'
import { drawPicture, pictureBounds } from './drawPicture.js'
import { flattenSheets } from './flattenSheets.js'
import { LandPile } from './LandPile.js'
import type { PlacedMotif } from './Motif.js'

/** Gives the motifs of a layer from the bottom up, as often as it is asked. */
export type MotifLayer = () => Iterable<PlacedMotif>

type Built = Pick<LoadedLevel, 'terrain' | 'art'>

const MOTIFS_PER_SLICE = 256
const ROWS_PER_SLICE = 32

/** Land and art from layers, given from the bottom up. `frame` is the part that becomes the map, in their pixels. */
export function buildLevel(layers: readonly MotifLayer[], frame: Bounds, request: LevelRequest): Promise<Built> {
  return runInSlices(build(layers, frame, request))
}

function* build(layers: readonly MotifLayer[], frame: Bounds, { address, rules }: LevelRequest): Job<Built> {
  const [width, height] = [frame.maxX - frame.minX, frame.maxY - frame.minY]
  checkSize(`"${address}"`, width, height)
  function* motifs(): Iterable<PlacedMotif> {
    for (const layer of layers)
      for (const { motif, x, y } of layer()) yield { motif, x: x - frame.minX, y: y - frame.minY }
  }

  // Every limit is checked in this first pass, which is the quick one.
  const pile = new LandPile(width, height)
  let [count, drawn] = [0, 0]
  for (const placed of motifs()) {
    pile.add(placed)
    const { motif, x, y } = placed
    if (motif.picture) drawn += pixelsIn(pictureBounds(motif.picture, x, y, width, height))
    checkCount("pixels to draw for the level's art", drawn, MAX_DRAWN_PIXELS, 'Use fewer layers, or set art to false.')
    checkTileCount(++count)
    if (count % MOTIFS_PER_SLICE === 0) yield
  }

  const land = yield* flatten(pile, width, height)
  const art = drawn > 0 ? yield* draw(motifs(), width, height) : undefined
  return { terrain: Terrain.fromState({ rules, start: land, land }), art }
}

function pixelsIn({ minX, minY, maxX, maxY }: Bounds): number {
  return Math.max(0, maxX - minX) * Math.max(0, maxY - minY)
}

/** `landFrom` cannot pause, so the chunks are made ahead of it. */
function* flatten(pile: LandPile, width: number, height: number) {
  const empty = emptyLand(width, height)
  const made = new Map<string, Made>()
  const cornerOf = ({ minX, minY }: Bounds) => `${minX} ${minY}`
  for (const key of keysTouching(empty, mapBounds(empty))) {
    const bounds = chunkBounds(empty, key)
    made.set(cornerOf(bounds), { chunk: flattenSheets(pile.sheetsIn(bounds), bounds) })
    yield
  }
  return landFrom(width, height, (bounds) => made.get(cornerOf(bounds))!)
}

function* draw(motifs: Iterable<PlacedMotif>, width: number, height: number): Job<Pixels> {
  const art = { width, height, data: new Uint8ClampedArray(4 * width * height) }
  let count = 0
  for (const { motif, x, y } of motifs) {
    if (!motif.picture) continue
    const bounds = pictureBounds(motif.picture, x, y, width, height)
    for (let minY = bounds.minY; minY < bounds.maxY; minY += ROWS_PER_SLICE) {
      drawPicture(art, motif.picture, x, y, { ...bounds, minY, maxY: Math.min(minY + ROWS_PER_SLICE, bounds.maxY) })
      if (++count % 16 === 0) yield
    }
  }
  return art
}
