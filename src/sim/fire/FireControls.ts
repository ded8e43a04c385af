import { point } from '../../core/arguments.js'
import { figureOf, type Figure } from '../../core/edit/figure.js'
import { figureRegion } from '../../core/edit/figureRegion.js'
import type { Shape } from '../../core/edit/shapes.js'
import { TerrainError } from '../../core/errors.js'
import { douse, prepareIgnite } from '../../core/fire/cells.js'
import type { FluidModel } from '../../core/fluids/FluidModel.js'
import { FireSense } from '../../core/fluids/reactions/FireSense.js'
import { transformPoint } from '../../core/geometry/affine.js'
import type { PointLike } from '../../core/geometry/point.js'
import type { Region } from '../../core/geometry/ring.js'
import type { Space } from '../../core/space.js'
import type { Site } from '../parts/Site.js'
import type { FireHandle } from './FireHandle.js'
import type { Hearths } from './Hearths.js'
import { isAlight } from './isAlight.js'

/** How far beyond its crater a blast sets fire, in cells. */
const RIM = 2

/** What users and explosions do to a level's fire. */
export class FireControls implements FireHandle {
  constructor(
    private readonly site: Site,
    private readonly hearths: Hearths,
    private readonly fluids: () => FluidModel | undefined,
    private readonly onChange: () => void,
  ) {}

  get burning(): boolean {
    return this.hearths.isBurning || Boolean(this.fluids()?.contents.flames.length)
  }

  readonly ignite = (shape: Shape): boolean => this.#prepareIgnite((space) => figureOf(shape, space), 0)()

  readonly douse = (shape: Shape): boolean => {
    const parts = this.#regions('put out a fire', (space) => figureOf(shape, space))
    return this.#finish(
      parts.map(({ blaze, region }) => douse(blaze, region)),
      parts[0].region,
      false,
    )
  }

  readonly at = (given: PointLike): boolean => {
    const { x, y } = point('point', given)
    if (!this.burning) return false
    const [at, contents] = [transformPoint(this.site.map().space.toUnits, x, y), this.fluids()?.contents]
    if (contents?.flames.length && new FireSense(contents).isInFlames(at)) return true
    return this.hearths.placed().some((hearth) => isAlight(hearth, at))
  }

  /** Checks the shape of a blast. Call the result once its crater is made, and it sets fire to the rim. */
  prepareBlast(figureIn: (space: Space) => Figure): (() => void) | undefined {
    if (this.site.model.role.name !== 'owner') return
    this.#prepareIgnite(figureIn, RIM)
    return () => this.#prepareIgnite(figureIn, RIM)()
  }

  #prepareIgnite(figureIn: (space: Space) => Figure, margin: number): () => boolean {
    const parts = this.#regions('light a fire', figureIn)
    const lights = parts.map(({ blaze, region }) => prepareIgnite(blaze, region, margin))
    return () =>
      this.#finish(
        lights.map((light) => light()),
        parts[0].region,
        true,
      )
  }

  /** Does the same to the fluids, and returns whether anything has changed. */
  #finish(results: readonly boolean[], region: Region, isLit: boolean): boolean {
    const fluids = this.fluids()
    const before = fluids?.contents.flames.length
    fluids?.light(new FireSense(fluids.contents).fuelIn(region), isLit)
    this.onChange()
    return results.includes(true) || fluids?.contents.flames.length !== before
  }

  /** A shape as each fire sees it, that of the land first. `what` is the call. */
  #regions(what: string, figureIn: (space: Space) => Figure) {
    const { site } = this
    if (site.model.role.name !== 'owner')
      throw new TerrainError('invalid-argument', `This terrain has joined a host, so only the host can ${what}.`)
    return this.hearths.all().map(({ piece, blaze }) => {
      const { space } = piece?.locate() ?? site.map()
      return { blaze, region: figureRegion(figureIn(space), blaze.land) }
    })
  }
}
