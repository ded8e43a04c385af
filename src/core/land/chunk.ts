import type { Region } from '../geometry/ring.js'

/**
 * One byte for each edge of a ring. 0 is an edge that was drawn or built. More is a scar, an edge that a carve made;
 * the excess over 1 is how many clip units smoothing may have moved it.
 */
export type Scars = Uint8Array

/** Labels the land under it, and may reach into the air. Where layers overlap, the later one counts. */
export interface Layer<Label> {
  readonly label: Label
  readonly region: Region
  /** Later layers may cover much of it, so it must keep its place. Others overlap only by a hairline. */
  readonly isVein?: boolean
}

export interface Paint {
  /** A colour, the name of a picture, or `@` and a material's name for that material's own colour. */
  readonly name: string
  /** The picture's corner and its top and left sides, in clip units. Empty where it just repeats over the map. */
  readonly frame: readonly number[]
}

/** The damage that one material has taken. It lies only on pixels that the chunk's land touches. */
export interface Wear {
  readonly material: number
  /** For each row of the chunk's pixels, its runs as column, damage, column, damage… Before the first there is none. */
  readonly rows: readonly (readonly number[])[]
}

/** What one square of the map holds, in the map's clip units. It never changes, so it can be shared. */
export interface Chunk {
  /** Its rings run along each stretch of the border at most once, and forwards: see `fitToChunk`. */
  readonly land: Region
  /** Parallel to `land`. */
  readonly scars: readonly Scars[]
  /** Labelled with an index into the terrain's materials. Land under no layer is soil. */
  readonly materials: readonly Layer<number>[]
  readonly paints: readonly Layer<Paint>[]
  /** Land built since the last carve near it, on which older scars show no outline. */
  readonly fresh: Region
  /** In the order of the materials. */
  readonly wear: readonly Wear[]
}

export const AIR: Chunk = { land: [], scars: [], materials: [], paints: [], fresh: [], wear: [] }

export function pristineChunk(land: Region, materials: Chunk['materials'] = []): Chunk {
  return withLand(
    { ...AIR, materials },
    land,
    land.map((ring) => new Uint8Array(ring.length / 2)),
  )
}

export function withLand(chunk: Chunk, land: Region, scars: readonly Scars[]): Chunk {
  const { materials, paints, fresh, wear } = chunk
  return land.length === 0 ? AIR : { land, scars, materials, paints, fresh, wear }
}
