import { useEffect } from 'react'
import { controls } from './controls.js'

const KEYS: Record<string, 'left' | 'right' | 'jump'> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'jump',
  KeyW: 'jump',
  Space: 'jump',
}

/** Feeds the keys, and presses on the battlefield, to the controls. */
export function useControls() {
  useEffect(() => {
    const stop = new AbortController()
    const { signal } = stop
    const onKey = (event: KeyboardEvent) => {
      if (!KEYS[event.code]) return
      event.preventDefault()
      controls.set(KEYS[event.code], event.type === 'keydown')
    }
    addEventListener('keydown', onKey, { signal })
    addEventListener('keyup', onKey, { signal })
    const onPointer = ({ type, button, target }: PointerEvent) => {
      if (!(target instanceof HTMLButtonElement)) controls.set('fire', type === 'pointerdown' && button === 0)
    }
    for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, onPointer, { signal })
    addEventListener('blur', controls.releaseAll, { signal })
    return () => stop.abort()
  }, [])
  return controls
}
