import type { Edit } from '../../edit/edit.js'
import { Emitter, runAll } from '../../Emitter.js'
import type { Feed, HostBlast } from '../../Feed.js'
import { onlyChunks, type Land } from '../../land/land.js'
import { REPORT_MS, type ReadReport } from '../debrisReport.js'
import type { Replica } from './Replica.js'
import { LONGEST_LAG, TrackedPiece } from './TrackedPiece.js'

/** How far behind the host's last report debris is shown, in milliseconds. One late report then causes no stall. */
const LAG = 2 * REPORT_MS

/** Keeps what the host says of one level beside its land. */
export class HostFeed implements Feed {
  readonly pieces = new Map<number, TrackedPiece>()
  readonly reshaped = new Emitter<void>()
  readonly moved = new Emitter<void>()
  readonly blasts = new Emitter<HostBlast>()
  readonly ended = new Emitter<void>()
  latest = 0
  /** When the reports last began, after a time with none. */
  #resumed = 0
  /** By the name of a part. */
  readonly #reports = new Map<string, Emitter<Uint8Array>>()

  constructor(
    private readonly replica: Replica,
    readonly askFor: (part: string) => void,
  ) {}

  follow(part: string, listener: (report: Uint8Array) => void): () => void {
    if (!this.#reports.has(part)) this.#reports.set(part, new Emitter())
    const stop = this.#reports.get(part)!.subscribe(listener)
    this.askFor(part)
    return stop
  }

  hear(part: string, report: Uint8Array): void {
    this.#reports.get(part)?.emit(report)
  }

  /** On a new connection, the host knows nothing of what was asked for. */
  askForAll(): void {
    for (const [part, reports] of this.#reports) if (reports.hasListeners) this.askFor(part)
  }

  confirmed(): Land {
    return this.replica.confirmed.land
  }

  isPending(edit: Edit): boolean {
    return this.replica.pending.some((proposal) => proposal.edit === edit)
  }

  timeAfter(time: number, seconds: number): number {
    const from = Math.max(time, this.#resumed - LAG, this.latest - LONGEST_LAG)
    const haste = this.latest - from > 2 * LAG ? 1.25 : 1
    return Math.min(this.latest, from + 1000 * seconds * haste)
  }

  /** A report may be of `all` the debris, and not just of what is new. */
  take({ time, isReshaped, gone, shapes, poses }: ReadReport, all: boolean): void {
    const { pieces } = this
    if (time > this.latest + LAG) this.#resumed = time
    this.latest = time
    for (const { id, reason } of gone) this.#remove(id, reason)
    for (const id of all ? pieces.keys() : [])
      if (!shapes.some((shape) => shape.id === id)) this.#remove(id, 'restored')
    for (const { id, pivot, chunks } of shapes) {
      const known = pieces.get(id)
      if (known?.pivot.x === pivot.x && known.pivot.y === pivot.y && known.reshape(chunks, all)) continue
      this.#remove(id, 'restored')
      if (chunks.size > 0) pieces.set(id, new TrackedPiece(id, pivot, onlyChunks(this.confirmed(), chunks)))
    }
    for (const { id, pose } of poses) pieces.get(id)?.addPose(time, pose)
    runAll([() => isReshaped && this.reshaped.emit(), () => poses.length > 0 && this.moved.emit()])
  }

  #remove(id: number, reason: string): void {
    const piece = this.pieces.get(id)
    if (piece) piece.reason = reason
    this.pieces.delete(id)
  }
}
