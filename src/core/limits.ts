import { TerrainError } from './errors.js'

// docs/limits.md lists these for users.
const MAX_SIDE = 32_768
const MAX_PIXELS = 2 ** 27
export const MAX_COORDINATE = 2 ** 32
export const MAX_MAP_VERTICES = 500_000
export const MAX_MADE_VERTICES = 4_000_000
export const MAX_SHAPE_VERTICES = 8192
export const MAX_SHAPE_CROSSINGS = 1024
export const MAX_CHUNK_VERTICES = 60_000
export const MAX_CHUNK_CROSSINGS = 16_384
export const MAX_MATERIALS = 64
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

/** Refuses a count past its limit. `remedy` tells the user what to do instead. */
export function checkCount(what: string, count: number, limit: number, remedy: string): void {
  if (count > limit) throw new TerrainError('limit-exceeded', `Too many ${what}: the limit is ${limit}. ${remedy}`)
}

export function isOverLimit(error: unknown): boolean {
  return error instanceof TerrainError && error.code === 'limit-exceeded'
}
