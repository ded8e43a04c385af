import { Group } from 'three'
import { describeIsland } from '../core/edit/applyEdit.js'
import type { Island } from '../core/edit/change.js'
import { compose, scaling, transformPoint, type Affine } from '../core/geometry/affine.js'
import { padBounds } from '../core/geometry/bounds.js'
import type { Land } from '../core/land/land.js'
import type { View } from '../core/query/hit.js'
import { worldSpace } from '../core/space.js'
import type { State } from '../core/state/state.js'
import { UNITS } from '../core/units.js'
import { DebrisBody } from '../physics/DebrisBody.js'
import { splitTransform } from '../physics/pose.js'
import type { Easel } from '../render/Easel.js'
import { EDGE_RANGE } from '../render/field.js'
import type { Picture } from '../render/Picture.js'
import { wholePixels } from '../render/tiling.js'
import type { Simulation } from './Simulation.js'

/** In world units. Enough to sort debris in front of the terrain's backdrop. */
const LIFT = 0.002

/** One loose piece: a land of its own, in the coordinates of the map it came from, with a body and a picture. */
export class DebrisPiece {
  readonly object = new Group()
  readonly island: Island
  readonly physics: DebrisBody
  readonly original: Land
  state: State
  /** The land that the body and picture have, which trails `state` until the next batch. */
  shown: Land
  picture?: Picture
  readonly #unregister: () => void

  /** `matrix` takes clip units to the world. */
  constructor(simulation: Simulation, state: State, matrix: Affine, z: number, name: string) {
    this.state = state
    this.original = this.shown = state.land
    this.island = describeIsland(state.land)
    const { minX, minY, maxX, maxY } = this.island.bounds
    const [x, y] = [((minX + maxX) / 2) * UNITS, ((minY + maxY) / 2) * UNITS]
    const origin = transformPoint(matrix, x, y)
    const { pose, baked } = splitTransform([matrix[0], matrix[1], matrix[2], matrix[3], origin.x, origin.y], z)
    this.physics = new DebrisBody(simulation, pose, compose(baked, [1, 0, 0, 1, -x, -y]))
    this.object.name = name
    this.object.position.set(pose.x, pose.y, z)
    this.object.rotation.z = pose.angle
    this.#unregister = simulation.register(this.physics.body, this.object, {}, true)
  }

  view(): View {
    const space = worldSpace(compose(this.physics.matrix, scaling(UNITS)))
    return { land: this.state.land, rules: this.state.rules, space }
  }

  drawOn(easel: Easel): void {
    this.picture?.dispose()
    this.picture = easel.picture(wholePixels(padBounds(this.island.bounds, EDGE_RANGE)))
    this.picture.place(compose(this.physics.baked, scaling(UNITS)), LIFT)
    this.picture.show({ ...this.state, land: this.shown })
    this.object.add(this.picture.object)
  }

  dispose(): void {
    this.#unregister()
    this.physics.dispose()
    this.picture?.dispose()
    this.object.removeFromParent()
  }
}
