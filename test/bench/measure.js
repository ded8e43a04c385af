export function time(act) {
  const start = performance.now()
  act()
  return performance.now() - start
}

export const quantile = (samples, share) => samples.toSorted((a, b) => a - b)[Math.floor(share * (samples.length - 1))]
export const median = (samples) => quantile(samples, 0.5)
export const medianTime = (runs, act) => median(Array.from({ length: runs }, () => time(act)))

const rounded = (value) => String(Number(value.toPrecision(3)))

/** Prints one figure, and whether it meets its target where it has one. */
export function report(name, value, unit, { atMost, atLeast } = {}) {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity)
  const target = atMost === undefined ? atLeast !== undefined && `at least ${atLeast}` : `at most ${atMost}`
  const line = `${name.padEnd(66)}${`${rounded(value)} ${unit}`.padEnd(14)}${target ? `${met ? 'met' : 'MISSED'}: ${target}` : ''}`
  console.log(line.trimEnd())
}

/** The mean of the middle half. A browser's clock ticks in tenths of a millisecond, too coarsely for a median. */
export function middleMean(values) {
  const middle = values.toSorted((a, b) => a - b).slice(values.length / 4, (3 * values.length) / 4)
  return middle.reduce((sum, value) => sum + value) / middle.length
}
