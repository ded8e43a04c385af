import { PerspectiveCamera, Vector3 } from 'three'
import { mount } from './mount.jsx'

/** Mounts a scene under a perspective camera, with shadows on and no physics unless asked for. */
export async function in3D(scene, { width = 320, height = 240, ...options } = {}) {
  const app = await mount(scene, { width, height, physics: false, canvas: { shadows: 'basic' }, ...options })
  const camera = new PerspectiveCamera(50, width / height, 0.1, 1000)
  const { shot } = app
  app.lookFrom = (eye, fov = 50) => {
    camera.position.set(...eye)
    camera.lookAt(0, 0, 0)
    Object.assign(camera, { fov }).updateProjectionMatrix()
    camera.updateMatrixWorld()
  }
  app.shot = () => {
    const frame = shot()
    const seen = (point) => {
      const { x, y } = new Vector3(...point).project(camera)
      return frame.pixel(Math.floor(((1 + x) * width) / 2), Math.floor(((1 - y) * height) / 2))
    }
    return { ...frame, width, height, seen }
  }
  app.lookFrom([0, 0, 10])
  app.get().set({ camera })
  return app
}

/** The pixels that pass `test` in one frame and have none within `reach` in the other. It also counts those that pass. */
export function mismatches(a, b, test, reach) {
  const { width, height } = a
  const masks = [a, b].map((frame) =>
    Array.from({ length: width * height }, (_, i) => test(frame.pixel(i % width, Math.floor(i / width)))),
  )
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach)
  const wrong = []
  masks[0].forEach((value, i) => {
    if (value === masks[1][i]) return
    const isNear = (mask, wanted) =>
      offsets.some((dy) => offsets.some((dx) => Math.hypot(dx, dy) <= reach && mask[i + dy * width + dx] === wanted))
    if (!isNear(masks[value ? 1 : 0], true)) wrong.push([i % width, Math.floor(i / width)])
  })
  return { wrong, count: masks[1].filter(Boolean).length }
}
