import { useEffect, useState } from 'react'

/** The `code` of every key that is down. Reading it causes no render. */
export function useKeys(): Set<string> {
  const [keys] = useState(() => new Set<string>())
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    const press = (event: KeyboardEvent) => {
      if (event.code.startsWith('Arrow')) event.preventDefault()
      // Storybook listens on the window, and has shortcuts on letters.
      if (/^Key[WASD]$/.test(event.code)) event.stopPropagation()
      keys.add(event.code)
    }
    document.addEventListener('keydown', press, { signal })
    window.addEventListener('keyup', (event) => keys.delete(event.code), { signal })
    window.addEventListener('blur', () => keys.clear(), { signal })
    // In a frame, keys would be dead until a click.
    window.focus()
    return () => listening.abort()
  }, [keys])
  return keys
}
