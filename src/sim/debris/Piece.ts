import { describeIsland } from '../../core/edit/applyEdit.js'
import type { Island } from '../../core/edit/change.js'
import { compose, scaling, transformPoint, type Affine } from '../../core/geometry/affine.js'
import type { Land } from '../../core/land/land.js'
import type { View } from '../../core/query/hit.js'
import { worldSpace } from '../../core/space.js'
import type { State } from '../../core/state/state.js'
import { UNITS } from '../../core/units.js'
import { DebrisBody } from '../../physics/debris/DebrisBody.js'
import { posed, splitTransform, type Motion } from '../../physics/pose.js'
import type { Body, Engine } from '../../physics/rapier.js'
import type { Surface } from '../../physics/surface.js'

/** One piece of debris: a land of its own, in the coordinates of the map that it came from, and its body. */
export class Piece {
  /** As it came loose. */
  readonly island: Island
  readonly original: Land
  /** From clip units to the body's frame. */
  readonly baked: Affine
  state: State
  /** The land that the body has, which trails `state` until the next batch. */
  shown: Land
  /** Missing while the level is stopped. */
  physics?: DebrisBody
  /** The present body, or else the last. */
  body!: Body
  #parked: Motion

  /** `matrix` takes clip units to the world. */
  constructor(state: State, matrix: Affine, z: number) {
    this.state = state
    this.original = this.shown = state.land
    this.island = describeIsland(state.land)
    const { minX, minY, maxX, maxY } = this.island.bounds
    const [x, y] = [((minX + maxX) / 2) * UNITS, ((minY + maxY) / 2) * UNITS]
    const origin = transformPoint(matrix, x, y)
    const { pose, baked } = splitTransform([matrix[0], matrix[1], matrix[2], matrix[3], origin.x, origin.y], z)
    this.baked = compose(baked, [1, 0, 0, 1, -x, -y])
    this.#parked = { pose, velocity: { x: 0, y: 0 }, spin: 0 }
  }

  get motion(): Motion {
    return this.physics?.motion ?? this.#parked
  }

  view(): View {
    const space = worldSpace(compose(posed(this.motion.pose, this.baked), scaling(UNITS)))
    return { land: this.state.land, rules: this.state.rules, space }
  }

  /** Makes the body if there is none, and gives it the shape of `shown`. Returns false if that is too thin to be one. */
  shape(engine: Engine, surface: Surface): boolean {
    this.physics ??= new DebrisBody(engine, this.#parked, this.baked)
    this.body = this.physics.body
    return this.physics.shape(this.shown, this.state.rules, surface)
  }

  /** Takes the body out of the world, and remembers how it moved. */
  park(): void {
    this.physics?.dispose()
    this.#parked = this.motion
    this.physics = undefined
  }

  /** Takes over its body in a restored world. Returns false if it needs `shape`. */
  adopt(): boolean {
    const found = this.physics?.adopt()
    if (found === 'missing') this.park()
    this.body = this.physics?.body ?? this.body
    return found === 'same'
  }
}
