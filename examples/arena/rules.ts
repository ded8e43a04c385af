// What the server and its clients must agree on. Lengths are in world units.

export const TICK_RATE = 60
export const GRAVITY = -20
export const SIZE = { width: 40, height: 20 }
export const SEATS = 8
export const COLORS = ['#ff7a45', '#4dabf7', '#b197fc', '#69db7c', '#ffd43b', '#f783ac', '#3bc9db', '#ced4da']

export const FIGHTER = { radius: 0.45, speed: 5, jumpSpeed: 9.5 }
export const ROCKET = { radius: 0.12, speed: 19, reload: 0.8 }
export const BLAST = { radius: 1.15, reach: 2.6, knockback: 11, damage: 55 }

/** Fighters pass through each other, so a client can predict its own without knowing where the others are. */
export const GROUPS = { fighter: 0x0001_fffe, rocket: 0x0002_fffd }

/** The `info` of a level. Clients draw its art from this. */
export const mapOf = (seed: number) => ({ seed, width: 1280, height: 640, style: 'hills' }) as const
export type MapInfo = ReturnType<typeof mapOf>
