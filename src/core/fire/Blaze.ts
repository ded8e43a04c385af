import FlatQueue from 'flatqueue'
import type { Bounds } from '../geometry/bounds.js'
import { clamp } from '../geometry/point.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { changedChunks, chunkOf, type Land } from '../land/land.js'
import { scramble } from '../random.js'
import type { Rules } from '../rules.js'
import { TICKS_A_SECOND } from '../ticks.js'
import { UNITS } from '../units.js'
import { ASH, FirePatch, TICK } from './FirePatch.js'
import { CELL, fuelOf, indexAt, isFuel, keyAt, NO_LAND, SIDE } from './fuel.js'

/** What all the fire of a level shares. Times are in the units of `TICK`. */
export interface FireTerms {
  now: number
  /** From when a cell catches until it is ash. */
  burnTime: number
  /** Whether fire spreads only in the chunks that burn already. A follower's does, or it could run away from its host's. */
  readonly isFenced: boolean
}

/** The most chunks of one land that burn at once. Fire enters no more. */
export const MAX_BURNING = 1024

/** The cells of air that fire leaps upward. */
export const LEAP = 6

/** The ways to the eight cells around one. */
export const AROUND_X = [1, 0, -1, 0, 1, 1, -1, -1]
export const AROUND_Y = [0, 1, 0, -1, 1, -1, 1, -1]

/**
 * The fire on one land. A cell that catches tells those around it when they will, and they catch in the order of those times. So a
 * tick costs by the cells that catch in it, and the result does not depend on the order within a tick.
 */
export class Blaze {
  readonly patches = new Map<ChunkKey, FirePatch>()
  /** The patches that are alight. */
  readonly hot = new Set<FirePatch>()
  /** The chunks in which fire was lit or put out from outside, or has begun or ended. Its owner empties it. */
  readonly jolted = new Set<ChunkKey>()
  /** By a cell's fuel: the time that fire takes to cross it. */
  readonly paces: readonly number[]
  readonly #due = new FlatQueue<number>()
  readonly #fuels = new Map<ChunkKey, Uint8Array>()
  /** The chunk that was read last. */
  #key = NaN
  #fuel!: Uint8Array
  #patch?: FirePatch
  #isFull = false

  /** `leaps` is for land whose up is the map's. */
  constructor(
    public land: Land,
    readonly rules: Rules,
    readonly terms: FireTerms,
    private readonly leaps: boolean,
  ) {
    this.paces = [
      0,
      ...rules.materials.map(({ burnSpeed = 1 }) => ((CELL / UNITS) * TICKS_A_SECOND * TICK) / burnSpeed),
    ]
  }

  /** Goes to the land as it is now. A cell counts only while it has fuel, so nothing else need change. */
  standOn(land: Land): void {
    if (land === this.land) return
    if (this.hot.size === 0) this.#fuels.clear()
    else for (const key of changedChunks(this.land, land)) this.#fuels.delete(key)
    this.land = land
    this.#key = NaN
  }

