import { applyEdit } from '../../core/edit/applyEdit.js'
import { madeBy, type Transition } from '../../core/edit/change.js'
import { checkEdit } from '../../core/edit/edit.js'
import { boundsHold, padBounds } from '../../core/geometry/bounds.js'
import { union } from '../../core/geometry/clip.js'
import { measuredArea } from '../../core/geometry/measure.js'
import type { Point } from '../../core/geometry/point.js'
import { pointBeside } from '../../core/geometry/polygons.js'
import { regionBounds } from '../../core/geometry/ring.js'
import { filledChunks, mapBounds, type Land } from '../../core/land/land.js'
import { isOverLimit } from '../../core/limits.js'
import { PIXEL_SPACE } from '../../core/space.js'
import type { State } from '../../core/state/state.js'
import { UNITS } from '../../core/units.js'
import type { PieceRecord } from '../debris/PieceRecord.js'
import { movedScars } from './movedScars.js'
import { movedPortions } from './portions.js'
import { weldsOf } from './welds.js'

/**
 * The fills that make land of a piece. There are none for one that sticks out of the map or is too intricate, because
 * land would be lost, nor for one that touches no land if it `mustTouch`.
 */
export function planSettling({ land, toMap }: PieceRecord, state: State, mustTouch: boolean): Transition[] {
  const ground = { ...state, space: PIXEL_SPACE }
  const portions = movedPortions(land, toMap)
  const { minX, minY, maxX, maxY } = regionBounds(portions.flatMap(({ region }) => region))
  const map = padBounds(mapBounds(ground.land), UNITS)
  if (!boundsHold(map, { x: minX, y: minY }) || !boundsHold(map, { x: maxX, y: maxY })) return []
  const welds = portions.map(({ region }) => weldsOf(region, ground))
  if (mustTouch && welds.flat().length === 0) return []

  const scarsOf = movedScars(land, state.start, toMap)
  const transitions: Transition[] = []
  try {
    portions.forEach(({ material: index, paint: { name, frame }, region }, i) => {
      const material = ground.rules.materials[index].name
      const figure = { rings: union(region, welds[i]), frame }
      const paint = name === `@${material}` ? null : name
      const scars = scarsOf(figure.rings)
      const edit = checkEdit({
        version: scars.length > 0 ? 3 : 1,
        kind: 'fill',
        over: 'air',
        material,
        paint,
        figure,
        scars,
      })
      const transition = applyEdit({ ...state, land: transitions.at(-1)?.after ?? state.land }, edit, 'local')
      if (transition.change.bounds)
        transitions.push(madeBy(transition, 'settled', transitions.length === 0 ? pointOf(land) : undefined))
    })
  } catch (error) {
    if (isOverLimit(error)) return []
    throw error
  }
  return transitions
}

function pointOf(piece: Land): Point {
  const rings = filledChunks(piece).flatMap(({ land }) => land)
  const largest = rings.reduce((a, b) => (measuredArea([b]) > measuredArea([a]) ? b : a))
  const { x, y } = pointBeside(largest, UNITS / 4)
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 }
}
