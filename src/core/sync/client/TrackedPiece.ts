import type { HostPiece, MapPose } from '../../Feed.js'
import type { Point } from '../../geometry/point.js'
import { AIR, type Chunk } from '../../land/chunk.js'
import { columnOf, rowOf, type ChunkKey } from '../../land/chunkKey.js'
import { filledKeys, hasRoomFor, withChunks, type Land } from '../../land/land.js'
import { shareChunks } from '../../state/checksum.js'
import { REPORT_MS } from '../debrisReport.js'

/** For so many milliseconds a pose is kept. No clock runs further behind. */
export const LONGEST_LAG = 500

/** A piece of the host's, and its last poses. */
export class TrackedPiece implements HostPiece {
  reason?: string
  /** The oldest first. */
  readonly #keys: { time: number; pose: MapPose }[] = []

  constructor(
    readonly id: number,
    readonly pivot: Point,
    public land: Land,
  ) {}

  /** Takes chunks, which may be `all` that it has. Returns false if no carve could give those. */
  reshape(chunks: ReadonlyMap<ChunkKey, Chunk>, all: boolean): boolean {
    if (![...chunks.keys()].every((key) => hasRoomFor(this.land, columnOf(key), rowOf(key)))) return false
    const placed = new Map([...(all ? filledKeys(this.land) : []).map((key) => [key, AIR] as const), ...chunks])
    const land = shareChunks(withChunks(this.land, placed), this.land)
    if (all && land.area > this.land.area) return false
    this.land = land
    return true
  }

  addPose(time: number, pose: MapPose): void {
    const keys = this.#keys
    const last = keys.at(-1)
    // It was not reported because it lay still.
    if (last && last.time < time - 2 * REPORT_MS) keys.push({ time: time - REPORT_MS, pose: last.pose })
    keys.push({ time, pose })
    while (keys[1]?.time < time - LONGEST_LAG) keys.shift()
  }

  poseAt(time: number): MapPose {
    const keys = this.#keys
    const next = keys.findIndex((key) => key.time > time)
    if (next <= 0) return keys.at(next)?.pose ?? { ...this.pivot, angle: 0 }
    const [{ time: start, pose: from }, { time: end, pose: to }] = [keys[next - 1], keys[next]]
    if (from === to) return from
    const share = (time - start) / (end - start)
    const turn = to.angle - from.angle
    return {
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y),
      angle: from.angle + share * (turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI))),
    }
  }
}
