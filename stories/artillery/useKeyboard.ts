import { useEffect } from 'react'
import type { Button, Match } from './Match.js'
import { WEAPON_NAMES } from './rules.js'

const KEYS: Partial<Record<string, Button>> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'up',
  KeyW: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  KeyJ: 'jump',
  Space: 'fire',
}

export function useKeyboard(match: Match): void {
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    function onKey(event: KeyboardEvent) {
      const button = KEYS[event.code]
      const weapon = WEAPON_NAMES[Number(event.code.replace('Digit', '')) - 1]
      if (!match.isHumanTurn || event.ctrlKey || event.metaKey || event.defaultPrevented) return
      if (weapon) match.choose(weapon)
      if (!button) return
      event.preventDefault()
      if (event.type === 'keyup') match.release(button)
      else if (!event.repeat) match.press(button)
    }
    window.addEventListener('keydown', onKey, { signal })
    window.addEventListener('keyup', onKey, { signal })
    // A key that comes up in another window would otherwise stay down.
    window.addEventListener(
      'blur',
      () => match.isHumanTurn && Object.values(KEYS).forEach((button) => match.release(button!)),
      { signal },
    )
    return () => listening.abort()
  }, [match])
}
