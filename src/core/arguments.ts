import { TerrainError, type TerrainErrorCode } from './errors.js'
import type { Point, PointLike } from './geometry/point.js'
import { MAX_NAME_LENGTH } from './limits.js'

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 80))
  if (Array.isArray(value)) return `an array of ${value.length}`
  if (typeof value === 'object' && value !== null) return 'an object of another kind'
  return typeof value === 'function' ? 'a function' : String(value)
}

/** The error for an argument that is not what it must be. */
export function invalid(name: string, expected: string, value: unknown, code: TerrainErrorCode = 'invalid-argument') {
  return new TerrainError(code, `${name} must be ${expected}, but is ${describe(value)}.`)
}

export function finite(name: string, value: unknown): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) throw invalid(name, 'a finite number', value)
  return value
}

export function positive(name: string, value: unknown): number {
  const number = finite(name, value)
  if (number <= 0) throw invalid(name, 'above 0', value)
  return number
}

export function nonNegative(name: string, value: unknown): number {
  const number = finite(name, value)
  if (number < 0) throw invalid(name, '0 or more', value)
  return number
}

/** Like `nonNegative`, for a bound that may be `Infinity`. */
export function upperBound(name: string, value: unknown): number {
  return value === Infinity ? value : nonNegative(name, value)
}

/** The steepest ground to walk on. Characters and paths share its default, which is a little over 60°. */
export function slope(name: string, value: unknown = 1.06): number {
  if (nonNegative(name, value) >= Math.PI / 2) throw invalid(name, 'an angle in radians, under π / 2', value)
  return value as number
}

export function wholeNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < min || value > max) {
    throw invalid(name, `a whole number from ${min} to ${max}`, value)
  }
  return value
}

export function oneOf<T>(name: string, value: unknown, choices: readonly T[], code?: TerrainErrorCode): T {
  if (!choices.includes(value as T)) throw invalid(name, `one of ${choices.map(describe).join(', ')}`, value, code)
  return value as T
}

export function shortName(name: string, value: unknown): string {
  if (typeof value !== 'string' || value.length === 0 || value.length > MAX_NAME_LENGTH) {
    throw invalid(name, `a string of 1 to ${MAX_NAME_LENGTH} characters`, value)
  }
  if (value !== wholeCharacters(value)) throw invalid(name, 'text with no half of an emoji in it', value)
  return value
}

/** Replaces each half of a surrogate pair, as writing a text as UTF-8 does. */
export function wholeCharacters(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\ufffd')
}

export function hexColor(name: string, value: unknown): string {
  if (typeof value !== 'string' || !/^#[0-9a-f]{6}$/i.test(value)) throw invalid(name, 'a colour like "#ff8800"', value)
  return value.toLowerCase()
}

export function object<T>(name: string, value: T): NonNullable<T> {
  if (typeof value !== 'object' || value === null) throw invalid(name, 'an object', value)
  return value
}

export function list<T>(name: string, value: readonly T[]): readonly T[] {
  if (!Array.isArray(value)) throw invalid(name, 'an array', value)
  return value
}

export function callable<T>(name: string, value: T): T {
  if (typeof value !== 'function') throw invalid(name, 'a function', value)
  return value
}

/** Copies either spelling of a point into `{ x, y }`. */
export function point(name: string, value: PointLike): Point {
  if (typeof value !== 'object' || value === null) throw invalid(name, 'a point, { x, y } or [x, y]', value)
  const x = 'x' in value ? value.x : value[0]
  const y = 'x' in value ? value.y : value[1]
  if (Number.isFinite(x) && Number.isFinite(y)) return { x, y }
  return { x: finite(`${name}.x`, x), y: finite(`${name}.y`, y) }
}
