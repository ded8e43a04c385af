import type { MapPose } from '../../core/Feed.js'
import { transformPoint } from '../../core/geometry/affine.js'
import type { Land } from '../../core/land/land.js'
import type { Space } from '../../core/space.js'
import { isTremor, roundPose, writeReport } from '../../core/sync/debrisReport.js'
import type { DebrisSet } from '../debris/DebrisSet.js'
import type { Piece } from '../debris/Piece.js'

/** Remembers what clients have been told of each piece, and reports what differs. */
export class DebrisReporter {
  /** Set it when land has come loose. Clients wait to hear what became of that, even if it was only dust. */
  isAwaited = false
  readonly #told = new Map<Piece, { land: Land; pose: MapPose }>()

  constructor(
    private readonly set: DebrisSet,
    private readonly map: () => Space,
  ) {}

  /** Returns `null` if there is no news. Unless poses are `due`, it gives only those of new shapes. */
  news(time: number, due: boolean): Uint8Array | null {
    const { pieces } = this.set
    const gone = [...this.#told.keys()].filter((piece) => !pieces.has(piece) && this.#told.delete(piece))
    const [shapes, poses] = [[], []] as [Parameters<typeof writeReport>[0]['shapes'], { id: number; pose: MapPose }[]]
    for (const piece of pieces) {
      const { id, pivot, state } = piece
      const told = this.#told.get(piece)
      const now = due || told?.land !== state.land ? poseOf(piece, this.map()) : told.pose
      const pose = told && isTremor(told.pose, now) ? told.pose : now
      if (told?.land !== state.land) shapes.push({ id, pivot, land: state.land, was: told?.land })
      if (told?.pose !== pose || told.land !== state.land) poses.push({ id, pose })
      this.#told.set(piece, { land: state.land, pose })
    }
    const isReshaped = this.isAwaited || gone.length + shapes.length > 0
    this.isAwaited = false
    if (!isReshaped && poses.length === 0) return null
    return writeReport({
      time,
      isReshaped,
      gone: gone.map(({ id, departure }) => ({ id, reason: departure! })),
      shapes,
      poses,
    })
  }

  /** All that clients have been told. */
  all(time: number): Uint8Array {
    const told = [...this.#told].map(([{ id, pivot }, { land, pose }]) => ({ id, pivot, land, pose }))
    return writeReport({ time, isReshaped: true, gone: [], shapes: told, poses: told })
  }
}

function poseOf(piece: Piece, map: Space): MapPose {
  const toMap = piece.toMap(map)
  return roundPose({ ...transformPoint(toMap, piece.pivot.x, piece.pivot.y), angle: Math.atan2(toMap[1], toMap[0]) })
}
