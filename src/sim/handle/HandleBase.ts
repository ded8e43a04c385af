import type { Point } from '../../core/geometry/point.js'
import { emptyLand } from '../../core/land/land.js'
import type { Hit, View } from '../../core/query/hit.js'
import { PIXEL_SPACE } from '../../core/space.js'
import type { Piece } from '../debris/Piece.js'
import type { Level } from '../level/Level.js'

/** What the parts of a handle share: its level, and how its user expects points and debris. */
export class HandleBase<Vector, Debris> {
  constructor(
    /** Gives the present level. */
    readonly level: () => Level,
    private readonly vector: (point: Point, z: number) => Vector,
    readonly describe: (piece: Piece) => Debris,
  ) {}

  /** With no land to look at, queries still check their arguments, and miss. */
  view(): View {
    return this.level().view() ?? { land: emptyLand(1, 1), rules: this.level().shown.rules, space: PIXEL_SPACE }
  }

  readonly place = (at: Point): Vector => this.vector(at, this.level().locate().z)

  lift(hit: Hit): Hit<Vector> {
    return { ...hit, point: this.place(hit.point), normal: this.vector(hit.normal, 0) }
  }
}
