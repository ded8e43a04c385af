import { Canvas, useThree } from '@react-three/fiber'
import { Physics, RigidBody, useRapier } from '@react-three/rapier'
import { Component, Fragment, StrictMode, useEffect, useState } from 'react'
import { planar } from 'react-destructible-terrain'
import { createRoot } from 'react-dom/client'
import { expect, onTestFinished } from 'vitest'
import { readFrame, RENDERER, rendererProps, startFrame } from './renderers.js'

export { flatLand } from './flatLand.js'

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 5 })

class Boundary extends Component {
  state = {}
  static getDerivedStateFromError = (error) => ({ error })
  componentDidCatch = (error) => this.props.onError(error)
  render = () => (this.state.error ? null : this.props.children)
}

function Rapier({ app }) {
  app.rapier = useRapier()
}

function Done({ app, resolve }) {
  app.get = useThree((state) => state.get)
  // One more render, in which bodies get their automatic colliders.
  const [seen, setSeen] = useState(null)
  useEffect(() => (seen === resolve ? resolve() : setSeen(() => resolve)))
}

/** A React root in the page that is taken down when the test ends. */
export function domRoot(width, height) {
  const element = document.body.appendChild(document.createElement('div'))
  element.style.cssText = `position:fixed;left:0;top:0;width:${width}px;height:${height}px`
  const root = createRoot(element, { onCaughtError() {} })
  onTestFinished(() => {
    root.unmount()
    element.remove()
  })
  return { element, root }
}

/**
 * Mounts a scene in a real canvas under StrictMode. The test steps the clock itself. At the default zoom a map pixel
 * of a terrain with the default width is one pixel of the canvas.
 */
export async function mount(
  scene,
  { width = 320, height = 240, zoom = 32, physics = {}, frameloop = 'never', gl, canvas, renderer = RENDERER } = {},
) {
  const { element, root } = domRoot(width, height)
  const World = physics ? Physics : Fragment
  const camera = { zoom, position: [0, 0, 20] }
  const drawing = rendererProps(renderer, gl)
  let time = 0
  const app = {
    element,
    render: (children, physicsProps = physics) =>
      new Promise((resolve, reject) =>
        root.render(
          <StrictMode>
            <Boundary onError={reject}>
              <Canvas orthographic camera={camera} dpr={1} frameloop={frameloop} {...drawing} {...canvas}>
                <World {...physicsProps}>
                  {physics && <Rapier app={app} />}
                  {children}
                  <Done app={app} resolve={resolve} />
                </World>
              </Canvas>
            </Boundary>
          </StrictMode>,
        ),
      ),
    frame(count = 1, seconds = 1 / 60) {
      for (let i = 0; i < count; i++) {
        startFrame(app.get().gl)
        app.get().advance((time += seconds + 1e-9))
      }
    },
    /** Steps physics without drawing. */
    step(count = 1) {
      for (let i = 0; i < count; i++) app.rapier.step(1 / 60)
    },
    /** Draws a frame and reads it back. */
    shot() {
      app.frame()
      const data = readFrame(app.get().gl, width, height)
      const pixel = (x, y) => [
        ...data.subarray(4 * ((height - 1 - y) * width + x), 4 * ((height - 1 - y) * width + x + 1)),
      ]
      const { position, zoom: now } = app.get().camera
      return {
        data,
        pixel,
        toWorld: (x, y) => ({
          x: position.x + (x + 0.5 - width / 2) / now,
          y: position.y + (height / 2 - y - 0.5) / now,
        }),
        at: (x, y) =>
          pixel(Math.floor(width / 2 + (x - position.x) * now), Math.floor(height / 2 - (y - position.y) * now)),
      }
    },
    look(x, y, newZoom = zoom) {
      const { camera: eye } = app.get()
      eye.position.set(x, y, 20)
      eye.zoom = newZoom
      eye.updateProjectionMatrix()
    },
  }
  await app.render(scene)
  return app
}

/** How many bytes of two frames differ by more than `tolerance`. */
export const differences = (a, b, tolerance = 0) =>
  a.data.reduce((count, value, i) => count + (Math.abs(value - b.data[i]) > tolerance), 0)

export function Body({ ball, size = 0.5, ...props }) {
  return (
    <RigidBody {...planar} colliders={ball ? 'ball' : 'cuboid'} {...props}>
      <mesh visible>
        {ball ? <sphereGeometry args={[size / 2]} /> : <boxGeometry args={[size, size, size]} />}
        <meshBasicMaterial visible={false} />
      </mesh>
    </RigidBody>
  )
}

export function watchCalls(object, method, before, after) {
  const original = object[method]
  object[method] = function (...args) {
    before(...args)
    const result = original.apply(this, args)
    after?.(result)
    return result
  }
  onTestFinished(() => void (object[method] = original))
}

/** Where Rapier finds the ground below y = 3. */
export function groundBelow({ rapier: { world, rapier } }, x) {
  const hit = world.castRay(new rapier.Ray({ x, y: 3, z: 0 }, { x: 0, y: -1, z: 0 }), 9, true)
  return hit && 3 - hit.timeOfImpact
}

/** fiber also reports to the page every error that it passes on to a boundary. */
export function expectPageErrors() {
  const quiet = (event) => event.preventDefault()
  window.addEventListener('error', quiet)
  onTestFinished(() => window.removeEventListener('error', quiet))
}
