import { useState } from 'react'
import { copyOf, isEqual } from '../../core/isEqual.js'

/** A copy of plain data, which stays the very same object for as long as the data is equal. */
export function useHeldCopy<Value>(value: Value): Value {
  const [held, setHeld] = useState(() => ({ copy: copyOf(value) }))
  if (isEqual(held.copy, value)) return held.copy
  const copy = copyOf(value)
  setHeld({ copy })
  return copy
}
