import { callable, invalid, object } from './arguments.js'
import type { Change } from './edit/change.js'
import {
  carveEdit,
  checkEdit,
  fillEdit,
  healEdit,
  paintEdit,
  type CarveOptions,
  type Edit,
  type FillOptions,
} from './edit/edit.js'
import type { Shape } from './edit/shapes.js'
import { TerrainError } from './errors.js'
import type { Point, PointLike } from './geometry/point.js'
import { ringPoints } from './geometry/ring.js'
import { drawMask } from './image/drawMask.js'
import type { Pixels } from './image/pixels.js'
import type { ImageOptions } from './image/imageOptions.js'
import { traceImage } from './image/traceImage.js'
import { runAtOnce } from './job.js'
import { chosenLand, type OutlineOptions } from './land/chosenLand.js'
import { landFromRings } from './land/fromRings.js'
import { isEndless } from './land/land.js'
import { outlinesOf } from './land/outlines.js'
import type { WindowOptions } from './land/window.js'
import { Model } from './Model.js'
import type { Hit, SweepHit } from './query/hit.js'
import type { SurfaceOptions } from './query/nearestSurface.js'
import { overlaps } from './query/overlaps.js'
import { queryMaterial, queryNearest, queryRay, querySweep } from './query/queries.js'
import { spawnPoints, type SpawnOptions } from './query/spawnPoints.js'
import { checkRules, type TerrainOptions } from './rules.js'
import { PIXEL_SPACE } from './space.js'
import { readSave, writeSave } from './state/save.js'
import { stateOf, takeSnapshot, type Snapshot } from './state/snapshot.js'
import type { State } from './state/state.js'
import { AREA_UNITS, UNITS } from './units.js'
import { wearAt } from './wear/wearAt.js'

export interface PolygonOptions extends TerrainOptions {
  /** In map pixels. */
  width: number
  /** In map pixels. */
  height: number
  /**
   * Where rings overlap: `'evenodd'` leaves air there, so a ring inside another is a hole. With `'union'` they add up.
   * @default evenodd
   */
  overlap?: 'evenodd' | 'union'
}

/**
 * Destructible land with no picture and no physics. All is in map pixels: origin top left, y down.
 *
 * @example
 * const terrain = Terrain.fromImage(await decodePng(file))
 * const { area } = terrain.carve(circle([200, 150], 40))
 */
export class Terrain {
  /** @internal */
  readonly model: Model

  private constructor(state: State) {
    this.model = new Model(state)
  }

  /** @internal */
  static fromState(state: State): Terrain {
    return new Terrain(state)
  }

  /** Traces an image into land, and keeps none of it. `pixels` may be `null` when there is a `mask`. */
  static fromImage(pixels: Pixels | null, options: ImageOptions = {}): Terrain {
    const { rules, land } = runAtOnce(traceImage(pixels, options))
    return new Terrain({ rules, start: land, land })
  }

  /** Land from closed rings of any winding, by the even-odd rule unless told otherwise. What lies off the map is cut off. */
  static fromPolygons(rings: readonly (readonly PointLike[])[], options: PolygonOptions): Terrain {
    const rules = checkRules(options)
    const land = landFromRings(rings, options.width, options.height, options.overlap)
    return new Terrain({ rules, start: land, land })
  }

  /** Opens what `save` wrote, in this release or any earlier one. Of a handle's save it opens the land. An endless map needs `restore`. */
  static load(bytes: Uint8Array | ArrayBuffer): Terrain {
    const state = readSave(bytes)
    if (!isEndless(state.land)) return new Terrain(state)
    throw new TerrainError(
      'invalid-argument',
      'This is the save of an endless map, which holds only what was edited. Make the terrain as before, and call its restore.',
    )
  }

  /** In map pixels, or `Infinity`. */
  get width(): number {
    return this.model.state.land.width
  }

  /** In map pixels, or `Infinity`. */
  get height(): number {
    return this.model.state.land.height
  }

  /** The built-in materials, from `soil` at 0, and then your own in the order of their names. */
  get materialNames(): readonly string[] {
    return this.model.state.rules.materials.map(({ name }) => name)
  }

  /** The land there is now, in px². `Infinity` on an endless map. */
  get area(): number {
    return isEndless(this) ? Infinity : this.model.state.land.area / AREA_UNITS
  }

  /** The land that `reset` goes back to, in px². */
  get initialArea(): number {
    return isEndless(this) ? Infinity : this.model.state.start.area / AREA_UNITS
  }

