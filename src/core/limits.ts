import { TerrainError } from './errors.js'

// docs/limits.md lists these for users.
export const MAX_SIDE = 32_768
const MAX_PIXELS = 2 ** 27
/** On an endless map: in the bounds of one shape or one export, and in chunks for all that one query may look at. */
export const MAX_PIXELS_AT_ONCE = 2 ** 26
export const MAX_CHUNKS_AT_ONCE = 2 ** 15
/** On an endless map, in map pixels: how far queries look unless told otherwise, and how far fluid and debris go. */
export const HORIZON = 8192
export const MAX_COORDINATE = 2 ** 32
export const MAX_MAP_VERTICES = 500_000
export const MAX_MADE_VERTICES = 4_000_000
export const MAX_SHAPE_VERTICES = 8192
export const MAX_SHAPE_CROSSINGS = 1024
export const MAX_CHUNK_VERTICES = 60_000
export const MAX_CHUNK_CROSSINGS = 16_384
export const MAX_MATERIALS = 64
export const MAX_KINDS = 16
export const MAX_NAME_LENGTH = 64
export const MAX_OUTLINE_WIDTH = 16
export const MAX_SAVE_BYTES = 32 * 2 ** 20
export const MAX_EDIT_BYTES = 256 * 2 ** 10

/** Refuses a map or image size before anything is allocated for it. */
export function checkSize(what: string, width: number, height: number): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new TerrainError(
      'invalid-argument',
      `The width and height of ${what} must be whole numbers of pixels, at least 1, but are ${width} and ${height}.`,
    )
  }
  if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
    throw new TerrainError(
      'limit-exceeded',
      `The size of ${what}, ${width}×${height} px, is too large: the limit is ${MAX_SIDE} px a side and ` +
        `${MAX_PIXELS} pixels in all. Scale it down, or split it into several terrains.`,
    )
  }
}

/** The same for a map that may be endless along either axis. */
export function checkMapSize(what: string, width: number, height: number): void {
  checkSize(what, width === Infinity ? 1 : width, height === Infinity ? 1 : height)
}

/** Refuses to make too much of an endless map for one call. The size is in map pixels. */
export function checkAtOnce(what: string, width: number, height: number): void {
  if (width <= MAX_SIDE && height <= MAX_SIDE && width * height <= MAX_PIXELS_AT_ONCE) return
  throw new TerrainError(
    'limit-exceeded',
    `${what} covers ${Math.round(width)}×${Math.round(height)} px of an endless map: the limit is ${MAX_SIDE} px a side ` +
      `and ${MAX_PIXELS_AT_ONCE} pixels in all. Check its units, or work in parts.`,
  )
}

/** Refuses a count past its limit. `remedy` tells the user what to do instead. */
export function checkCount(what: string, count: number, limit: number, remedy: string): void {
  if (count > limit) throw new TerrainError('limit-exceeded', `Too many ${what}: the limit is ${limit}. ${remedy}`)
}

export function isOverLimit(error: unknown): boolean {
  return error instanceof TerrainError && error.code === 'limit-exceeded'
}
