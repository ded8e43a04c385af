import type { Transition } from '../edit/change.js'
import { padBounds, scaleBounds, segmentNear, sharedBounds, type Bounds } from '../geometry/bounds.js'
import { keysTouching, solidAt, type Land } from '../land/land.js'
import { INVISIBLE, UNITS } from '../units.js'
import type { NeckAtlas } from './NeckAtlas.js'
import type { Shore } from './Shores.js'
import { Survey } from './Survey.js'
import { websOf, type Web } from './webs.js'

/** A place where the land may have come to hold too much. */
export interface Disturbance {
  /** In whole clip units. */
  bounds: Bounds
  /** Whether what has a wall there may have lost a hold or gained weight, so that its far necks count too. */
  isFarReaching: boolean
}

/** A neck this near an edit is disturbed by it. In clip units. */
const NEAR = 16 * UNITS

/** What an edit disturbs. The atlas goes to the land after it. */
export function disturbanceOf(
  { change: { kind, area, bounds: changed, edit, by }, before, after }: Transition,
  atlas: NeckAtlas,
): Disturbance | undefined {
  // Debris that has settled would break off again, and so never rest.
  if (!edit || !changed || area === 0 || (kind === 'fill' && by)) return
  const { minX, minY, maxX, maxY } = scaleBounds(sharedBounds(changed, edit.bounds), UNITS)
  const bounds = {
    minX: Math.floor(minX) - 1,
    minY: Math.floor(minY) - 1,
    maxX: Math.ceil(maxX) + 1,
    maxY: Math.ceil(maxY) + 1,
  }
  atlas.standOn(after)
  return { bounds, isFarReaching: kind === 'fill' || wentThrough(atlas, before, bounds) }
}

/** A carve that goes through land leaves two new faces, and a bite leaves one. */
function wentThrough({ shores, land }: NeckAtlas, before: Land, bounds: Bounds): boolean {
  const isNew = ({ ax, ay, bx, by, dx, dy }: Shore) =>
    segmentNear(bounds, ax, ay, bx, by) &&
    solidAt(before, (ax + bx) / 2 + dy * INVISIBLE, (ay + by) / 2 - dx * INVISIBLE)
  const made = new Set(keysTouching(land, bounds).flatMap((key) => shores.in(key).filter(isNew)))
  return [...made].filter((shore) => !made.has(shores.after(shore)!)).length > 1
}

/** Looks as far as `work` allows, and says how much of that is `left`. With none, more would have looked further. */
export function explore(
  atlas: NeckAtlas,
  { bounds, isFarReaching }: Disturbance,
  work: number,
): { webs: Web[]; left: number } {
  const survey = new Survey(atlas, work)
  const necks = atlas.necksIn(padBounds(bounds, NEAR)).sort((a, b) => a.strength - b.strength)
  const seeds = [...necks.flatMap((neck) => survey.beside(neck)), ...(isFarReaching ? survey.within(bounds) : [])]
  const webs = websOf(survey, seeds)
  return { webs, left: survey.isShort ? 0 : Math.max(1, survey.work) }
}
