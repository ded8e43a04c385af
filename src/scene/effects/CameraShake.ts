import type { OrthographicCamera, PerspectiveCamera } from 'three'

const SECONDS = 0.45

/** Shakes the view and not the camera's position, so it does not fight code that moves the camera. */
export class CameraShake {
  #left = 0
  #pixels = 0
  #shaken?: OrthographicCamera | PerspectiveCamera

  start(pixels: number): void {
    if (pixels === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return
    this.#pixels = Math.max(pixels, this.#pixels * (this.#left / SECONDS))
    this.#left = SECONDS
  }

  /** Returns whether it is still shaking. A view offset of the user's own is left alone. */
  advance(
    seconds: number,
    camera: OrthographicCamera | PerspectiveCamera,
    size: { width: number; height: number },
  ): boolean {
    this.stop()
    this.#left = Math.max(0, this.#left - seconds)
    if (this.#left === 0 || camera.view?.enabled) return false
    const sway = this.#pixels * (this.#left / SECONDS) ** 2
    const { width, height } = size
    const aspect = 'aspect' in camera ? camera.aspect : undefined
    camera.setViewOffset(
      width,
      height,
      sway * Math.sin(this.#left * 71),
      sway * Math.cos(this.#left * 53),
      width,
      height,
    )
    // three takes the view's proportions for the aspect, which a manual camera has set for itself.
    if (aspect !== undefined) Object.assign(camera, { aspect }).updateProjectionMatrix()
    this.#shaken = camera
    return true
  }

  stop(): void {
    this.#shaken?.clearViewOffset()
    this.#shaken = undefined
  }
}
