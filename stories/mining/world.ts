// All of the land. It is in map pixels, with the surface at about y = 0.
import { fieldTerrain, noise, type FluidKind, type Material } from 'react-destructible-terrain'

const MATERIALS: Record<string, Material> = {
  soil: { health: 1, maxLoad: 500 },
  sandstone: { health: 1.6, maxLoad: 700 },
  stone: { health: 3, maxLoad: 1200 },
  basalt: { health: 5, hardness: 2, maxLoad: 2000 },
  obsidian: { health: 4, maxLoad: 2000 },
  coal: { health: 1.3, maxLoad: 500, burnSpeed: 14 },
  copper: { health: 2, maxLoad: 700 },
  gold: { health: 4, maxLoad: 1200 },
  crystal: { health: 7, hardness: 2, maxLoad: 2000 },
  timber: { health: 0.5, maxLoad: 4000, burnSpeed: 30 },
}

export const FLUIDS: Record<string, FluidKind> = {
  lava: { density: 3, viscosity: 0.6, color: '#ff5a1f', fire: 'ignites', reacts: { water: { material: 'obsidian' } } },
}

/** Caves lie in storeys of this height, with solid ground between them. So each lake has a floor. */
const STOREY = 640

export function makeWorld(seed: number) {
  const [hills, holes, seams] = [1, 2, 3].map((i) => noise(`${seed}/${i}`, { octaves: 2 }))
  /** It is level at the camp. */
  const surface = (x: number) => 110 * hills(x / 1100) * Math.min(1, Math.max(0, Math.abs(x) / 500 - 0.7))
  const storey = (y: number) => Math.floor(y / STOREY)
  /** From −1 at a storey's top to 1 at its bottom. */
  const within = (y: number) => 2 * (y / STOREY - storey(y)) - 1
  const below = (depth: number) => (x: number, y: number) => y - depth - 90 * hills(x / 420, depth)
  const ore = (salt: number, rarity: number, depth: number) => (x: number, y: number) =>
    Math.min(seams(x / 170 + 50 * salt, y / 120) - rarity, (y - surface(x) - depth) / 200)
  const lake = (turn: number) => (_: number, y: number) => (storey(y) % 6 === turn ? within(y) - 0.12 : -1)

  return fieldTerrain((x, y) => y - surface(x), {
    caves: (x, y) => (y < 260 ? -1 : holes(x / 520, y / 260) - 0.2 - within(y) ** 6 - Math.max(0, 1 - (y - 260) / 90)),
    veins: {
      sandstone: below(330),
      stone: below(1000),
      basalt: below(3200),
      // There is always some just under the start.
      coal: (x, y) =>
        Math.max(ore(0, 0.42, 40)(x, y), 0.3 * seams(x / 90, y / 90) + 0.6 - (x / 110) ** 2 - ((y - 120) / 45) ** 2),
      copper: ore(1, 0.48, 260),
      gold: ore(2, 0.52, 900),
      crystal: ore(3, 0.55, 2800),
      rock: (x, y) => Math.min(120 - Math.abs(x + 190), 28 - y),
    },
    lakes: { water: lake(1), lava: lake(3) },
    materials: MATERIALS,
    islands: 'detach',
  })
}

/** The middle of the camp's floor. */
export const CAMP = { x: -190, y: 0 }