  fuelIn(key: ChunkKey): Uint8Array {
    if (this.#fuels.size > 4 * MAX_BURNING) this.#fuels.clear()
    if (!this.#fuels.has(key)) this.#fuels.set(key, fuelOf(chunkOf(this.land, key), this.rules, key))
    return this.#fuels.get(key)!
  }

  fuelAt(x: number, y: number): number {
    const index = this.#seek(x, y)
    return this.#fuel[index]
  }

  /** How long a cell has been burning, or less than 0 if it is not. */
  ageAt(x: number, y: number): number {
    const time = this.patches.get(keyAt(x, y))?.timeAt(indexAt(x, y)) ?? Infinity
    return time < Infinity && isFuel(this.fuelAt(x, y)) ? this.terms.now - time : -1
  }

  /** Returns whether the cell caught. */
  light(x: number, y: number): boolean {
    if (!this.#offer(x, y, this.terms.now, 0)) return false
    this.jolted.add(keyAt(x, y))
    return true
  }

  /** Returns whether the cell was burning. It stays charred, and what it was about to light does not catch. */
  putOut(x: number, y: number): boolean {
    const { now, burnTime } = this.terms
    const age = this.ageAt(x, y)
    const cancel = (atX: number, atY: number) => {
      const index = this.#seek(atX, atY)
      if (this.#patch && this.#patch.timeAt(index) > now) this.setTime(this.#patch, index, Infinity)
    }
    cancel(x, y)
    if (age < 0) return false
    for (let way = 0; way < 8; way++) cancel(x + AROUND_X[way], y + AROUND_Y[way])
    for (let up = 2; this.leaps && up <= LEAP + 1; up++) cancel(x, y - up)
    if (age >= burnTime) return false
    const [patch, index] = [this.patchIn(keyAt(x, y)), indexAt(x, y)]
    patch.char[index] = Math.max(patch.char[index], clamp(Math.round(70 + (300 * age) / burnTime), 0, ASH - 1))
    this.setTime(patch, index, Infinity)
    this.jolted.add(patch.key)
    return true
  }

  /** Lets the cells catch whose time has come. */
  advance(): void {
    const due = this.#due
    this.#isFull = this.terms.isFenced || this.hot.size >= MAX_BURNING
    while (due.length > 0 && due.peekValue()! < this.terms.now) {
      const time = due.peekValue()!
      const id = due.pop()!
      const key = Math.floor(id / (SIDE * SIDE))
      const patch = key === this.#key ? this.#patch : this.patches.get(key)
      const index = id - key * SIDE * SIDE
      if (patch?.timeAt(index) !== time) continue
      const x = patch.x + (index & 63)
      const y = patch.y + (index >> 6)
      if (isFuel(this.fuelAt(x, y))) this.#spread(x, y, time)
    }
    this.#isFull = false
  }

  /** Lets what burns in a patch light what has since been put out or built beside it. */
  fan(patch: FirePatch): void {
    const { now, burnTime } = this.terms
    const [{ times, char }, fuel] = [patch, this.fuelIn(patch.key)]
    const isCold = (index: number) => times![index] === Infinity && isFuel(fuel[index]) && char[index] !== ASH
    this.#isFull = this.terms.isFenced || this.hot.size >= MAX_BURNING
    patch.forEachCaught(now, (x, y, i) => {
      if (!isFuel(fuel[i]) || now - times![i] >= burnTime) return
      const isAtSeam = ((x + 1) & 63) < 2 || ((y + 1) & 63) < 2
      if (isAtSeam || isCold(i - 1) || isCold(i + 1) || isCold(i - SIDE) || isCold(i + SIDE)) this.#spread(x, y, now)
    })
    this.#isFull = false
  }

  /** Call it before land is built in some cells, so that it is neither alight nor charred by what was there. */
  makeRoom({ minX, minY, maxX, maxY }: Bounds): void {
    for (const patch of this.patches.values()) {
      for (let y = Math.max(minY, patch.y); y < Math.min(maxY, patch.y + SIDE) && minX < patch.x + SIDE; y++) {
        for (let x = Math.max(minX, patch.x); x < Math.min(maxX, patch.x + SIDE); x++) {
          const [index, hasFuel] = [indexAt(x, y), isFuel(this.fuelAt(x, y))]
          patch.char[index] = hasFuel ? Math.min(patch.char[index], ASH - 1) : 0
          if (!hasFuel) this.setTime(patch, index, Infinity)
          this.jolted.add(patch.key)
        }
      }
    }
  }

  /** Makes it if there is none. */
  patchIn(key: ChunkKey): FirePatch {
    if (!this.patches.has(key)) this.add(new FirePatch(key))
    return this.patches.get(key)!
  }

  /** Takes a patch from another land or from a save. */
  add(patch: FirePatch): void {
    this.patches.set(patch.key, patch)
    this.#key = NaN
    this.jolted.add(patch.key)
    if (patch.alight > 0) this.hot.add(patch)
    patch.times?.forEach((time, index) => {
      if (time >= this.terms.now && time < Infinity) this.#due.push(patch.key * SIDE * SIDE + index, time)
    })
  }

  setTime(patch: FirePatch, index: number, time: number): void {
    const wasHot = patch.alight > 0
    patch.setTime(index, time)
    if (time < Infinity) this.#due.push(patch.key * SIDE * SIDE + index, time)
    if (wasHot === patch.alight > 0) return
    this.hot[wasHot ? 'delete' : 'add'](patch)
    patch.sweptAt = wasHot ? 0 : this.terms.now
    this.jolted.add(patch.key)
    if (this.hot.size === 0) this.#due.clear()
  }

  /** Forgets a patch that has nothing in it. */
  tidy(key: ChunkKey): void {
    if (this.patches.get(key)?.isBlank && this.patches.delete(key)) this.#key = NaN
  }

  #spread(x: number, y: number, time: number): void {
    const index = this.#seek(x, y)
    // Half the cells around have caught already, and away from a seam that is quick to see.
    const times = ((x + 1) & 63) > 1 && ((y + 1) & 63) > 1 ? this.#patch?.times : undefined
    for (let way = 0; way < 8; way++) {
      if (times && times[index + AROUND_X[way] + SIDE * AROUND_Y[way]] <= time) continue
      this.#offer(x + AROUND_X[way], y + AROUND_Y[way], time, way < 4 ? 1 : Math.SQRT2)
    }
    if (!this.leaps) return
    let up = 1
    while (up <= LEAP && this.fuelAt(x, y - up) === NO_LAND) up++
    if (up > 1) this.#offer(x, y - up, time, 1.5 * up)
  }

  /** Fire sets out for a cell that is so many away. Returns whether it is the first to get there. */
  #offer(x: number, y: number, start: number, distance: number): boolean {
    const index = this.#seek(x, y)
    const fuel = this.#fuel[index]
    const patch = this.#patch
    if (!isFuel(fuel) || (patch && (patch.timeAt(index) <= start || patch.char[index] === ASH))) return false
    if (this.#isFull && !patch?.alight) return false
    const time = start + Math.ceil(distance * this.paces[fuel] * grainAt(x, y))
    if (patch && patch.timeAt(index) <= time) return false
    this.setTime(patch ?? this.patchIn(this.#key), index, time)
    return true
  }

  /** Turns to a cell's chunk, and returns its index there. */
  #seek(x: number, y: number): number {
    const key = keyAt(x, y)
    if (key !== this.#key) {
      this.#fuel = this.fuelIn(key)
      this.#patch = this.patches.get(key)
      this.#key = key
    }
    return indexAt(x, y)
  }
}

/** Fire is a little faster in some places than in others. That makes its front ragged, and round where it would be an octagon. */
function grainAt(x: number, y: number): number {
  return 0.78 + (0.42 * scramble(Math.imul(x >> 2, 0x9e3779b1) + (y >> 2))) / 2 ** 32
}
