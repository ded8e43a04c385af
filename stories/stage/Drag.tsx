import { useThree } from '@react-three/fiber'
import { useEffect, useRef } from 'react'
import type { Vector3 } from 'three'
import { Anywhere } from './Anywhere.js'

/** Reports each stretch of a drag over the canvas, in world units. A stroke ends where the pointer leaves. */
export function Drag({ onStroke }: { onStroke: (from: Vector3, to: Vector3) => void }) {
  const last = useRef<Vector3>(null)
  const canvas = useThree(({ gl }) => gl.domElement)
  useEffect(() => {
    const lift = () => (last.current = null)
    canvas.addEventListener('pointerleave', lift)
    return () => canvas.removeEventListener('pointerleave', lift)
  }, [canvas])

  function move(to: Vector3, pressed: boolean) {
    if (pressed) onStroke(last.current ?? to, to)
    last.current = pressed ? to : null
  }
  return (
    <Anywhere
      onPointerDown={({ point }) => move(point, true)}
      onPointerMove={({ point, buttons }) => move(point, buttons > 0)}
      onPointerUp={({ point }) => move(point, false)}
    />
  )
}
