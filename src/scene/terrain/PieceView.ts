import { Group } from 'three'
import { landBounds } from '../../core/edit/applyEdit.js'
import { compose, scaling } from '../../core/geometry/affine.js'
import { padBounds } from '../../core/geometry/bounds.js'
import type { Land } from '../../core/land/land.js'
import { memoize } from '../../core/memoize.js'
import { UNITS } from '../../core/units.js'
import { wholePixels } from '../../render/images/tiling.js'
import { EDGE_RANGE } from '../../render/land/distances.js'
import type { Picture } from '../../render/land/Picture.js'
import type { PictureFactory } from '../../render/land/PictureFactory.js'
import { motionIn } from '../../sim/debris/phases.js'
import type { Piece, PlacedPiece } from '../../sim/debris/Piece.js'
import type { BodyLinks } from '../ScenePhysics.js'
import { BodyLink } from './BodyLink.js'

/** In world units. Enough to sort debris in front of the terrain's backdrop. */
const LIFT = 0.002

/** A piece's object. Users hold it and hang things on it, so it outlives the views that come and go. */
export const objectOfPiece = /* @__PURE__ */ memoize<Piece, [], Group>(() => new Group())

/** The picture of one piece of debris, on an object that follows its body. */
export class PieceView {
  readonly object: Group
  readonly picture: Picture
  readonly #link: BodyLink
  #shown?: Land

  constructor(
    private readonly piece: PlacedPiece,
    pictures: PictureFactory,
    links: BodyLinks | null,
    /** The terrain's, so that the piece is as thick as the land that it came from. */
    zScale: number,
  ) {
    this.object = objectOfPiece(piece)
    this.#link = new BodyLink(links, this.object, null, true)
    this.picture = pictures.picture(wholePixels(padBounds(landBounds(piece.shown), EDGE_RANGE)))
    this.picture.place(compose(piece.phase.baked, scaling(UNITS)), LIFT, zScale)
    this.object.add(this.picture.object)
  }

  update(): void {
    const { state, shown, phase } = this.piece
    if (shown !== this.#shown) this.picture.show({ ...state, land: (this.#shown = shown) })
    // A follower's piece may have no body to carry it.
    const body = phase.name === 'live' ? phase.physics.body : null
    if (!this.#link.set(body) && body) return
    const motion = motionIn(phase)
    this.object.position.set(motion.pose.x, motion.pose.y, motion.pose.z)
    this.object.rotation.set(0, 0, motion.pose.angle)
  }

  dispose(): void {
    this.#link.set(null)
    this.picture.dispose()
    this.object.removeFromParent()
  }
}
