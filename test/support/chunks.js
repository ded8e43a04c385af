import { chunksTouching, mapBounds } from '../../src/core/land/land.js'

/** Every chunk of a land, air too, row by row. */
export const chunksOf = (land) => chunksTouching(land, mapBounds(land))
