import { expect } from 'vitest'

/** Matches a TerrainError with this code whose message names the cause. */
export const terrainError = (code, message = /./) =>
  expect.objectContaining({ name: 'TerrainError', code, message: expect.stringMatching(message) })
