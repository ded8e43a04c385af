import { useState } from 'react'

/**
 * Like `useMemo`, but a promise rather than a hint, and for any number of keys. A level's damage hangs on it, and
 * clearing the cache must not restart a level that is being played.
 */
export function useHeld<Value>(keys: readonly unknown[], make: () => Value): Value {
  const [held, setHeld] = useState(() => ({ keys, value: make() }))
  if (keys.length === held.keys.length && keys.every((key, i) => Object.is(key, held.keys[i]))) return held.value
  const next = { keys, value: make() }
  setHeld(next)
  return next.value
}
