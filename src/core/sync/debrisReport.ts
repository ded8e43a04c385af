// What a host tells of its debris. See docs/formats.md.
import type { MapPose } from '../Feed.js'
import type { Point } from '../geometry/point.js'
import type { Chunk } from '../land/chunk.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { changedChunks, filledKeys, type Land } from '../land/land.js'
import { MAX_COORDINATE, MAX_SAVE_BYTES } from '../limits.js'
import { ByteReader, ByteWriter } from '../state/bytes.js'
import { readChunks, writeChunks } from '../state/chunkBytes.js'
import type { State } from '../state/state.js'
import { UNITS } from '../units.js'

/** The milliseconds of the host's time between two reports of poses. */
export const REPORT_MS = 50

/** The steps in which poses travel: in clip units, and in radians. */
const STEP = { place: UNITS / 16, angle: Math.PI / 2 ** 17 }

export interface DebrisReport<Shape> {
  time: number
  /** Whether the land has let something go, or any piece has come, gone or been carved. */
  isReshaped: boolean
  gone: { id: number; reason: string }[]
  /** Of new pieces, and of carved ones. */
  shapes: ({ id: number; pivot: Point } & Shape)[]
  poses: { id: number; pose: MapPose }[]
}

/** A pose as it will arrive. */
export function roundPose({ x, y, angle }: MapPose): MapPose {
  const round = (value: number, step: number) => Math.round(value / step) * step
  return { x: round(x, STEP.place), y: round(y, STEP.place), angle: round(angle, STEP.angle) }
}

/** Whether two rounded poses are so close that a piece at rest, between two steps of the rounding, could give both. */
export function isTremor(a: MapPose, b: MapPose): boolean {
  const shift = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))
  return shift <= STEP.place && Math.abs(a.angle - b.angle) < 4.5 * STEP.angle
}

/** Of a shape, only the chunks travel that differ from what it `was`. */
export function writeReport(report: DebrisReport<{ land: Land; was?: Land }>): Uint8Array {
  const writer = new ByteWriter().unsigned(Math.round(report.time)).unsigned(Number(report.isReshaped))
  writer.list(report.gone, ({ id, reason }) => writer.unsigned(id).text(reason))
  writer.list(report.shapes, ({ id, pivot, land, was }) => {
    writer.unsigned(id).float(pivot.x).float(pivot.y)
    writeChunks(writer, land, was ? changedChunks(was, land) : filledKeys(land))
  })
  writer.list(report.poses, ({ id, pose: { x, y, angle } }) => {
    writer.unsigned(id)
    for (const steps of [x / STEP.place, y / STEP.place, angle / STEP.angle]) writer.signed(Math.round(steps))
  })
  return writer.finish(0)
}

export type ReadReport = DebrisReport<{ chunks: Map<ChunkKey, Chunk> }>

export function readReport(bytes: Uint8Array, { land, rules }: State): ReadReport {
  const reader = new ByteReader('report of debris', bytes, MAX_SAVE_BYTES)
  const placed = (value: number) => {
    if (!(Math.abs(value) <= MAX_COORDINATE * UNITS)) throw reader.corrupt('a piece has no place')
    return value
  }
  const [float, steps] = [() => placed(reader.float()), (step: number) => placed(reader.signed() * step)]
  const report = {
    time: reader.unsigned(),
    isReshaped: reader.unsigned(1) === 1,
    gone: reader.list(() => ({ id: reader.unsigned(), reason: reader.text() })),
    shapes: reader.list(() => ({
      id: reader.unsigned(),
      pivot: { x: float(), y: float() },
      chunks: readChunks(reader, land, rules),
    })),
    poses: reader.list(() => ({
      id: reader.unsigned(),
      pose: { x: steps(STEP.place), y: steps(STEP.place), angle: steps(STEP.angle) },
    })),
  }
  reader.end()
  return report
}
