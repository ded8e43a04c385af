import { Box3, Frustum, Matrix4, Vector3, type DirectionalLight, type Object3D } from 'three'
import { boundsTouch, include, type Bounds } from '../../core/geometry/bounds.js'

/**
 * Returns the test of whether a square of a map may cast a shadow into what is `seen` of that. All is in map pixels, which
 * `mapToWorld` places. `owner` is the terrain's group.
 */
export function shadowTest(owner: Object3D, mapToWorld: Matrix4, seen: Bounds, depth: number) {
  const beams: Frustum[] = []
  const lit = { ...seen }
  let scene = owner
  while (scene.parent) scene = scene.parent
  if (owner.castShadow && seen.minX < seen.maxX) {
    scene.traverseVisible((object) => {
      const light = object as DirectionalLight
      if (!light.isLight || !light.castShadow) return
      light.updateWorldMatrix(true, false)
      if (light.isDirectionalLight) {
        const { camera } = light.shadow
        light.target.updateWorldMatrix(true, false)
        light.shadow.updateMatrices(light)
        const matrix = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
        beams.push(
          new Frustum().setFromProjectionMatrix(
            matrix.multiply(mapToWorld),
            camera.coordinateSystem,
            camera.reversedDepth,
          ),
        )
      } else {
        // What it shades lies between it and the view.
        const { x, y } = new Vector3()
          .setFromMatrixPosition(light.matrixWorld)
          .applyMatrix4(mapToWorld.clone().invert())
        include(lit, x, y)
      }
    })
  }
  const box = new Box3()
  return ({ minX, minY, maxX, maxY }: Bounds): boolean => {
    const inner = { minX: minX + 1, minY: minY + 1, maxX: maxX - 1, maxY: maxY - 1 }
    if (boundsTouch(inner, lit) && !boundsTouch(inner, seen)) return true
    box.min.set(minX, minY, -depth)
    box.max.set(maxX, maxY, depth)
    return beams.some((beam) => beam.intersectsBox(box))
  }
}
