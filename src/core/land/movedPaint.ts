// Land that has fallen and settled looks as it did where it came from. A server has no art to copy, so the land gets a
// reserved paint: its old paint's name behind a prefix, with the move as its frame.
import { parseColor } from '../color.js'
import { compose, determinant, transformPoint, transformVector, type Affine } from '../geometry/affine.js'
import type { Paint } from './chunk.js'
import { isPlainColor, MOVED } from './paints.js'

/** The frame is where a square of this side, in clip units, went from the map's corner. No map is larger. */
const SIDE = 2 ** 23

/** Land with no paint, which shows the art. */
export const UNPAINTED: Paint = { name: '', frame: [] }

/** The paint that gives land the same look after a move, in clip units. */
export function movePaint(paint: Paint, move: Affine): Paint {
  const { name, frame } = paint
  if (frame.length > 0) return { name, frame: moveFrame(frame, move) }
  // A material may be drawn with a texture, and what is sheer lets that show.
  const looksAlikeAnywhere = isPlainColor(name) && parseColor(name)![3] === 1
  return looksAlikeAnywhere ? paint : { name: MOVED + name, frame: moveFrame([0, 0, SIDE, 0, 0, SIDE], move) }
}

/** What a paint was before it moved, and the move in clip units. `null` for any other paint. */
export function readMove({ name, frame }: Paint): { paint: Paint; move: Affine } | null {
  if (!name.startsWith(MOVED) || frame.length === 0) return null
  const [x, y, ...sides] = frame
  const move = compose([sides[0], sides[1], sides[2], sides[3], x, y], [1 / SIDE, 0, 0, 1 / SIDE, 0, 0])
  return determinant(move) === 0 ? null : { paint: { name: name.slice(MOVED.length), frame: [] }, move }
}

function moveFrame([x, y, topX, topY, leftX, leftY]: readonly number[], move: Affine): number[] {
  const parts = [transformPoint(move, x, y), transformVector(move, topX, topY), transformVector(move, leftX, leftY)]
  return parts.flatMap((part) => [Math.round(part.x) + 0, Math.round(part.y) + 0])
}
