// Rapier's floats have 32 bits, and it squares them. docs/characters.md lists these for users.

/** For a speed, a gravity or a step's height, in world units and seconds. */
export const MAX_AMOUNT = 1e6

/** From the origin along each axis, in world units. */
export const MAX_PLACE = 1e12
