import { UNITS } from '../units.js'
import { spend } from '../work.js'
import { boundsTouch, padBounds, type Bounds } from './bounds.js'
import { Excerpt, type Marked } from './Excerpt.js'
import { measure } from './measure.js'
import { vertexCount, type Region, type Ring } from './ring.js'

/** Between the area of an edit and the window around it. Rounding and hairlines stay well within it. */
const MARGIN = UNITS / 2

/** With no more vertices than this near an edit, cutting out a window saves nothing. */
const FEW = 12

export interface Rings {
  rings: Ring[]
  marks: Uint8Array[]
}

/** A region after `rework`: the rings that it left alone, and the new ones. */
export interface Reworked {
  kept: Rings
  made: Rings
}

/** A small region that is the same as `region` in and just around `area`. */
export function partNear(region: Region, area: Bounds): Region {
  const near = region.filter((ring) => boundsTouch(measure(ring), padBounds(area, MARGIN)))
  return excerptOf({ rings: near }, area)?.rings ?? near
}

/**
 * Changes a region within `area`, at a cost that follows what is there. `change` gets a part of the region, and returns
 * what becomes of it or `null` for no change. It may be called twice.
 */
export function rework(
  rings: Region,
  marks: readonly Uint8Array[] | null,
  area: Bounds,
  change: (part: Marked) => Marked | null,
): Reworked | null {
  const reach = padBounds(area, MARGIN)
  const { kept, taken: near } = divide(rings, marks, (ring) => boundsTouch(measure(ring), reach))
  const excerpt = excerptOf(marks ? near : { rings: near.rings }, area)
  if (excerpt) {
    const result = change(excerpt)
    if (!result) return null
    const made = excerpt.splice(result)
    if (made) {
      const unused = divide(near.rings, marks && near.marks, (_, index) => excerpt.used.has(index)).kept
      return { kept: { rings: kept.rings.concat(unused.rings), marks: kept.marks.concat(unused.marks) }, made }
    }
  }
  const result = change(near)
  return (
    result && {
      kept,
      made: { rings: [...result.rings], marks: result.marks?.map((each) => Uint8Array.from(each)) ?? [] },
    }
  )
}

/** `rework` for a region with no marks. It returns the very same region for no change. */
export function reworkRegion(
  region: Region,
  area: Bounds,
  change: (part: Region) => Region | null,
  keep: (made: Ring) => boolean = () => true,
): Region {
  const result = rework(region, null, area, (part) => {
    const rings = change(part.rings)
    return rings && { rings }
  })
  return result ? result.kept.rings.concat(result.made.rings.filter(keep)) : region
}

/** Sorts rings, with their marks, into those that pass `test` and the rest. */
export function divide(
  rings: Region,
  marks: readonly Uint8Array[] | null,
  test: (ring: Ring, index: number) => boolean,
): { taken: Rings; kept: Rings } {
  const taken: Rings = { rings: [], marks: [] }
  const kept: Rings = { rings: [], marks: [] }
  for (let i = 0; i < rings.length; i++) {
    const group = test(rings[i], i) ? taken : kept
    group.rings.push(rings[i])
    if (marks) group.marks.push(marks[i])
  }
  spend(rings.length / 16)
  return { taken, kept }
}

function excerptOf(near: Marked, area: Bounds): Excerpt | null {
  const count = vertexCount(near.rings)
  if (count <= FEW) return null
  spend(count / 32)
  // Odd margins, because vertices gather on whole and half pixels.
  for (const margin of [MARGIN - 5, MARGIN - 18, MARGIN - 37]) {
    const excerpt = Excerpt.of(near, padBounds(area, margin))
    if (excerpt) return excerpt
  }
  return null
}
