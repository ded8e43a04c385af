import { Canvas, useThree } from '@react-three/fiber'
import { useLayoutEffect, type ReactNode } from 'react'
import './stage.css'

export interface StageProps {
  children: ReactNode
  /** What to try. */
  hint?: string
  /** What went wrong. It takes the hint's place. */
  problem?: string
  /** DOM controls, shown over the canvas. */
  controls?: ReactNode
  sky?: 'day' | 'dusk' | 'night'
  /** The part of the world to keep in view, in world units. */
  view?: [width: number, height: number]
}

/** The sky and camera that all stories share. In your app, any `<Canvas>` takes its place. */
export function Stage({ children, hint, problem, controls, sky = 'day', view = [32, 18] }: StageProps) {
  return (
    <div className={`stage ${sky}`}>
      <Canvas orthographic flat camera={{ position: [0, 0, 20] }}>
        <Fit width={view[0]} height={view[1]} />
        {children}
      </Canvas>
      <div className="overlay">
        {problem ? (
          <p className="hint problem" role="alert">
            {problem}
          </p>
        ) : (
          hint && <p className="hint">{hint}</p>
        )}
        {controls && <div className="controls">{controls}</div>}
      </div>
    </div>
  )
}

/** Fits a rectangle around the origin into the canvas, and stands it on the bottom edge. */
function Fit({ width, height }: { width: number; height: number }) {
  const { size, get } = useThree()
  useLayoutEffect(() => {
    const { camera } = get()
    camera.zoom = Math.min(size.width / width, size.height / height)
    camera.position.y = (size.height / camera.zoom - height) / 2
    camera.updateProjectionMatrix()
  }, [size, get, width, height])
  return null
}
