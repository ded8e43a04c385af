import { useFrame } from '@react-three/fiber'
import { MathUtils } from 'three'
import type { Match } from './Match.js'
import { WORLD } from './rules.js'

/** Follows the shot, or else whoever's turn it is. */
export function useFollowCamera(match: Match): void {
  useFrame(({ camera, size }, delta) => {
    const zoom = Math.max(size.height / 28, Math.min(size.width / 45, size.height / 15))
    if (zoom !== camera.zoom) Object.assign(camera, { zoom }).updateProjectionMatrix()
    const target = match.battery.shots[0]?.position ?? match.lookingAt ?? match.active?.position
    if (!target) return
    const reachX = Math.max(0, WORLD.halfWidth + 3 - size.width / zoom / 2)
    const x = MathUtils.clamp(target.x, -reachX, reachX)
    // It rises only as far as it must to keep the target below the scoreboard, so that most of the view is land.
    const half = size.height / zoom / 2
    const y = Math.max(target.y + Math.min(170, 0.45 * size.height) / zoom - half, WORLD.bottom - 1 + half)
    camera.position.x = MathUtils.damp(camera.position.x, x, 4, delta)
    camera.position.y = MathUtils.damp(camera.position.y, y, 3, delta)
  })
}
