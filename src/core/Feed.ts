import type { Edit } from './edit/edit.js'
import type { Emitter } from './Emitter.js'
import type { Point } from './geometry/point.js'
import type { Land } from './land/land.js'

/** Where a piece's pivot is on the map, in clip units, and how far it has turned there, in radians. */
export interface MapPose extends Point {
  angle: number
}

/** One of the host's pieces of debris. */
export interface HostPiece {
  readonly id: number
  readonly pivot: Point
  readonly land: Land
  /** Why it has gone, once it has. */
  readonly reason?: string
  /** At a time of the host's, in milliseconds. It stays the same object while the piece rests. */
  poseAt(time: number): MapPose
}

/** An explosion of the host's. Its lengths are in clip units. */
export interface HostBlast extends Point {
  radius: number
  reach: number
  falloff: number
  knockback: number
  cover: boolean
}

/** What a client hears of its host's level beside the land. Those who use it need none of the code that receives it. */
export interface Feed {
  readonly pieces: ReadonlyMap<number, HostPiece>
  /** Pieces may have come, gone or been carved. */
  readonly reshaped: Emitter<void>
  /** Pieces have new poses. */
  readonly moved: Emitter<void>
  /** The time of the last poses. */
  readonly latest: number
  /** Advances a clock that runs far enough behind `latest` to move smoothly. */
  timeAfter(time: number, seconds: number): number

  readonly blasts: Emitter<HostBlast>

  /** Hears the reports of the host's part of this name. The first is of all of it. Returns a function that stops that. */
  follow(part: string, listener: (report: Uint8Array) => void): () => void
  /** Asks for a report of all of it once more. */
  askFor(part: string): void

  /** The land without the edits that the host has yet to answer. */
  confirmed(): Land
  isPending(edit: Edit): boolean
  /** The client has stopped following, and the level is its own. */
  readonly ended: Emitter<void>
}
