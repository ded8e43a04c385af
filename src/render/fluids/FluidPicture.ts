import { Group, type Object3D } from 'three'
import type { FluidModel } from '../../core/fluids/FluidModel.js'
import type { Affine } from '../../core/geometry/affine.js'
import type { Land } from '../../core/land/land.js'
import { originOf } from '../images/tiling.js'
import { BeforeRender } from '../land/BeforeRender.js'
import type { Sight } from '../view/Lookout.js'
import { FluidField } from './FluidField.js'
import type { FluidLook } from './FluidLook.js'
import { FluidTile } from './FluidTile.js'
import { LandMask } from './LandMask.js'
import { cellsAcross, patchesOf, squareOf, type Patch } from './patches.js'
import { SightedPatches } from './SightedPatches.js'

/** Draws fluids as tiles. It catches up just before a render, and then only with the tiles that look different. */
export class FluidPicture {
  /** Its own coordinates are map pixels. */
  readonly object = new Group()
  readonly #meshes = new BeforeRender(() => this.#update())
  readonly #tiles = new Map<number, FluidTile>()
  readonly #masks = new Map<string, LandMask>()
  readonly #field: FluidField
  readonly #sighted = new SightedPatches()
  /** It is drawn once and then kept, so that no frame in which fluid appears compiles a shader. */
  readonly #primer: FluidTile
  #renders = 0
  #land?: Land
  #front = 0
  #drawn?: { version: number; land?: Land; sights: unknown; renderOrder: number; receiveShadow: boolean }

  /** `owner` is the terrain's group. On an endless map, or one with lakes, only the `sights` are drawn. */
  constructor(
    private readonly model: FluidModel,
    readonly look: FluidLook,
    private readonly owner: Object3D,
    private readonly sights: () => ReadonlyMap<string, Sight> | undefined,
  ) {
    this.#field = new FluidField(cellsAcross(model.contents.grid))
    this.object.matrixAutoUpdate = false
    this.object.layers = this.#meshes.layers = owner.layers
    this.object.add(this.#meshes)
    const pixel = { minX: 0, minY: 0, maxX: 1, maxY: 1 }
    this.#primer = new FluidTile(this.#meshes, this.#field, look, 0, pixel, { x: 0, y: 0 }, new LandMask(pixel))
    this.#primer.prime()
  }

  /** The matrix is from map pixels to the terrain's units, in which the fluid is `thickness` deep. `land` is as it is shown. */
  show([a, b, c, d, e, f]: Affine, thickness: number, land: Land): void {
    const scale = Math.hypot(a, b)
    this.object.matrix.set(a, c, 0, e, b, d, 0, f, 0, 0, scale, 0, 0, 0, 0, 1)
    this.object.matrixWorldNeedsUpdate = true
    const front = thickness / 2 / scale
    if (front !== this.#front) this.#drawn = undefined
    this.#front = front
    this.look.uniforms.lift.value = this.look.form.extruded ? 0 : front
    this.#land = land
  }

  /** Whether it has more to draw than the last render had time for. */
  get isBehind(): boolean {
    return this.#sighted.isBehind
  }

  dispose(): void {
    this.object.removeFromParent()
    this.#primer.dispose()
    this.#primer.mask.texture.dispose()
    for (const tile of this.#tiles.values()) tile.dispose()
    for (const { texture } of this.#masks.values()) texture.dispose()
  }

  #update(): void {
    if (this.#renders < 2) this.#prime()
    const { version, contents } = this.model
    const sights = contents.lakes || contents.air.reach ? this.sights() : undefined
    const { renderOrder, receiveShadow } = this.owner
    const last = this.#drawn
    const sameFlags =
      last?.renderOrder === renderOrder &&
      last.receiveShadow === receiveShadow &&
      last.sights === sights &&
      !this.isBehind
    if (!this.#land || (sameFlags && last.version === version && last.land === this.#land)) return
    this.#drawn = { version, land: this.#land, sights, renderOrder, receiveShadow }
    this.#draw(this.#land, sights)
  }

  #prime(): void {
    if (this.#renders++ === 0) this.#primer.arrange(this.owner, this.#front)
    else this.#primer.hide()
  }

  #draw(land: Land, sights?: ReadonlyMap<string, Sight>): void {
    const { contents } = this.model
    const patches = sights ? this.#sighted.among(contents, patchesOf(contents), sights.values()) : patchesOf(contents)
    this.look.uniforms.shimmer.value = (contents.ticks >> 1) % 64
    for (const [key, tile] of this.#tiles) if (!patches.has(key) && this.#tiles.delete(key)) tile.dispose()
    for (const [key, patch] of patches) if (!this.#tiles.has(key)) this.#tiles.set(key, this.#tileFor(patch))
    const used = new Set([...this.#tiles.values()].map(({ mask }) => mask))
    for (const [key, mask] of this.#masks) if (!used.has(mask) && this.#masks.delete(key)) mask.texture.dispose()
    const reshaped = new Set([...used].filter((mask) => mask.show(land)))
    for (const [key, tile] of this.#tiles) {
      const patch = patches.get(key)!
      if (patch.signature !== tile.signature || reshaped.has(tile.mask)) tile.draw(contents, patch)
      tile.arrange(this.owner, this.#front)
    }
  }

  #tileFor({ column, row, kind }: Patch): FluidTile {
    const { grid } = this.model.contents
    const square = squareOf(grid, { column, row })
    const key = `${column},${row}`
    if (!this.#masks.has(key)) this.#masks.set(key, new LandMask(square))
    return new FluidTile(
      this.#meshes,
      this.#field,
      this.look,
      kind,
      square,
      originOf(square, grid.map),
      this.#masks.get(key)!,
    )
  }
}
