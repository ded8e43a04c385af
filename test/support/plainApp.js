import { TerrainWorld } from 'react-destructible-terrain/physics'
import { OrthographicCamera, Scene, WebGLRenderer } from 'three'
import { onTestFinished } from 'vitest'
import { rapier } from './rapier.js'
import { readFrame, RENDERER, rendererProps, startFrame } from './renderers.js'

/** A renderer, a scene and a game with no React, as `mount` makes them. `lands` are updated in each frame. */
export async function plainApp({ width = 320, height = 240 } = {}) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const { gl } = rendererProps(RENDERER)
  const renderer = typeof gl === 'function' ? await gl({ canvas }) : new WebGLRenderer({ canvas, alpha: true, ...gl })
  const camera = new OrthographicCamera(-width / 64, width / 64, height / 64, -height / 64, 0.1, 1000)
  camera.position.z = 20
  const [scene, game] = [new Scene(), new TerrainWorld(rapier, new rapier.World({ x: 0, y: -9.81, z: 0 }))]
  onTestFinished(() => {
    game.dispose()
    game.world.free()
    renderer.dispose()
    renderer.forceContextLoss?.()
  })
  function frame(count = 1, seconds = 1 / 60) {
    for (let i = 0; i < count; i++) {
      game.advance(seconds)
      startFrame(renderer)
      for (const child of scene.children) child.update?.(...(child.watch ? [seconds] : [renderer, camera]))
      renderer.render(scene, camera)
    }
  }
  function shot(seconds) {
    frame(1, seconds)
    const data = readFrame(renderer, width, height)
    const at = (x, y) =>
      4 *
      (Math.floor(height / 2 + 32 * (y - camera.position.y)) * width +
        Math.floor(width / 2 + 32 * (x - camera.position.x)))
    return { data, at: (x, y) => [...data.subarray(at(x, y), at(x, y) + 4)] }
  }
  return { renderer, camera, scene, game, frame, shot }
}
