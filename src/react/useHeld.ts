import { useState } from 'react'
import { copyOf, isEqual } from '../core/isEqual.js'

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

/** A copy of plain data, which stays the very same object for as long as the data is equal. */
export function useHeldCopy<Value>(value: Value): Value {
  const [held, setHeld] = useState(() => ({ copy: copyOf(value) }))
  if (isEqual(held.copy, value)) return held.copy
  const copy = copyOf(value)
  setHeld({ copy })
  return copy
}
