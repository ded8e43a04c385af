// The picture tests run on each of these, from one source. A project of the test runner says which.
import { expect, inject, onTestFinished } from 'vitest'

export const RENDERERS = ['webgl', 'webgpu', 'webgpu-on-webgl']
export const RENDERER = inject('renderer') ?? 'webgl'

/** For a test of what only `WebGLRenderer` has: a context that comes back, its composer, or the calls that it makes. */
export const isWebGL = RENDERER === 'webgl'

/** The props that give a `<Canvas>` a renderer. */
export function rendererProps(renderer, options) {
  if (renderer === 'webgl') return { gl: { antialias: false, preserveDrawingBuffer: true, ...options } }
  let made
  const forceWebGL = renderer === 'webgpu-on-webgl'
  async function make({ canvas }) {
    const { WebGPURenderer } = await import('three/webgpu')
    const gl = await new WebGPURenderer({ canvas, antialias: false, forceWebGL, ...options }).init()
    // Without WebGPU, three falls back with no more than a warning.
    expect(gl.backend.isWebGPUBackend === true).toBe(!forceWebGL)
    return gl
  }
  const errors = []
  const { error } = console
  console.error = (...parts) => (/THREE\./.test(parts[0]) && errors.push(parts.join(' ')), error(...parts))
  onTestFinished(() => ((console.error = error), expect(errors).toEqual([])))
  // This renderer tone-maps the whole frame, or nothing.
  return { flat: true, gl: (props) => (made ??= make(props)) }
}

/** three counts frames by the browser's, and draws a shadow map once in each. */
export const startFrame = (gl) => gl._nodes?.nodeFrame.update()

/** The frame that has just been drawn: premultiplied, bottom row first. */
export function readFrame(gl, width, height) {
  const data = new Uint8Array(width * height * 4)
  const context = gl.getContext()
  if (context.readPixels) {
    context.readPixels(0, 0, width, height, context.RGBA, context.UNSIGNED_BYTE, data)
    return data
  }
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  copy.setTransform(1, 0, 0, -1, 0, height)
  copy.drawImage(gl.domElement, 0, 0)
  const straight = copy.getImageData(0, 0, width, height).data
  for (let i = 0; i < data.length; i++)
    data[i] = i % 4 === 3 ? straight[i] : Math.round((straight[i] * straight[i | 3]) / 255)
  return data
}
