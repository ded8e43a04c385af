import type { ChunkKey } from '../land/chunkKey.js'
import { cellsOf, SIDE } from './fuel.js'

/** The times of fire are whole numbers, so many to a tick. */
export const TICK = 256

/** The charring of a cell that has burnt out. What is left in it goes with the cells around it, and never catches again. */
export const ASH = 255

/** What fire has done in one chunk. */
export class FirePatch {
  /** Its first cell. */
  readonly x: number
  readonly y: number
  /** For each cell, from 0 to `ASH`: what fire has left it as. */
  readonly char = new Uint8Array(SIDE * SIDE)
  /** How many cells burn, or are about to. */
  alight = 0
  /** When its ash was last carved away. */
  sweptAt = 0
  /** For each cell, when it caught or will catch, or else `Infinity`. Only a patch that is alight has them. */
  times?: Float64Array

  constructor(readonly key: ChunkKey) {
    ;({ minX: this.x, minY: this.y } = cellsOf(key))
  }

  timeAt(index: number): number {
    return this.times ? this.times[index] : Infinity
  }

  setTime(index: number, time: number): void {
    const was = this.timeAt(index)
    if (was === time) return
    ;(this.times ??= new Float64Array(SIDE * SIDE).fill(Infinity))[index] = time
    this.alight += Number(time < Infinity) - Number(was < Infinity)
    if (this.alight === 0) this.times = undefined
  }

  /** Visits the cells that have caught by a time. */
  forEachCaught(time: number, visit: (x: number, y: number, index: number) => void): void {
    const { times } = this
    if (!times) return
    for (let i = 0; i < times.length; i++) if (times[i] <= time) visit(this.x + (i & 63), this.y + (i >> 6), i)
  }

  get isBlank(): boolean {
    return this.alight === 0 && this.char.every((char) => char === 0)
  }

  copy(): FirePatch {
    const { alight, sweptAt, times } = this
    const copy = Object.assign(new FirePatch(this.key), { alight, sweptAt, times: times?.slice() })
    copy.char.set(this.char)
    return copy
  }
}
