import { useFrame } from '@react-three/fiber'
import type { RefObject } from 'react'
import type { TerrainHandle } from 'react-destructible-terrain'
import { Vector3, type Object3D } from 'three'

/** Further from the origin than this, in world units, the origin is brought along. */
const FAR = 500

/** Keeps the camera on an object. */
export function useFollowing(land: TerrainHandle, object: RefObject<Object3D | null>): void {
  useFrame(({ camera, size }, seconds) => {
    camera.zoom = Math.sqrt(size.width * size.height) / 21
    camera.updateProjectionMatrix()
    const at = object.current!.getWorldPosition(new Vector3()).setZ(camera.position.z)
    // After the winch it is too far to glide.
    camera.position.lerp(at, camera.position.distanceTo(at) > 15 ? 1 : 1 - Math.exp(-7 * seconds))
    if (at.length() < FAR) return
    land.recenter(at)
    camera.position.sub(at.setZ(0))
  })
}
