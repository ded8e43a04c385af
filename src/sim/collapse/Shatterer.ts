import { crackAlong } from '../../core/collapse/roughLine.js'
import { splitLine } from '../../core/collapse/splitLine.js'
import { attemptEdit, IRRESISTIBLE } from '../../core/edit/attemptEdit.js'
import { transformPoint } from '../../core/geometry/affine.js'
import { clamp, length, type Point } from '../../core/geometry/point.js'
import { seededRandom } from '../../core/random.js'
import { AREA_UNITS, UNITS } from '../../core/units.js'
import { touchesOf } from '../../physics/bodies/contacts.js'
import type { Motion } from '../../physics/pose.js'
import type { DebrisSite } from '../debris/DebrisSite.js'
import type { LivePiece, Piece } from '../debris/Piece.js'

/** A point of a piece has landed when it loses this share of its speed in one step. */
const JOLT = 0.3

/** A piece has one shard for each so many map pixels of its size, within limits. */
const SHARDS = { size: 30, least: 2, most: 6 }

/** The width of a cut in clip units, and the share of a piece that the cuts and their dust may take. */
const CUT = { width: 0.75 * UNITS, loss: 0.03 }

/** A shard does not break again in the same landing. */
const SPARED_SECONDS = 0.5

/** Breaks up the pieces of debris that land hard. */
export class Shatterer {
  /** How the fast pieces moved before the step. */
  readonly #fast = new Map<LivePiece, Motion & { center: Point }>()
  readonly #spared = new Map<Piece, number>()
  /** Pieces that have landed, and the cuts that each has yet to get. They take turns, or a landslide would make a hitch. */
  #landed: { shards: Piece[]; cuts: number; chance: () => number }[] = []

  constructor(private readonly site: DebrisSite) {}

  beforeStep(speed: number): void {
    this.#fast.clear()
    for (const piece of this.site.debris.set.pieces) {
      if (!piece.isLive() || this.#spared.has(piece) || piece.phase.physics.body.isSleeping()) continue
      const { physics } = piece.phase
      physics.refresh()
      const motion = { ...physics.motion, center: physics.body.worldCom() }
      if (pointsOf(piece).some((point) => speedOf(velocityAt(motion, point)) > speed)) this.#fast.set(piece, motion)
    }
  }

  afterStep(seconds: number, speed: number): void {
    for (const [piece, left] of this.#spared)
      if (left > seconds) this.#spared.set(piece, left - seconds)
      else this.#spared.delete(piece)
    for (const [piece, before] of this.#fast) {
      if (piece.departure || !piece.isLive() || !this.#hasLanded(piece, before, speed)) continue
      const cuts = clamp(Math.round(Math.sqrt(piece.island.area) / SHARDS.size), SHARDS.least, SHARDS.most) - 1
      this.#landed.push({ shards: [piece], cuts, chance: seededRandom(piece.id) })
      this.#spared.set(piece, SPARED_SECONDS)
    }
    this.#fast.clear()
    for (let turns = 2; turns > 0 && this.#landed.length > 0; turns--) {
      const landing = this.#landed[0]
      this.#cut(landing.shards, landing.chance)
      if (--landing.cuts === 0) this.#landed.shift()
    }
  }

  #hasLanded(piece: LivePiece, before: Motion & { center: Point }, speed: number): boolean {
    const { motion, body } = piece.phase.physics
    const after = { ...motion, center: before.center }
    const isJolted = (point: Point) => {
      const [was, is] = [velocityAt(before, point), velocityAt(after, point)]
      const lost = was.x * (was.x - is.x) + was.y * (was.y - is.y)
      return speedOf(was) > speed && lost > JOLT * speedOf(was) * speedOf(was)
    }
    return pointsOf(piece).some(isJolted) && touchesOf(this.site.physics!.world, body).length > 0
  }

  /** Cuts the largest shard in two, unless that would crowd out other debris or leave much dust. */
  #cut(shards: Piece[], chance: () => number): void {
    const { set } = this.site.debris
    const { max, minArea } = this.site.settings.debris
    const [piece] = shards.filter(({ departure }) => !departure).sort((a, b) => b.state.land.area - a.state.land.area)
    if (!piece || set.pieces.size >= max) return
    const transition = attemptEdit(piece.carvable, 'collapse', IRRESISTIBLE, [
      crackAlong(splitLine(piece.state.land, chance), CUT.width),
    ])
    if (!transition) return
    const parts = [transition.after, ...transition.islands].filter(({ area }) => area >= minArea * AREA_UNITS)
    const kept = parts.reduce((sum, { area }) => sum + area, 0) / piece.state.land.area
    if (parts.length < 2 || kept < 1 - CUT.loss || set.pieces.size + parts.length - 1 > max) return
    shards.push(...set.commit(piece, transition))
    for (const shard of shards) this.#spared.set(shard, SPARED_SECONDS)
  }
}

/** Its middle and its ends, in the world. The top of a tower that topples is far faster than its middle. */
function pointsOf(piece: LivePiece): Point[] {
  const { minX, minY, maxX, maxY } = piece.bounds
  const [x, y] = [(minX + maxX) / 2, (minY + maxY) / 2]
  const { fromUnits } = piece.locate().space
  return [
    [x, y],
    [minX, y],
    [maxX, y],
    [x, minY],
    [x, maxY],
  ].map((at) => transformPoint(fromUnits, at[0] * UNITS, at[1] * UNITS))
}

function velocityAt({ velocity, spin, center }: Motion & { center: Point }, { x, y }: Point): Point {
  return { x: velocity.x - spin * (y - center.y), y: velocity.y + spin * (x - center.x) }
}

const speedOf = ({ x, y }: Point) => length(x, y)
