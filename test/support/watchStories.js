import { _roots } from '@react-three/fiber'
import { afterEach, beforeEach, expect, vi } from 'vitest'

// A story's own test ends when React has rendered it. This waits until its canvases have loaded and drawn too.

beforeEach(() => void vi.spyOn(console, 'error').mockClear())

afterEach(async () => {
  const canvases = () => [..._roots].flatMap(([canvas, { store }]) => (canvas.isConnected ? store.getState() : []))
  const isShowing = ({ scene }) => scene?.children.length > 0
  // three marks each canvas that it draws on, also one that fiber does not know.
  const isLoaded = () => document.querySelector('canvas[data-engine]') !== null && canvases().every(isShowing)
  await expect.poll(isLoaded, { timeout: 60_000 }).toBe(true)
  for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame)
  // The last story stays mounted, and would keep a core busy.
  for (const { setFrameloop } of canvases()) setFrameloop('never')
  expect(console.error.mock.calls).toEqual([])
})
