import { PlaneGeometry, Vector2, Vector4, type Object3D, type Texture } from 'three'
import { boundsTouch, padBounds, scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { chunkOf, keysTouching } from '../../core/land/land.js'
import { wallsOf } from '../../core/land/walls.js'
import { UNITS } from '../../core/units.js'
import type { MeshKind } from '../Backend.js'
import { Cutout } from './Cutout.js'
import { drawDistances, type Drawing } from './drawDistances.js'
import { drawPaint } from './drawPaint.js'
import { EDGE_RANGE, SCAR_RANGE } from './distances.js'
import { TileLooks } from '../looks/TileLooks.js'
import { TileMarks, type Scorch } from '../marks/TileMarks.js'
import { TileTarget } from './TileTarget.js'
import { Slab } from '../slab/Slab.js'
import type { Arrangement, TileMesh } from './TileMesh.js'
import { Sheet } from './Sheet.js'
import type { Appearance } from './Appearance.js'
import { paintLayers } from './paintLayers.js'
import type { Stamper } from '../stamp/Stamper.js'
import { originOf, pixelsOf, relativeTo, toRect, withGutter } from '../images/tiling.js'

/** Of flat things in one plane, debris is seen before the land, and that before its backdrop. */
const Rank = { debris: 0.5, land: 1, backdrop: 1.5 }

/** One square of a picture: its meshes, and the render targets that it gets when it first needs them. */
export class Tile {
  /** What the targets cover: the meshes, and a margin for filtering. */
  readonly #extent: Bounds
  readonly #targets: TileTarget[]
  readonly #looks?: TileLooks
  readonly #marks: TileMarks
  readonly #quad: PlaneGeometry
  readonly #layers: TileMesh[]
  readonly #sheets: Sheet[] = []
  readonly #slab?: Slab
  readonly #uniforms

  /** `shown` is the part of `square` to draw. Both are in map pixels. */
  constructor(
    parent: Object3D,
    private readonly appearance: Appearance,
    private readonly square: Bounds,
    shown: Bounds,
    private readonly isDebris: boolean,
  ) {
    const { backend, form, art, normalMap, fringe } = appearance
    this.#extent = padBounds(shown, 2)
    this.#holdImages(1)
    const origin = originOf(square, appearance.map)
    const rectOf = (bounds: Bounds) => toRect(relativeTo(origin, bounds))
    const map = padBounds(relativeTo(origin, pixelsOf(appearance.map)), -0.5)
    const { x, y, z: width, w: height } = rectOf(shown)
    const quad = (this.#quad = new PlaneGeometry(width, height).translate(x + width / 2, y + height / 2, 0))
    const [distances, paint, labels, details] = (this.#targets = Array.from(
      { length: 4 },
      () => new TileTarget(this.#extent),
    ))
    this.#looks = form.looks ? new TileLooks(form.looks, labels, details, origin) : undefined
    const marks = (this.#marks = new TileMarks(this.#extent))
    const bumps = normalMap?.texture(square) ?? null
    const uniforms = (this.#uniforms = {
      ...appearance.uniforms,
      // So debris can share the land's shader, which is compiled already.
      ...(isDebris && { backdropKind: { value: 0 } }),
      art: { value: art?.texture(square) ?? null },
      tileOrigin: { value: new Vector2(origin.x, origin.y) },
      // The centres of the map's first and last pixels.
      mapEnds: { value: new Vector4(map.minX, map.minY, map.maxX, map.maxY) },
      artRect: { value: rectOf(withGutter(square)) },
      bumps: { value: bumps },
      backdrop: { value: null as Texture | null },
      distances,
      paint,
      labels,
      details,
      marks,
      marksRect: { value: rectOf(marks.extent) },
      moves: this.#looks?.moves ?? { value: null },
      targetRect: { value: rectOf(this.#extent) },
      // Debris takes along only the faint art that is next to it.
      fringe: { value: isDebris ? Math.min(fringe, EDGE_RANGE - 0.5) : fringe },
      hasArt: { value: art !== null },
      hasBumps: { value: bumps !== null },
      hasDistances: { value: false },
      hasPaint: { value: false },
    })
    this.#slab = form.extruded ? new Slab(backend, parent, shown, origin, uniforms, form) : undefined
    const part = form.backdropLayer ? 'land' : 'flat'
    const addSheet = (of: MeshKind, rank: number) =>
      this.#sheets.push(new Sheet(backend, parent, quad, new Cutout(shown, origin), of, uniforms, form, rank))
    if (!this.#slab) addSheet(part, isDebris ? Rank.debris : Rank.land)
    if (form.backdropLayer && !isDebris) addSheet('backdrop', Rank.backdrop)
    this.#layers = this.#slab ? [this.#slab, ...this.#sheets] : this.#sheets
  }

  arrange(arrangement: Arrangement): void {
    for (const layer of this.#layers)
      layer.arrange(this.isDebris ? { ...arrangement, hasBackdrop: false } : arrangement)
  }

  /** Before each render. `isOverridden` says whether the scene draws all its meshes with one material. */
  suitPass(isOverridden: boolean): void {
    for (let i = 0; i < this.#sheets.length; i++) this.#sheets[i].suitPass(isOverridden)
  }

  /** Brings `dirty`, in map pixels, up to date. */
  draw(stamper: Stamper, drawing: Drawing, dirty: Bounds): void {
    if (!boundsTouch(dirty, this.#extent)) return
    const { land, former, rules } = drawing
    const { appearance } = this
    const near = keysTouching(land, scaleBounds(padBounds(this.#extent, SCAR_RANGE), UNITS))
    const damaged = !this.isDebris && near.some((key) => chunkOf(land, key) !== chunkOf(former, key))
    const { extruded, bevelled, backdropLayer, edgeRange, looks } = appearance.form
    const hasEdges = () => near.some((i) => chunkOf(land, i).land.length === 0 || wallsOf(land, i).length > 0)
    const needsEdges = bevelled || backdropLayer || looks !== null || !(appearance.images.traced || extruded)
    const painted =
      paintLayers(
        near.map((key) => chunkOf(land, key)),
        rules,
        appearance,
      ).length > 0

    const uniforms = this.#uniforms
    // Only a topping reaches further than an outline.
    const outlined = padBounds(dirty, SCAR_RANGE + 1 - appearance.form.reach)
    uniforms.hasDistances.value = uniforms.distances.update(
      this.isDebris || damaged || (needsEdges && hasEdges()),
      stamper,
      outlined,
      (area) => drawDistances(stamper, drawing, area, edgeRange),
    )
    uniforms.hasPaint.value = uniforms.paint.update(painted, stamper, outlined, (area) =>
      drawPaint(stamper, drawing, appearance, area),
    )
    this.#looks?.draw(stamper, drawing, dirty, !this.isDebris)
    if (damaged || (backdropLayer && !this.isDebris))
      uniforms.backdrop.value ??= appearance.backdrop?.texture(this.square) ?? null
    this.#slab?.show(land, drawing.start, dirty)
    for (const { cutout } of this.#sheets) cutout.show(drawing)
  }

  /** Brings the marks of some chunks up to date, or else of all. */
  mark({ land, rules }: Drawing, scorch?: Scorch, keys?: Iterable<ChunkKey>): void {
    if (!this.appearance.form.marked) return
    const own = keysTouching(land, scaleBounds(this.#marks.extent, UNITS))
    for (const key of keys ?? own)
      if (own.includes(key)) this.#marks.draw(key, chunkOf(land, key), rules, scorch?.(key))
  }

  /** Its targets no longer hold what was drawn. */
  forget(): void {
    this.#looks?.forget()
  }

  dispose(): void {
    for (const layer of this.#layers) layer.dispose()
    this.#quad.dispose()
    for (const target of this.#targets) target.dispose()
    this.#looks?.dispose()
    this.#marks.dispose()
    this.#holdImages(-1)
  }

  #holdImages(more: 1 | -1): void {
    const { art, backdrop, normalMap } = this.appearance
    for (const image of [art, backdrop, normalMap]) image?.hold(this.square, more)
  }
}
