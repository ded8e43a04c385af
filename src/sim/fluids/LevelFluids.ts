import { oneOf, point } from '../../core/arguments.js'
import { figureOf } from '../../core/edit/figure.js'
import { TerrainError } from '../../core/errors.js'
import { checkFit, readFluids } from '../../core/fluids/fluidBytes.js'
import type { Fluids } from '../../core/fluids/Fluids.js'
import { FLUIDS_PART } from '../../core/fluids/following/log.js'
import { PIXEL } from '../../core/fluids/grid/ColumnGrid.js'
import { kindIndex, type Reaction } from '../../core/fluids/options.js'
import { immersionAt } from '../../core/fluids/queries.js'
import { determinant, transformPoint, transformVector } from '../../core/geometry/affine.js'
import { boundsHold, padBounds } from '../../core/geometry/bounds.js'
import { clamp, type Point } from '../../core/geometry/point.js'
import { toUpright } from '../../core/geometry/upright.js'
import type { Model } from '../../core/Model.js'
import { pixelSize } from '../../core/space.js'
import type { State } from '../../core/state/state.js'
import { TickClock, TICKS_A_SECOND } from '../../core/ticks.js'
import { AREA_UNITS, UNITS } from '../../core/units.js'
import type { Census } from '../../physics/bodies/Census.js'
import type { Hull } from '../../physics/character/hull.js'
import type { Water } from '../../physics/character/swim.js'
import { Buoyancy } from '../../physics/floating/Buoyancy.js'
import type { Body } from '../../physics/rapier.js'
import type { DebrisSite } from '../debris/DebrisSite.js'
import type { Part, Reporter } from '../parts/Part.js'
import { dissolveDebris } from './dissolveDebris.js'
import type { FluidsHandle } from './FluidsHandle.js'
import { FluidsReporter } from './FluidsReporter.js'

/** In map pixels a tick: the speed of what a blast throws, and the least at which a body makes a splash. */
const SPLASH = { blast: 6.5, plunge: 2 }

/** The fluids of a running level: their clock, and what they do to bodies. Only code that makes fluids imports it. */
export class LevelFluids implements Part {
  readonly name = FLUIDS_PART
  readonly handle: FluidsHandle
  readonly #floats = new Buoyancy((center, radius, speed) => this.#plunge(center, radius, speed))
  readonly #clock = new TickClock()
  /** Counts on where the fluids' own ticks stop, since debris may fall into a solvent at rest. */
  #debrisTicks = 0
  #feltVersion = -1

  constructor(
    readonly fluids: Fluids,
    private readonly site: DebrisSite,
    public buoyancy: boolean,
  ) {
    const { model } = fluids
    checkOwner(fluids, site.model)
    const space = () => site.map().space
    const inWorld = (area: number) => this.#inWorld(area)
    this.handle = {
      model: fluids,
      pour: (shape, kind = 'water') => inWorld(model.pour(figureOf(shape, space()), model.pourable(kind))),
      drain(shape, kind) {
        const index = kind === undefined ? undefined : kindIndex(model.rules, kind)
        return inWorld(model.drain(figureOf(shape, space()), index))
      },
      at(at) {
        const { x, y } = point('point', at)
        return model.at(transformPoint(space().toUnits, x, y))
      },
      amount: (kind) => inWorld(fluids.amount(kind)),
    }
  }

  advance(seconds: number): void {
    const { fluids, site } = this
    const { model } = fluids
    const eats = model.contents.chemistry.solvents.length > 0 && site.model.role.name === 'owner'
    if (fluids.asleep && !(eats && site.debris.isStirred)) return
    for (let ticks = this.#clock.advance(seconds); ticks > 0; ticks--) {
      const tick = fluids.step() ? model.contents.ticks : this.#debrisTicks++
      if (eats && site.debris.set.pieces.size > 0) dissolveDebris(model, site.debris.set, site.map().space, tick)
    }
  }

