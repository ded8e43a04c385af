import { DoubleSide, Mesh, Vector2, type BufferGeometry, type Material, type Object3D } from 'three'
import type { Backend, MeshKind, Uniforms } from '../Backend.js'
import { keepOutOfPasses, keepOutOfShadows } from '../passes.js'
import type { Cover, Cutout } from './Cutout.js'
import type { Arrangement, TileMesh } from './TileMesh.js'
import type { Form } from './style.js'

/** From this alpha up a pixel hides what is behind it. Some art is never quite opaque. */
const SOLID = 0.9
const CLEAR = 0.002

/** A solid pass goes this far ahead of the transparent objects that share its `renderOrder`. */
const AHEAD = 1e-3

const COVERS = {
  land: { land: true, backdrop: false },
  backdrop: { land: false, backdrop: true },
  both: { land: true, backdrop: true },
}

/**
 * A flat layer of a tile, with soft edges. three sorts transparent objects by their centres, which puts things on the
 * wrong side of a sheet that is seen at an angle. So where it writes depth, its solid pixels go first, in a pass of
 * their own, and only its edges are sorted.
 */
export class Sheet implements TileMesh {
  readonly #soft: Mesh<BufferGeometry, Material>
  readonly #softMaterial: Material
  readonly #softRange = new Vector2(CLEAR, 2)
  #solid?: Mesh<BufferGeometry, Material>
  #cover: Cover = COVERS.land

  /** `rank` says which of two sheets in one plane is seen: the lower. */
  constructor(
    private readonly backend: Backend,
    private readonly parent: Object3D,
    private readonly geometry: BufferGeometry,
    readonly cutout: Cutout,
    private readonly part: MeshKind,
    private readonly uniforms: Uniforms,
    private readonly form: Form,
    private readonly rank: number,
  ) {
    this.#soft = this.#mesh(this.#softRange, false)
    this.#softMaterial = this.#soft.material
    if (this.#castsShadows) backend.castShadows(this.#soft, uniforms, form)
    else keepOutOfShadows(this.#soft)
  }

  arrange({ layers, renderOrder, castShadow, receiveShadow, tilted, backdropZ, hasBackdrop }: Arrangement): void {
    const { lit, depthWrite } = this.form
    const writes = depthWrite === 'tilted' ? tilted : depthWrite
    if (writes && !this.#solid) keepOutOfPasses((this.#solid = this.#mesh(new Vector2(SOLID, 2), true)))
    this.#cover = COVERS[this.part === 'backdrop' ? 'backdrop' : this.part === 'flat' && hasBackdrop ? 'both' : 'land']
    this.#softRange.y = writes ? SOLID : 2
    for (const mesh of this.#meshes()) {
      mesh.layers = layers
      mesh.visible = mesh === this.#soft || writes
      mesh.renderOrder = renderOrder - (mesh === this.#soft ? 0 : AHEAD)
      mesh.receiveShadow = lit && receiveShadow
      mesh.position.set(this.cutout.origin.x, this.cutout.origin.y, this.part === 'backdrop' ? backdropZ : 0)
      mesh.updateMatrixWorld()
    }
    this.#soft.castShadow = castShadow && this.#castsShadows
  }

  /** Some effects swap each mesh's material, and set no override. */
  suitPass(isOverridden: boolean): void {
    const isForeign = isOverridden || this.#soft.material !== this.#softMaterial
    this.#soft.geometry = isForeign ? this.cutout.geometry(this.#cover) : this.geometry
  }

  dispose(): void {
    this.cutout.dispose()
    for (const mesh of this.#meshes()) {
      mesh.removeFromParent()
      for (const material of [mesh.material, mesh.customDepthMaterial, mesh.customDistanceMaterial]) material?.dispose()
    }
  }

  get #castsShadows(): boolean {
    return this.form.lit && this.part !== 'backdrop'
  }

  #meshes() {
    return this.#solid ? [this.#soft, this.#solid] : [this.#soft]
  }

  #mesh(alphaRange: Vector2, depthWrite: boolean) {
    const uniforms = { ...this.uniforms, alphaRange: { value: alphaRange } }
    const material = this.backend.landMaterial(this.part, uniforms, this.form)
    Object.assign(material, { transparent: true, depthWrite, side: DoubleSide, forceSinglePass: true })
    // A flat sprite at the terrain's own z stays in front of every sheet.
    Object.assign(material, this.backend.polygonOffset(this.rank / 4, 4 * this.rank))
    const mesh = new Mesh(this.geometry, material)
    // The picture answers pointer rays from the model.
    mesh.raycast = () => {}
    this.parent.add(mesh)
    return mesh
  }
}
