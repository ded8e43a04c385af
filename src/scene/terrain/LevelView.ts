import { Group, Vector3, type Object3D } from 'three'
import { isEqual } from '../../core/isEqual.js'
import type { State } from '../../core/state/state.js'
import type { Backend } from '../../render/Backend.js'
import type { Appearance, Images } from '../../render/land/Appearance.js'
import { DebugLines } from '../../render/land/DebugLines.js'
import type { Picture } from '../../render/land/Picture.js'
import { PictureFactory } from '../../render/land/PictureFactory.js'
import { formOf, type Style } from '../../render/land/style.js'
import type { PlacedPiece } from '../../sim/debris/Piece.js'
import type { Level } from '../../sim/level/Level.js'
import type { ScenePhysics } from '../ScenePhysics.js'
import { PieceView } from './PieceView.js'

/** The three objects that show a running level with one set of images. `update` makes them agree with it. */
export class LevelView {
  readonly #pictures: PictureFactory
  readonly #picture: Picture
  /** Sits in the terrain's group, so that pointer events bubble there, but keeps the world's coordinates. */
  readonly #debris = new Group()
  readonly #pieces = new Map<PlacedPiece, PieceView>()
  #lines?: DebugLines
  #shown?: State

  constructor(
    private readonly level: Level,
    private readonly parent: Object3D,
    private readonly backend: Backend,
    private readonly images: Images,
    style: Style,
    private readonly physics: ScenePhysics | null,
  ) {
    this.#pictures = new PictureFactory(backend, parent, images, level.shown, style)
    this.#picture = this.#pictures.picture()
    // three before 0.166 would still move it with its parent.
    this.#debris.matrixAutoUpdate = this.#debris.matrixWorldAutoUpdate = false
    parent.add(this.#debris, this.#picture.object)
    backend.renderer.domElement.addEventListener('webglcontextrestored', this.#redraw)
  }

  get appearance(): Appearance {
    return this.#pictures.appearance
  }

  /** Whether it can show these, or another view must be built. */
  suits(images: Images, style: Style): boolean {
    return images === this.images && isEqual(formOf(style), this.appearance.form)
  }

  setStyle(style: Style): void {
    this.appearance.setStyle(style, this.backend.renderer.outputColorSpace)
    if ((style.debug === true) === Boolean(this.#lines)) return
    this.#lines?.dispose()
    this.#lines = this.#lines ? undefined : new DebugLines()
    this.#lines?.show(this.level.shown.land)
    if (this.#lines) this.#picture.object.add(this.#lines.object)
  }

  update(): void {
    const { shown, place, debris, settings } = this.level
    this.#picture.place(place!.local)
    if (shown !== this.#shown) {
      this.#picture.show((this.#shown = shown))
      this.#lines?.show(shown.land)
    }
    const { pieces } = debris.bodies
    for (const [piece, view] of this.#pieces) if (!pieces.has(piece) && this.#pieces.delete(piece)) view.dispose()
    for (const piece of pieces) {
      if (!this.#pieces.has(piece)) this.#addPiece(piece, `${settings.name ?? 'terrain'} debris`)
      this.#pieces.get(piece)!.update()
    }
  }

  dispose(): void {
    this.backend.renderer.domElement.removeEventListener('webglcontextrestored', this.#redraw)
    for (const view of this.#pieces.values()) view.dispose()
    this.#debris.removeFromParent()
    this.#lines?.dispose()
    this.#picture.dispose()
    this.#pictures.dispose()
  }

  #addPiece(piece: PlacedPiece, name: string): void {
    const view = new PieceView(
      piece,
      this.#pictures,
      this.physics,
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
