import { Group, type Camera, type Object3D } from 'three'
import type { Affine } from '../../core/geometry/affine.js'
import { joinBounds, padBounds, scaleBounds, sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import {
  changedChunks,
  chunkBounds,
  chunkOf,
  isEndless,
  keysTouching,
  uncutOf,
  type Land,
} from '../../core/land/land.js'
import { PIXEL_SPACE } from '../../core/space.js'
import type { State } from '../../core/state/state.js'
import { UNITS } from '../../core/units.js'
import { isForShadows, overrideOf } from '../passes.js'
import { BeforeRender } from './BeforeRender.js'
import type { Arrangement } from './TileMesh.js'
import { pick } from './pick.js'
import { dirtyAreas } from './dirtyAreas.js'
import type { Drawing } from './drawDistances.js'
import type { Appearance } from './Appearance.js'
import type { Scorch } from '../marks/TileMarks.js'
import type { Stamper } from '../stamp/Stamper.js'
import type { Style } from './style.js'
import { Tilt } from './Tilt.js'
import { Tile } from './Tile.js'
import { pixelsOf, TILE, tileKey, tilesIn, wholePixels } from '../images/tiling.js'

// Made once, so that a render allocates nothing.
const suitOverride = (tile: Tile) => tile.suitPass(true)
const suitOwn = (tile: Tile) => tile.suitPass(false)

/** Draws a land as tiles. It follows the model by comparing chunks, so it need not know which edits were made. */
export class Picture {
  /** Its own coordinates are map pixels. */
  readonly object = new Group()
  readonly #tiles = new Map<string, Tile>()
  /** Hears of each camera that is about to draw it, but for those of shadows. */
  onCamera?: (camera: Camera) => void
  /** Where there is fire. Call `mark` when what it gives has changed. */
  scorch?: Scorch
  /** Of an endless map, only these squares are drawn. */
  readonly #squares?: Map<string, Bounds>
  readonly #meshes = new BeforeRender((camera) => {
    this.#arrange(camera)
    const override = overrideOf(this.object)
    if (isForShadows(override)) return
    this.#tiles.forEach(override ? suitOverride : suitOwn)
    this.onCamera?.(camera)
  })
  #arrangement?: Arrangement
  #arrangedStyle?: Style
  readonly #tilt = new Tilt()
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
    this.#squares = isEndless(appearance.map) && !crop ? new Map() : undefined
    this.object.matrixAutoUpdate = false
    this.object.layers = this.#meshes.layers = owner.layers
    this.object.add(this.#meshes)
    this.object.raycast = (raycaster, hits) => {
      const view = this.#drawing && { ...this.#drawing, space: PIXEL_SPACE }
      const hit = view && pick(view, this.appearance.style.extrude * this.#perUnit, this.object, raycaster)
      if (hit) hits.push(hit)
    }
  }

  /** In map pixels: how far it reaches to either side of its plane. */
  get depth(): number {
    const { extrude, backdropZ = 0 } = this.appearance.style
    return Math.max(extrude / 2, Math.abs(backdropZ)) * this.#perUnit
  }

  /** Sets the matrix from map pixels to the parent's units. `zScale` is how long a unit of `extrude` is there. */
  place([a, b, c, d, e, f]: Affine, z = 0, zScale = 1): void {
    const perUnit = zScale / Math.hypot(a, b)
    if (perUnit !== this.#perUnit) this.#arrangement = undefined
    this.#perUnit = perUnit
    // z is scaled too, because culling scales a tile's bounding sphere by the largest axis.
    this.object.matrix.set(a, c, 0, e, b, d, 0, f, 0, 0, Math.hypot(a, b), z, 0, 0, 0, 1)
    this.object.matrixWorldNeedsUpdate = true
  }

  show(state: State): void {
    const last = this.#drawing
    const { land, rules } = state
    const start = this.appearance.images.traced ?? state.start
    this.#drawing = { land, start, former: uncutOf(start), rules }
    if (last?.start === start) this.#draw(this.#drawing, dirtyAreas(last.land, land, this.#isShown))
    else this.redraw()
    if (!last || !this.appearance.form.marked) return
    const isWorn = (key: ChunkKey) => this.#isShown(key) && chunkOf(last.land, key).wear !== chunkOf(land, key).wear
    this.mark(changedChunks(last.land, land).filter(isWorn))
  }

  /** Draws the wear and the fire of some chunks again. */
  mark(keys: readonly ChunkKey[]): void {
    const drawing = this.#drawing
    if (!drawing) return
    const around = (key: ChunkKey) => padBounds(scaleBounds(chunkBounds(drawing.land, key), 1 / UNITS), 2)
    const squares = new Set(keys.flatMap((key) => tilesIn(around(key), drawing.land).map(tileKey)))
    for (const square of squares) this.#tiles.get(square)?.mark(drawing, this.scorch, keys)
  }

  /** Draws everything again, as is needed after a lost context. */
  redraw(): void {
    for (const tile of this.#tiles.values()) tile.forget()
    if (this.#drawing) this.#draw(this.#drawing, [...(this.#squares?.values() ?? [pixelsOf(this.appearance.map)])])
  }

  /** On an endless map: draws a tile's square from now on. Call `show` first. */
  add(square: Bounds): void {
    this.#squares!.set(tileKey(square), square)
    this.#addTile(this.#drawing!, square)?.draw(
      this.stamper,
      this.#drawing!,
      padBounds(square, this.appearance.form.reach),
    )
  }

  remove(square: Bounds): void {
    const key = tileKey(square)
    this.#tiles.get(key)?.dispose()
    this.#tiles.delete(key)
    this.#squares!.delete(key)
  }

  dispose(): void {
    this.object.removeFromParent()
    for (const tile of this.#tiles.values()) tile.dispose()
    this.#tiles.clear()
  }

  /** Whether a chunk can bear on what is drawn. */
  readonly #isShown = (key: ChunkKey): boolean => {
    const [squares, { land }] = [this.#squares, this.#drawing!]
    const around = squares && padBounds(scaleBounds(chunkBounds(land, key), 1 / UNITS), TILE / 2)
    return !around || tilesIn(around, land).some((square) => squares.has(tileKey(square)))
  }

  #draw(drawing: Drawing, areas: Bounds[]): void {
    const byTile = new Map<string, { square: Bounds; dirty: Bounds }>()
    for (const area of areas) {
      const dirty = wholePixels(padBounds(area, this.appearance.form.reach))
      for (const square of tilesIn(padBounds(this.crop ? sharedBounds(dirty, this.crop) : dirty, 2), drawing.land)) {
        const key = tileKey(square)
        if (this.#squares?.has(key) === false) continue
        byTile.set(key, { square, dirty: joinBounds(dirty, byTile.get(key)?.dirty ?? dirty) })
      }
    }
    for (const [key, { square, dirty }] of byTile) {
      const tile = this.#tiles.get(key) ?? this.#addTile(drawing, square)
      tile?.draw(this.stamper, drawing, dirty)
    }
  }

  /** A square with nothing to show gets no tile, and so no draw call. */
  #addTile(drawing: Drawing, square: Bounds): Tile | undefined {
    const { land, former } = drawing
    const shown = this.crop ? sharedBounds(square, this.crop) : square
    if (shown.minX >= shown.maxX || shown.minY >= shown.maxY) return
    const hasLand = (of: Land) =>
      keysTouching(of, scaleBounds(shown, UNITS)).some((key) => chunkOf(of, key).land.length > 0)
    if (!hasLand(land) && !hasLand(former) && !(this.appearance.images.traced && this.appearance.art?.texture(square)))
      return
    const tile = new Tile(this.#meshes, this.appearance, square, shown, this.crop !== undefined)
    this.#tiles.set(tileKey(square), tile)
    tile.mark(drawing, this.scorch)
    this.#arrangement = undefined
    return tile
  }

  /** Runs before every render. While nothing changes it does no arithmetic, which would allocate. */
  #arrange(camera: Camera): void {
    const { layers, renderOrder, castShadow, receiveShadow } = this.owner
    const { style } = this.appearance
    const tilted = this.#tilt.between(camera, this.object)
    const last = this.#arrangement
    const sameFlags =
      last?.renderOrder === renderOrder && last.castShadow === castShadow && last.receiveShadow === receiveShadow
    if (sameFlags && last.tilted === tilted && style === this.#arrangedStyle) return
    const thickness = style.extrude * this.#perUnit
    const backdropZ = (style.backdropZ ?? -style.extrude / 2) * this.#perUnit
    const hasBackdrop = style.backdrop !== 'none'
    this.#arrangedStyle = style
    this.#arrangement = { layers, renderOrder, castShadow, receiveShadow, tilted, thickness, backdropZ, hasBackdrop }
    for (const tile of this.#tiles.values()) tile.arrange(this.#arrangement)
  }
}
