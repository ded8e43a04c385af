import { checkCount } from '../core/limits.js'

// docs/levels.md lists these for users.
export const MAX_FILE_BYTES = 64 * 2 ** 20
export const MAX_FILES = 4096
export const MAX_IMAGE_PIXELS = 2 ** 27
export const MAX_NESTING = 64
export const MAX_NUMBER = 2 ** 24
/** In map pixels. Clipper is exact this far out. */
export const MAX_REACH = 2 ** 17
export const MAX_CELLS = 2 ** 24
const MAX_TILES = 2 ** 22
const MAX_OBJECTS = 100_000
export const MAX_PILED_VERTICES = 2 ** 24
export const MAX_OVERLAPS = 2048
export const MAX_DRAWN_PIXELS = 2 ** 29
export const MAX_ZSTD_WINDOW = 8 * 2 ** 20

export function checkTileCount(count: number): void {
  checkCount("tiles in the land's layers", count, MAX_TILES, 'Split the level, or use larger tiles.')
}

export function checkObjectCount(count: number): void {
  checkCount('objects in the level', count, MAX_OBJECTS, 'Split the level, or use tile layers.')
}
