import { useLayoutEffect, useRef, type RefObject } from 'react'

/** The value of the last committed render, for callbacks that must stay the same. */
export function useLatest<Value>(value: Value): RefObject<Value> {
  const ref = useRef(value)
  useLayoutEffect(() => {
    ref.current = value
  })
  return ref
}
