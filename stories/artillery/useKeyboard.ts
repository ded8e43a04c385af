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
      if ((!button && !weapon) || event.ctrlKey || event.metaKey || event.altKey) return
      // Storybook listens on the window, and has shortcuts on these keys.
      event.stopPropagation()
      if (!match.isHumanTurn || event.defaultPrevented) return
      event.preventDefault()
      if (!button) match.choose(weapon)
      else if (event.type === 'keyup') match.release(button)
      else if (!event.repeat) match.press(button)
    }
    document.addEventListener('keydown', onKey, { signal })
    document.addEventListener('keyup', onKey, { signal })
    // A key that comes up in another window would otherwise stay down.
    window.addEventListener('blur', () => match.isHumanTurn && match.cancel(), { signal })
    return () => listening.abort()
  }, [match])
}
