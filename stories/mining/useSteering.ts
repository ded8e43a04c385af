import { useThree } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import type { Point } from 'react-destructible-terrain'
import { Vector3 } from 'three'
import type { Expedition } from './Expedition.js'

const WAYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  KeyA: [-1, 0],
  ArrowRight: [1, 0],
  KeyD: [1, 0],
  ArrowUp: [0, 1],
  KeyW: [0, 1],
  ArrowDown: [0, -1],
  KeyS: [0, -1],
}

/** Gives where the player wants to go from a place, as −1, 0 or 1 along each axis: by keys, or towards a held pointer. */
export function useSteering(game: Expedition): (from: Point) => Point {
  const { get, gl } = useThree()
  const [held] = useState(() => new Set<string>())
  useEffect(() => {
    const actions: Record<string, () => void> = {
      KeyT: () => game.orders.add('timber'),
      KeyB: () => game.orders.add('dynamite'),
      KeyH: () => game.winch(),
    }
    function press(event: KeyboardEvent) {
      if (!(WAYS[event.code] ?? actions[event.code]) || event.ctrlKey || event.metaKey || event.altKey) return
      event.preventDefault()
      // Storybook listens on the window, and has shortcuts on letters.
      event.stopPropagation()
      if (WAYS[event.code]) held.add(event.code)
      else if (!event.repeat) actions[event.code]()
    }
    const listening = new AbortController()
    const { signal } = listening
    document.addEventListener('keydown', press, { signal })
    window.addEventListener('keyup', ({ code }) => held.delete(code), { signal })
    window.addEventListener('blur', () => held.clear(), { signal })
    gl.domElement.addEventListener('pointerdown', () => held.add('pointer'), { signal })
    gl.domElement.addEventListener('contextmenu', (event) => event.preventDefault(), { signal })
    for (const type of ['pointerup', 'pointercancel'])
      window.addEventListener(type, () => held.delete('pointer'), { signal })
    // In a frame, keys would be dead until a click.
    window.focus()
    return () => listening.abort()
  }, [game, gl, held])

  return (from) => {
    const along = (axis: 0 | 1) => Math.sign([...held].reduce((sum, code) => sum + (WAYS[code]?.[axis] ?? 0), 0))
    if (!held.has('pointer')) return { x: along(0), y: along(1) }
    const { pointer, camera } = get()
    const { x, y } = new Vector3(pointer.x, pointer.y, 0).unproject(camera).sub({ ...from, z: 0 })
    const least = Math.max(0.4, 0.5 * Math.hypot(x, y))
    return { x: Math.abs(x) > least ? Math.sign(x) : 0, y: Math.abs(y) > least ? Math.sign(y) : 0 }
  }
}
