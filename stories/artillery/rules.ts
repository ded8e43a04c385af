/** In map pixels. At 32 to a unit, the world is 56 by 24 units. */
export const MAP = { width: 1792, height: 768 }
export const WORLD = { halfWidth: MAP.width / 64, bottom: -MAP.height / 64 }

export const SEA_LEVEL = WORLD.bottom + 3
export const GRAVITY = 16
export const TOP_SPEED = 27
export const MAX_WIND = 4
export const SOLDIER_RADIUS = 0.5
export const TURN_SECONDS = 40
export const CHARGE_SECONDS = 1.5

/** A shot with less charge would land at the soldier's feet, so it is not fired. */
export const LEAST_CHARGE = 0.14

/** From this turn on the water rises, so that every match ends. */
export const FLOOD_TURN = 24

export const TEAMS = [
  { name: 'Embers', color: '#ff7561', dark: '#a32d2d', soldiers: ['Ash', 'Cinder', 'Flint'] },
  { name: 'Tides', color: '#5cc4ff', dark: '#24569e', soldiers: ['Brook', 'Kelp', 'Pearl'] },
]

export const WEAPONS = {
  bazooka: { label: 'Bazooka', radius: 2, damage: 55, wind: 1 },
  grenade: { label: 'Grenade', radius: 2.1, damage: 60, wind: 0 },
  cluster: { label: 'Cluster', radius: 1.2, damage: 25, wind: 0 },
  drill: { label: 'Drill', radius: 1.7, damage: 45, wind: 1 },
  girder: { label: 'Girder', radius: 0, damage: 0, wind: 0 },
}
export type Weapon = keyof typeof WEAPONS
export const WEAPON_NAMES = Object.keys(WEAPONS) as Weapon[]

export const BOMBLET = { radius: 1, damage: 18, wind: 0 }
export const GIRDER = { length: 4.5, thickness: 0.55, distance: 3.2 }

export interface Vector {
  x: number
  y: number
}

export const along = (from: Vector, way: Vector, distance: number) => ({
  x: from.x + way.x * distance,
  y: from.y + way.y * distance,
})

export const apart = (a: Vector, b: Vector) => Math.hypot(a.x - b.x, a.y - b.y)

/** Numbers from 0 to 1 that depend only on the seed. */
export function seeded(seed: number): () => number {
  let state = (Math.abs(Math.round(seed)) % 9973) * 7919 + 12_345
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
}
