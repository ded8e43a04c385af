// Our flat meshes are rectangles, which only their own material cuts to shape. three also draws them with others: into
// shadow maps, where variance shadows take in all that receives, and for an effect that wants depth, normals or a mask.
import type { Material, Mesh, Object3D, Scene } from 'three'

/** The material that the scene of an object is being drawn with, in place of each mesh's own. */
export function overrideOf(object: Object3D): Material | null {
  let root = object
  while (root.parent) root = root.parent
  return (root as Partial<Scene>).overrideMaterial ?? null
}

/** `WebGPURenderer` draws a shadow map as a render with an override, and lends that the mesh's own mask. */
export function isForShadows(override: Material | null): boolean {
  return override !== null && 'isShadowPassMaterial' in override
}

export function keepOutOfShadows(mesh: Mesh, curtain = new Curtain(mesh)): void {
  mesh.onBeforeShadow = curtain.close
  mesh.onAfterShadow = curtain.open
}

/** Lets a mesh be drawn with the material that it has now, and with no other. */
export function keepOutOfPasses(mesh: Mesh): void {
  const { material, onBeforeRender } = mesh
  const curtain = new Curtain(mesh)
  const isForeign = (scene: Scene) => Boolean(scene.overrideMaterial) || mesh.material !== material
  keepOutOfShadows(mesh, curtain)
  mesh.onBeforeRender = (renderer, scene, camera, geometry, drawn, group) => {
    if (isForeign(scene)) curtain.close()
    else onBeforeRender.call(mesh, renderer, scene, camera, geometry, drawn, group)
  }
  mesh.onAfterRender = (_, scene) => {
    if (isForeign(scene)) curtain.open()
  }
}

/** Empties one draw of a mesh, when it is too late for `visible`. On `WebGPURenderer`, one can be closed within another. */
class Curtain {
  #depth = 0
  #count = 0

  constructor(private readonly mesh: Mesh) {}

  readonly close = () => {
    const { drawRange } = this.mesh.geometry
    if (this.#depth++ === 0) this.#count = drawRange.count
    drawRange.count = 0
  }

  readonly open = () => {
    if (--this.#depth === 0) this.mesh.geometry.drawRange.count = this.#count
  }
}
