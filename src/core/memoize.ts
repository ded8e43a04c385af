/**
 * Remembers what was derived from an immutable value for as long as that value lives.
 * Arguments after the first are not part of the key, so they must follow from it or make no difference to the result.
 */
export function memoize<Key extends object, Rest extends unknown[], Value>(
  derive: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, Value>()
  return (key, ...rest) => {
    let value = known.get(key)
    if (value === undefined) known.set(key, (value = derive(key, ...rest)))
    return value
  }
}
