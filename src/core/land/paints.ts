import { isColor } from '../color.js'
import type { Bounds } from '../geometry/bounds.js'
import { intersection } from '../geometry/clip.js'
import { measuredBounds } from '../geometry/measure.js'
import { pointBeside } from '../geometry/polygons.js'
import { partNear } from '../geometry/rework.js'
import { contains, type Region } from '../geometry/ring.js'
import { sameNumbers } from '../isEqual.js'
import { INVISIBLE } from '../units.js'
import { spend } from '../work.js'
import type { Layer, Paint } from './chunk.js'
import { withRegion } from './layers.js'

/** A chunk holds this many paints, so that paint is bounded by the map and not by the number of edits. */
const MAX_PAINTS = 48

/** Starts the name of a paint that has moved: see movedPaint.ts. */
export const MOVED = '@moved:'

/**
 * The paint of a fill. Only a picture needs the shape's frame. A colour that is a plain word, such as `gold`, may also
 * name one of the component's pictures, so it keeps its frame for as long as the chunk has room.
 */
export function paintOf(name: string, frame: readonly number[]): Paint {
  const isFlat = name.startsWith('@') ? !name.startsWith(MOVED) : isPlainColor(name)
  return { name, frame: isFlat ? [] : frame }
}

/** Whether a name is a colour that no picture is likely to be named after. */
export function isPlainColor(name: string): boolean {
  return isColor(name) && !/^[a-z]+$/i.test(name)
}

export function samePaint(a: Paint, b: Paint): boolean {
  return a.name === b.name && sameNumbers(a.frame, b.frame)
}

/** Makes room in the ways that show least. As a last resort, the oldest paint takes on the look of the next. */
export function limitPaints(paints: Layer<Paint>[], land: Region, bounds: Bounds): Layer<Paint>[] {
  if (paints.length <= MAX_PAINTS) return paints
  const shown = paints.filter(({ region }) => isOnLand(region, land))
  const merged = shown.length <= MAX_PAINTS ? shown : withColorsMerged(shown, bounds)
  if (merged.length <= MAX_PAINTS) return merged
  const [oldest, next, ...rest] = merged
  return [{ label: next.label, region: withRegion(oldest.region, next.region, bounds) }, ...rest]
}

function isOnLand(region: Region, land: Region): boolean {
  spend(land.length / 4)
  const { x, y } = pointBeside(region[0], INVISIBLE)
  return contains(land, x, y) || intersection(region, partNear(land, measuredBounds(region))).length > 0
}

function withColorsMerged(paints: Layer<Paint>[], bounds: Bounds): Layer<Paint>[] {
  const merged = new Map<string | Paint, Layer<Paint>>()
  for (const layer of paints) {
    const { name, frame } = layer.label
    const earlier = merged.get(name)
    merged.delete(name)
    if (frame.length > 0 && !isColor(name)) merged.set(layer.label, layer)
    else
      merged.set(
        name,
        earlier ? { label: { name, frame: [] }, region: withRegion(earlier.region, layer.region, bounds) } : layer,
      )
  }
  return [...merged.values()]
}
