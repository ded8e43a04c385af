/** Integer clip units to a map pixel. Fewer gave mismatched seams and inexact triangulations. */
export const UNITS = 256

/** Square clip units to a square map pixel. */
export const AREA_UNITS = UNITS * UNITS

/** A chunk's side in map pixels, the fastest size on cratered land. */
export const CHUNK_PIXELS = 128

/** A chunk's side in clip units. */
export const CHUNK_UNITS = CHUNK_PIXELS * UNITS

/** How far rounding in Clipper can move a vertex off the edge it was cut from, in clip units. */
export const ROUNDING = 2

/** What is thinner than this, in clip units, cannot be seen. It is neither kept as a material nor read as one. */
export const INVISIBLE = UNITS / 16

/**
 * Raise this whenever the same edit on the same land can give other polygons, or the same polygons another checksum.
 * Peers compare it when they connect.
 */
export const GEOMETRY_VERSION = 3
