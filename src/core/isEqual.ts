/** Whether two values of plain data are the same all the way down. Anything but arrays and plain objects must be the very same. */
export function isEqual(a: unknown, b: unknown): boolean {
  return sameEntries(a, b, isEqual)
}

/** The same for one level, whose entries are compared by `same`. */
export function sameEntries(a: unknown, b: unknown, same: (a: unknown, b: unknown) => boolean = Object.is): boolean {
  if (!isPlain(a) || !isPlain(b)) return Object.is(a, b)
  const keys = Object.keys(a)
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && same(a[key], b[key]))
}

/** The same for two lists of numbers, and much faster. */
export function sameNumbers(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((value, i) => value === b[i])
}

/** What stays equal to plain data as it is now, whatever its owner does to that. */
export function copyOf<Value>(value: Value): Value {
  if (!isPlain(value)) return value
  if (Array.isArray(value)) return value.map(copyOf) as Value
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, copyOf(entry)])) as Value
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return (
    Array.isArray(value) ||
    (typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype)
  )
}
