import { Group, Vector3, type Camera, type Object3D } from 'three'
import { padBounds } from '../../core/geometry/bounds.js'
import { isEqual } from '../../core/isEqual.js'
import { featuresOf, isEndless } from '../../core/land/land.js'
import type { State } from '../../core/state/state.js'
import type { Backend } from '../../render/Backend.js'
import { pixelsOf } from '../../render/images/tiling.js'
import type { Appearance, Images } from '../../render/land/Appearance.js'
import { DebugLines } from '../../render/land/DebugLines.js'
import type { Picture } from '../../render/land/Picture.js'
import { PictureFactory } from '../../render/land/PictureFactory.js'
import { formOf, type Style } from '../../render/land/style.js'
import { Lookout } from '../../render/view/Lookout.js'
import { TileStream } from '../../render/view/TileStream.js'
import type { Piece, PlacedPiece } from '../../sim/debris/Piece.js'
import type { Level } from '../../sim/level/Level.js'
import type { BodyLinks } from '../ScenePhysics.js'
import { PieceView } from './PieceView.js'

/** The three objects that show a running level with one set of images. `update` makes them agree with it. */
export class LevelView {
  readonly lookout: Lookout
  readonly #stream?: TileStream
  readonly #pictures: PictureFactory
  readonly #picture: Picture
  /** Sits in the terrain's group, so that pointer events bubble there, but keeps the world's coordinates. */
  readonly #debris = new Group()
  readonly #pieces = new Map<PlacedPiece, PieceView>()
  #lines?: DebugLines
  #shown?: State
  /** What the discovery last heard of. */
  #reported?: { sights: unknown; epoch: number }

  constructor(
    private readonly level: Level,
    private readonly parent: Object3D,
    readonly backend: Backend,
    private readonly images: Images,
    style: Style,
    private readonly links: BodyLinks | null,
  ) {
    this.#pictures = new PictureFactory(backend, parent, images, level.shown, style)
    this.#pictures.prime()
    this.#picture = this.#pictures.picture()
    this.lookout = new Lookout(level.terrain, this.#picture.object, parent, () => this.#picture.depth)
    this.#stream = isEndless(level.terrain) ? new TileStream(this.#picture) : undefined
    this.#picture.onCamera = (camera) => {
      const { sights } = this.lookout
      if (this.#isWatched) this.lookout.notice(camera)
      if (this.lookout.sights !== sights) level.signals.emit('waiting')
    }
    // three before 0.166 would still move it with its parent.
    this.#debris.matrixAutoUpdate = this.#debris.matrixWorldAutoUpdate = false
    parent.add(this.#debris, this.#picture.object)
    backend.renderer.domElement.addEventListener('webglcontextrestored', this.#redraw)
  }

  get appearance(): Appearance {
    return this.#pictures.appearance
  }

  /** That of the land, or of a piece of debris that has a body. */
  pictureOf(piece: Piece | null): Picture | undefined {
    return piece ? this.#pieces.get(piece as PlacedPiece)?.picture : this.#picture
  }

  /** Whether it can show these, or another view must be built. */
  suits(images: Images, style: Style): boolean {
    return images === this.images && isEqual(formOf(style, this.appearance.form.marked), this.appearance.form)
  }

  setStyle(style: Style): void {
    this.appearance.setStyle(style, this.backend.renderer.outputColorSpace)
    if ((style.debug === true) === Boolean(this.#lines)) return
    this.#lines?.dispose()
    this.#lines = this.#lines ? undefined : new DebugLines()
    this.#showLines()
    if (this.#lines) this.#picture.object.add(this.#lines.object)
  }

  update(): void {
    const { shown, place, debris, settings } = this.level
    this.#picture.place(place!.local)
    if (shown !== this.#shown) {
      this.#picture.show((this.#shown = shown))
      this.#showLines()
    }
    const { pieces } = debris.bodies
    for (const [piece, view] of this.#pieces) if (!pieces.has(piece) && this.#pieces.delete(piece)) view.dispose()
    for (const piece of pieces) {
      if (!this.#pieces.has(piece)) this.#addPiece(piece, `${settings.name ?? 'terrain'} debris`)
      this.#pieces.get(piece)!.update()
    }
  }

  /** Follows the cameras. `camera` stands in for them until one has drawn. */
  frame(camera: Camera): void {
    const { level, lookout } = this
    if (!this.#isWatched || !this.#shown) return
    const travel = lookout.frame(camera)
    const { sights } = lookout
    if (this.#stream?.advance(sights, this.#shown, travel)) {
      this.#showLines()
      level.signals.emit('waiting')
    }
    const { discovery } = level
    if (!discovery.isWanted || (this.#reported?.sights === sights && this.#reported.epoch === discovery.epoch)) return
    this.#reported = { sights, epoch: discovery.epoch }
    for (const { square } of sights.values()) discovery.reach(padBounds(square, -0.5))
    discovery.announce()
  }

  dispose(): void {
    this.backend.renderer.domElement.removeEventListener('webglcontextrestored', this.#redraw)
    for (const view of this.#pieces.values()) view.dispose()
    this.#debris.removeFromParent()
    this.#lines?.dispose()
    this.#stream?.dispose()
    this.#picture.dispose()
    this.#pictures.dispose()
  }

  /** Whether anything depends on where the cameras look. */
  get #isWatched(): boolean {
    const { discovery, shown } = this.level
    return this.#stream !== undefined || discovery.isWanted || featuresOf(shown.land).lakes !== undefined
  }

  #showLines(): void {
    const { land } = this.level.shown
    this.#lines?.show(land, this.#stream?.squares ?? [pixelsOf(land)])
  }

  #addPiece(piece: PlacedPiece, name: string): void {
    const view = new PieceView(
      piece,
      this.#pictures,
      this.links,
      new Vector3().setFromMatrixColumn(this.parent.matrixWorld, 2).length(),
    )
    view.object.name ||= name
    this.#pieces.set(piece, view)
    this.#debris.add(view.object)
  }

  /** Render targets are blank after a lost context. */
  readonly #redraw = () => {
    this.#picture.redraw()
    for (const { picture } of this.#pieces.values()) picture.redraw()
    this.level.signals.emit('waiting')
  }
}
