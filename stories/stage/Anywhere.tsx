import type { ThreeElements } from '@react-three/fiber'

/** Catches pointer events in the air too, which a terrain lets through. */
export function Anywhere(props: ThreeElements['mesh']) {
  return (
    <mesh visible={false} {...props}>
      <planeGeometry args={[1000, 1000]} />
    </mesh>
  )
}
