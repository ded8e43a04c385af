import { invalid, oneOf } from '../../core/arguments.js'
import { TerrainError, type TerrainErrorCode } from '../../core/errors.js'
import { checkCount } from '../../core/limits.js'
import { MAX_NESTING, MAX_NUMBER } from '../limits.js'
import type { FileName, TextFile } from './LevelFiles.js'

const DECIMAL = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i

/** XML has only text, so there a number is one that is spelled like it. Anything else is left as it is. */
export function asNumber(value: unknown): unknown {
  return typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** One record of a level file. Its values are checked as they are read, and an error says where it is. */
export class FileEntry {
  readonly values: Record<string, unknown>
  readonly file: FileName
  readonly #path: readonly string[]

  constructor(values: unknown, file: FileName, path: readonly string[] = []) {
    this.file = file
    this.#path = path
    if (!isRecord(values)) throw invalid(this.place, 'an object', values, 'corrupt-data')
    this.values = values
    if (path.length > MAX_NESTING)
      checkCount(`levels of nesting in ${file.label}`, path.length, MAX_NESTING, 'Flatten it.')
  }

  static fromJson({ text, ...file }: TextFile): FileEntry {
    let values: unknown
    try {
      values = JSON.parse(text)
    } catch (cause) {
      throw new TerrainError('corrupt-data', `${file.label} is not valid JSON: ${(cause as Error).message}`, { cause })
    }
    return new FileEntry(values, file)
  }

  get place(): string {
    return [this.file.label, ...this.#path].join(', ')
  }

  problem(message: string, code: TerrainErrorCode = 'corrupt-data'): TerrainError {
    return new TerrainError(code, `${this.place}: ${message}`)
  }

  /** The error for a value that is not what it must be. */
  wrong(name: string, expected: string, value: unknown): TerrainError {
    return invalid(`${this.place}: ${name}`, expected, value, 'corrupt-data')
  }

  /** The same record, with `values` where it has none of its own. */
  over(values: Record<string, unknown>): FileEntry {
    return new FileEntry({ ...values, ...this.values }, this.file, this.#path)
  }

  has(key: string): boolean {
    return (this.values[key] ?? null) !== null
  }

  text(key: string, fallback?: string): string {
    const value = this.values[key] ?? fallback
    if (typeof value !== 'string') throw this.wrong(key, 'text', value)
    return value
  }

  number(key: string, fallback?: number): number {
    return this.checkNumber(key, this.values[key] ?? fallback)
  }

  checkNumber(name: string, given: unknown): number {
    const value = asNumber(given)
    if (typeof value === 'number' && Math.abs(value) <= MAX_NUMBER) return value
    throw this.wrong(name, `a number within ±${MAX_NUMBER}`, given)
  }

  whole(key: string, min: number, fallback?: number, max = 2 ** 32 - 1): number {
    const value = asNumber(this.values[key] ?? fallback)
    if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) return value as number
    throw this.wrong(key, `a whole number from ${min} to ${max}`, value)
  }

  flag(key: string, fallback: boolean): boolean {
    const value = this.values[key] ?? fallback
    if ([true, 1, '1', 'true'].includes(value as string)) return true
    if ([false, 0, '0', 'false'].includes(value as string)) return false
    throw this.wrong(key, 'true or false', value)
  }

  choice<Choice extends string>(key: string, choices: readonly Choice[], fallback?: Choice): Choice {
    return oneOf(`${this.place}: ${key}`, this.values[key] ?? fallback, choices, 'corrupt-data')
  }

  /** An x and a y in an array. */
  pair(key: string): [x: number, y: number] {
    const [x, y] = this.list(key)
    return [this.checkNumber(`${key}[0]`, x), this.checkNumber(`${key}[1]`, y)]
  }

  list(key: string, fallback?: unknown[]): unknown[] {
    const value = this.values[key] ?? fallback
    if (!Array.isArray(value)) throw this.wrong(key, 'an array', value)
    return value
  }

  child(key: string, values: unknown = this.values[key]): FileEntry {
    const name = isRecord(values) && (values.name || values.identifier || values.__identifier)
    return new FileEntry(values, this.file, [...this.#path, typeof name === 'string' ? `${key} "${name}"` : key])
  }

  /** None where the key is missing. */
  children(key: string): FileEntry[] {
    return this.list(key, []).map((values, i) => this.child(`${key}[${i}]`, values))
  }
}