  /** Closed rings without chunk seams. Outer rings run clockwise on the screen, and holes the other way. */
  outlines(options: OutlineOptions = {}): Point[][] {
    return outlinesOf(chosenLand(this.model.state, options)).map((ring) => ringPoints(ring, 1 / UNITS))
  }

  /** The materials as a `mask` for `fromImage`. It throws where land has a material with no `maskColor`. */
  toMask(options: WindowOptions = {}): Pixels & { data: Uint8ClampedArray<ArrayBuffer> } {
    return drawMask(this.model.state, object('options', options).bounds)
  }

  /** Removes the land in a shape, but for materials that resist or have `health` left. */
  carve(shape: Shape, options: CarveOptions = {}): Change {
    return this.model.apply(carveEdit(shape, options, PIXEL_SPACE))
  }

  /** Adds land in a shape. */
  fill(shape: Shape, options: FillOptions = {}): Change {
    return this.model.apply(fillEdit(shape, options, PIXEL_SPACE))
  }

  /** Colours the land in a shape, and changes nothing else. `paint` is as for `fill`. */
  paint(shape: Shape, paint: string): Change {
    return this.model.apply(paintEdit(shape, paint, PIXEL_SPACE))
  }

  /** Undoes the damage to the land that is left in a shape. */
  heal(shape: Shape): Change {
    return this.model.apply(healEdit(shape, PIXEL_SPACE))
  }

  /** Applies the `edit` of a change, from this terrain or another. */
  apply(edit: Edit): Change {
    return this.model.apply(checkEdit(edit))
  }

  /** Goes back to the land this terrain was made with. */
  reset(): Change {
    const { start } = this.model.state
    return this.model.jumpTo({ start, land: start }, 'reset', 'local')
  }

  /** A separate terrain whose start is the present land. */
  clone(): Terrain {
    return new Terrain({ ...this.model.state, start: this.model.state.land })
  }

  /** Hears each change at once and in order. Returns a function that unsubscribes. */
  subscribe(listener: (change: Change) => void): () => void {
    callable('listener', listener)
    return this.model.transitions.subscribe(({ change }) => listener(change))
  }

  isSolid(point: PointLike): boolean {
    return this.materialAt(point) !== null
  }

  /** The name of the material at a point, or `null` in the air. */
  materialAt(point: PointLike): string | null {
    return queryMaterial(this.model.view(), point)
  }

  /** The damage at a point as a share of the `health` there, from 0 to 1. */
  wearAt(point: PointLike): number {
    return wearAt(this.model.view(), point)
  }

  /** Whether a shape covers any land. */
  overlaps(shape: Shape): boolean {
    return overlaps(this.model.view(), shape)
  }

  /** The first land along a ray. One that starts in land hits at distance 0. */
  raycast(origin: PointLike, direction: PointLike, maxDistance?: number): Hit | null {
    return queryRay(this.model.view(), origin, direction, maxDistance)
  }

  /**
   * The first land that a moving circle touches. One that starts in land hits at distance 0. Leaving a surface, or
   * sliding along it, is no hit.
   */
  sweep(from: PointLike, to: PointLike, radius: number): SweepHit | null {
    return querySweep(this.model.view(), from, to, radius)
  }

  /** The nearest place where land meets air, from either side. */
  nearestSurface(point: PointLike, maxDistance?: number, options?: SurfaceOptions): Hit | null {
    return queryNearest(this.model.view(), point, maxDistance, options)
  }

  /** Centres for circles, spread out, with ground below and room above. */
  spawnPoints(options: SpawnOptions): Point[] {
    return spawnPoints(this.model.view(), options)
  }

  /** Remembers the present for `restore`. It copies nothing. */
  snapshot(): Snapshot {
    return takeSnapshot(this.model.state)
  }

  /** Goes to a snapshot or a save of a terrain with this size and these options. */
  restore(state: Snapshot | Uint8Array | ArrayBuffer): Change {
    const { model } = this
    return model.jumpTo(model.adopt(stateOf(object('state', state), model.state.rules)), 'restore', 'local')
  }

  /** The land, its materials, scars and paint, and what `reset` needs. The art is not in it. */
  save(): Uint8Array<ArrayBuffer> {
    const bytes = writeSave(this.model.state)
    this.model.saves.emit()
    return bytes
  }

  /** Sixteen hex digits that are equal where land and options are. Costs only what changed since the last call. */
  checksum(): string {
    return this.model.checksum()
  }
}

/** @internal */
export function checkTerrain(name: string, terrain: unknown): Terrain {
  if (!(terrain instanceof Terrain)) throw invalid(name, 'a Terrain', terrain)
  return terrain
}
