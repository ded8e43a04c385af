// What the land's materials share between renderers.

/** How far behind a wall its art is read, in map pixels. */
export const INSET = 0.7

/** Darkens the art into a backdrop. */
export const BACKDROP_SHADE = [0.54, 0.53, 0.56] as const

/** Land counts as untouched where it is shallower than it was by less than this share of the edge's range. */
export const UNTOUCHED = 0.03

/** How far to either side a bevel feels for the slope, in map pixels, and the sine of its steepest lean. */
export const BEVEL = { reach: 1.4, lean: 0.85 }

/** From this alpha up, flat land casts a shadow. */
export const SHADOW_ALPHA = 0.5

/** Keeps a sheet, which has no far side, from shading itself. */
export const SHADOW_OFFSET = { polygonOffset: true, polygonOffsetFactor: 3, polygonOffsetUnits: 4 }

/** A depth that a shader writes gets no polygon offset, so a sheet adds this to it. */
export const DEPTH_OFFSET = 1e-6