  /** Hears of reactions in world units. Returns a function that stops that. */
  onReact(listener: (reaction: Reaction) => void): () => void {
    return this.fluids.model.reactions.subscribe(({ point: { x, y }, kinds, area }) => {
      const point = transformPoint(this.site.map().space.fromUnits, x * UNITS, y * UNITS)
      listener({ point, kinds, area: this.#inWorld(area) })
    })
  }

  afterStep(seconds: number, census: Census): void {
    this.advance(seconds)
    const { contents, version } = this.fluids.model
    const hasMoved = version !== this.#feltVersion
    if (!this.buoyancy || (contents.wet.size === 0 && !contents.lakes && !hasMoved)) return
    this.#feltVersion = version
    const { site } = this
    const medium = {
      contents,
      ...site.map(),
      depth: site.settings.depth,
      isDebris: (body: Body) => site.isDebris(body),
    }
    // What sleeps is looked at only if the fluid has moved.
    this.#floats.step(site.physics!.world, medium, census.near(site.bounds, hasMoved))
  }

  carries(body: Body): boolean {
    return this.buoyancy && this.#floats.isAfloat(body)
  }

  /** What a character swims in, if it is in anything. */
  around({ center, radius, halfSpine, up }: Hull): Water | null {
    if (!boundsHold(padBounds(this.site.bounds, radius + halfSpine), center)) return null
    const { space, z } = this.site.map()
    if (!this.buoyancy || Math.abs(center.z - z) >= this.site.settings.depth / 2 + radius) return null
    const { x, y } = transformPoint(space.toUnits, center.x, center.y)
    const half = (radius + halfSpine) / pixelSize(space.fromUnits)
    const under = immersionAt(this.fluids.model.contents, x / UNITS, y / UNITS - half, y / UNITS + half)
    if (!under) return null
    const current = toUpright(up, transformVector(space.fromUnits, under.speed * UNITS * TICKS_A_SECOND, 0)).x
    return { share: under.length / (2 * half), viscosity: under.thickness / under.length, current }
  }

  blast(center: Point, radius: number): void {
    this.#splash(center, radius, SPLASH.blast)
  }

  save(): Uint8Array {
    return this.fluids.save()
  }

  report(onNews: (canWait: boolean) => void): Reporter {
    return new FluidsReporter(this.fluids.model, onNews)
  }

  prepareRestore(bytes: Uint8Array | null, { land }: State): () => void {
    const { model } = this.fluids
    const record = bytes && readFluids(bytes)
    if (record) checkFit(record, model.rules, land)
    return () => {
      this.#clock.reset()
      model.restore(record, land)
    }
  }

  #inWorld(area: number): number {
    return area * AREA_UNITS * Math.abs(determinant(this.site.map().space.fromUnits))
  }

  #plunge(center: Point, radius: number, speed: number): void {
    const pace = speed / pixelSize(this.site.map().space.fromUnits) / TICKS_A_SECOND
    if (pace > SPLASH.plunge) this.#splash(center, radius / 2, Math.min(SPLASH.blast, pace))
  }

  #splash(center: Point, radius: number, speed: number): void {
    const { space } = this.site.map()
    const { model } = this.fluids
    const { x, y } = transformPoint(space.toUnits, center.x, center.y)
    const whole = (pixels: number) => Math.round(clamp(pixels, -1e7, 1e7) * PIXEL)
    model.splash({
      x: whole(x / UNITS),
      y: model.contents.grid.height - whole(y / UNITS),
      radius: whole(radius / pixelSize(space.fromUnits)) || 1,
      speed: whole(speed),
    })
  }
}

export function checkBuoyancy(value: boolean = true): boolean {
  return oneOf('buoyancy', value, [true, false])
}

export function checkOwner(fluids: Fluids, land: Model): void {
  if (fluids.model.land === land) return
  throw new TerrainError('invalid-argument', 'These fluids were made for another Terrain than the one that is shown.')
}
