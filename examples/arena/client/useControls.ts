import { useEffect, useState } from 'react'

const KEYS: Record<string, 'left' | 'right' | 'jump'> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'jump',
  KeyW: 'jump',
  Space: 'jump',
}

/** What the player holds down. A press counts for at least one tick, however short it is. */
export function useControls() {
  const [controls] = useState(() => {
    const [held, pressed] = [new Set<string>(), new Set<string>()]
    return {
      set(action: string, isDown: boolean) {
        if (isDown) pressed.add(action)
        held[isDown ? 'add' : 'delete'](action)
      },
      releaseAll: () => held.clear(),
      /** Call it once a tick. */
      read() {
        const is = (action: string) => pressed.delete(action) || held.has(action)
        return { walk: Number(is('right')) - Number(is('left')), jump: is('jump'), fire: is('fire') }
      },
    }
  })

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
    addEventListener('pointerdown', ({ button }) => controls.set('fire', button === 0), { signal })
    addEventListener('pointerup', () => controls.set('fire', false), { signal })
    addEventListener('blur', controls.releaseAll, { signal })
    return () => stop.abort()
  }, [controls])
  return controls
}
