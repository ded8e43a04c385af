// Rapier packs the groups a collider is in into the upper 16 bits, and the groups it meets into the lower 16.
const SURFACE = 0x1000
const INTERIOR = 0x2000
const CHARACTER = 0x4000
const PROJECTILE = 0x8000
const USERS = 0x0fff
const ALL = 0xffff

const pack = (member: number, meets: number) => member * 0x10000 + meets

/** Values for `collisionGroups`. They use bits 12 to 15; the rest are yours. */
export const groups = {
  /** Meets the surface and other bodies, but not the `interior`. */
  character: /* @__PURE__ */ pack(CHARACTER, ALL & ~INTERIOR),
  /** Meets the surface, other bodies and the `interior`. */
  projectile: /* @__PURE__ */ pack(PROJECTILE, ALL),
} as const

export const SURFACE_GROUPS = /* @__PURE__ */ pack(SURFACE | USERS, ALL)
export const INTERIOR_GROUPS = /* @__PURE__ */ pack(INTERIOR, PROJECTILE)

export function groupsMeet(a: number, b: number): boolean {
  return ((a >>> 16) & b) !== 0 && ((b >>> 16) & a) !== 0
}
