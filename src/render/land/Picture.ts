import { Group, Vector3, type Camera, type Object3D } from 'three'
import type { Affine } from '../../core/geometry/affine.js'
import { joinBounds, padBounds, scaleBounds, sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import { chunksIn, mapBounds, type Land } from '../../core/land/land.js'
import { PIXEL_SPACE } from '../../core/space.js'
import type { State } from '../../core/state/state.js'
import { UNITS } from '../../core/units.js'
import { BeforeRender } from './BeforeRender.js'
import type { Arrangement } from './Layer.js'
import { pick } from './pick.js'
import { dirtyAreas } from './dirtyAreas.js'
import type { Drawing } from './drawDistances.js'
import { SCAR_RANGE } from './distances.js'
import type { Appearance } from './Appearance.js'
import type { Stamper } from '../stamp/Stamper.js'
import { Tile } from './Tile.js'
import { tileKey, tilesIn, wholePixels } from '../images/tiling.js'

/** The sine of the angle up to which a camera looks straight at the land. */
const STRAIGHT = 1e-5

/** Draws a land as tiles. It follows the model by comparing chunks, so it need not know which edits were made. */
export class Picture {
  /** Its own coordinates are map pixels. */
  readonly object = new Group()
  readonly #tiles = new Map<string, Tile>()
  readonly #meshes = new BeforeRender((camera) => this.#arrange(camera))
  #arrangement?: Arrangement
  readonly #axes = [new Vector3(), new Vector3()]
  /** Map pixels to a unit of `extrude`. */
  #perUnit = 1
  #drawing?: Drawing

  /** `crop`, in map pixels, makes this the picture of a piece of debris that lies within it. */
  constructor(
    private readonly stamper: Stamper,
    private readonly appearance: Appearance,
    private readonly owner: Object3D,
    private readonly crop?: Bounds,
  ) {
    this.object.matrixAutoUpdate = false
    this.object.layers = this.#meshes.layers = owner.layers
    this.object.add(this.#meshes)
    this.object.raycast = (raycaster, hits) => {
      const view = this.#drawing && { ...this.#drawing, space: PIXEL_SPACE }
      const hit = view && pick(view, this.appearance.style.extrude * this.#perUnit, this.object, raycaster)
      if (hit) hits.push(hit)
    }
  }

  /** Sets the matrix from map pixels to the parent's units. `zScale` is how long a unit of `extrude` is there. */
  place([a, b, c, d, e, f]: Affine, z = 0, zScale = 1): void {
    this.#perUnit = zScale / Math.hypot(a, b)
    // z is scaled too, because culling scales a tile's bounding sphere by the largest axis.
    this.object.matrix.set(a, c, 0, e, b, d, 0, f, 0, 0, Math.hypot(a, b), z, 0, 0, 0, 1)
    this.object.matrixWorldNeedsUpdate = true
  }

  show({ land, start, rules }: State): void {
    const last = this.#drawing
    const former = this.appearance.images.traced ?? start
    this.#drawing = { land, former, rules }
    if (last?.former === former) this.#draw(this.#drawing, dirtyAreas(last.land, land))
    else this.redraw()
  }

  /** Draws everything again, as is needed after a lost context. */
  redraw(): void {
    if (this.#drawing) this.#draw(this.#drawing, [scaleBounds(mapBounds(this.#drawing.land), 1 / UNITS)])
  }

  dispose(): void {
    this.object.removeFromParent()
    for (const tile of this.#tiles.values()) tile.dispose()
  }

  #draw(drawing: Drawing, areas: Bounds[]): void {
    const { width, height } = drawing.land
    const byTile = new Map<string, { square: Bounds; dirty: Bounds }>()
    for (const area of areas) {
      // An outline reaches this far from the wall that changed.
      const dirty = wholePixels(padBounds(area, SCAR_RANGE + 1))
      for (const square of tilesIn(padBounds(this.crop ? sharedBounds(dirty, this.crop) : dirty, 2), width, height)) {
        const key = tileKey(square)
        byTile.set(key, { square, dirty: joinBounds(dirty, byTile.get(key)?.dirty ?? dirty) })
      }
    }
    for (const [key, { square, dirty }] of byTile) {
      const tile = this.#tiles.get(key) ?? this.#addTile(drawing, square)
      tile?.draw(this.stamper, drawing, dirty)
    }
  }

  /** A square with nothing to show gets no tile, and so no draw call. */
  #addTile({ land, former }: Drawing, square: Bounds): Tile | undefined {
    const shown = this.crop ? sharedBounds(square, this.crop) : square
    if (shown.minX >= shown.maxX || shown.minY >= shown.maxY) return
    const hasLand = (of: Land) =>
      chunksIn(of, scaleBounds(shown, UNITS)).some((index) => of.chunks[index].land.length > 0)
    if (!hasLand(land) && !hasLand(former) && !(this.appearance.images.traced && this.appearance.art?.texture(square)))
      return
    const tile = new Tile(this.#meshes, this.appearance, square, shown, this.crop !== undefined)
    this.#tiles.set(tileKey(square), tile)
    this.#arrangement = undefined
    return tile
  }

  /** Runs before every render, so it allocates nothing unless something has changed. */
  #arrange(camera: Camera): void {
    const { owner } = this
    const { extrude, backdropZ: depth = -extrude / 2 } = this.appearance.style
    const sight = this.#axes[0].setFromMatrixColumn(camera.matrixWorld, 2).normalize()
    const facing = this.#axes[1].setFromMatrixColumn(this.object.matrixWorld, 2).normalize()
    const tilted = sight.cross(facing).lengthSq() > STRAIGHT * STRAIGHT
    const thickness = extrude * this.#perUnit
    const backdropZ = depth * this.#perUnit
    const { layers, renderOrder, castShadow, receiveShadow } = owner
    const last = this.#arrangement
    const sameShape = last?.tilted === tilted && last.thickness === thickness && last.backdropZ === backdropZ
    if (
      sameShape &&
      last.renderOrder === renderOrder &&
      last.castShadow === castShadow &&
      last.receiveShadow === receiveShadow
    )
      return
    this.#arrangement = { layers, renderOrder, castShadow, receiveShadow, tilted, thickness, backdropZ }
    for (const tile of this.#tiles.values()) tile.arrange(this.#arrangement)
  }
}
