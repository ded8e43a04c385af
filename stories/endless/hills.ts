import { fieldTerrain, noise } from 'react-destructible-terrain'

const [hills, bumps, holes, ore] = [1, 2, 3, 4].map((seed) => noise(seed))

/** The y of the surface. It is level at the start, and the hills grow from there. */
const surface = (x: number) => Math.min(1, (x * x) / 1e6) * (190 * hills(x / 1900) + 22 * bumps(x / 420))

/** With no `width` and no `height`, it has no end. */
export function makeHills() {
  return fieldTerrain((x, y) => y - surface(x), {
    caves: (x, y) => holes(x / 520, y / 220) - 0.3 - Math.max(0, 1 - (y - surface(x)) / 260),
    veins: {
      sandstone: (x, y) => y - surface(x) - 120 - 30 * bumps(x / 260, 3),
      stone: (x, y) => y - 420 - 90 * hills(x / 500, 5),
      basalt: (x, y) => y - 1100 - 90 * hills(x / 400, 9),
      gold: (x, y) => Math.min(ore(x / 170, y / 110) - 0.6, (y - 260) / 200),
    },
    lakes: { water: (x, y) => Math.min(y - 125, surface(x) + 8 - y) },
    materials: { sandstone: {}, stone: {}, basalt: {}, gold: {} },
    islands: 'detach',
  })
}
