import { useFrame } from '@react-three/fiber'
import { useRef, type RefObject } from 'react'
import type { PathPoint, Point } from 'react-destructible-terrain'
import { Matrix4, type InstancedMesh } from 'three'

/** What is left of a bot's path. */
export interface Route {
  from: Point
  points: PathPoint[]
  /** Seconds since it was found. */
  age: number
}

const MAX_DOTS = 400
const SPACING = 0.35

/** Draws a route as dots: jumps and falls as curves, and digs in bold. */
export function Trail({ routeRef, color }: { routeRef: RefObject<Route>; color: string }) {
  const dots = useRef<InstancedMesh>(null)
  useFrame(() => {
    const { from, points } = routeRef.current
    const matrix = new Matrix4()
    let [count, along] = [0, 0]
    // From the far end, so that the dots stay in their places.
    for (let i = points.length - 1; i >= 0; i--) {
      const [start, { x, y, action }] = [points[i - 1] ?? from, points[i]]
      const length = Math.hypot(x - start.x, y - start.y)
      const bulge = action === 'jump' ? 4 + Math.abs(y - start.y) : action === 'fall' ? start.y - y : 0
      for (; along < length && count < MAX_DOTS; along += SPACING) {
        const [t, size] = [along / length, action === 'dig' ? 1.7 : 1]
        matrix
          .makeScale(size, size, 1)
          .setPosition(x + (start.x - x) * t, y + (start.y - y) * t + bulge * t * (1 - t), 0.05)
        dots.current!.setMatrixAt(count++, matrix)
      }
      along -= length
    }
    dots.current!.count = count
    dots.current!.instanceMatrix.needsUpdate = true
  })
  return (
    <instancedMesh ref={dots} args={[undefined, undefined, MAX_DOTS]} frustumCulled={false} renderOrder={1}>
      <circleGeometry args={[0.08, 12]} />
      <meshBasicMaterial color={color} transparent />
    </instancedMesh>
  )
}
