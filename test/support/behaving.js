// Scenes that burn, react and give way, for tests and benchmarks.
import { Terrain } from 'react-destructible-terrain/core'
import { block } from './fluidScenes.js'

export const BEHAVING = {
  wood: { burnSpeed: 40 },
  rope: { burnSpeed: 120 },
  stone: { hardness: 2 },
  obsidian: {},
  glass: {},
  sand: {},
}

export const REACTING = {
  lava: { density: 3, viscosity: 0.6, fire: 'ignites', reacts: { water: { material: 'obsidian' } } },
  acid: { density: 1.2, dissolves: { soil: 12, wood: 24, stone: 4, rock: 50 } },
  oil: { density: 0.7, fire: 'burns' },
}

/** Boxes of `[material, left, top, right, bottom]`, later ones over earlier ones. With `null` a box is air. */
export function built(boxes, { width = 640, height = 320, materials = BEHAVING, ...options } = {}) {
  const terrain = Terrain.fromPolygons([], { width, height, materials })
  for (const [material, ...sides] of boxes) {
    if (material) terrain.fill(block(...sides), { material, over: 'all' })
    else terrain.carve(block(...sides), { power: 9 })
  }
  return Terrain.fromState({
    ...Terrain.fromPolygons([], { width, height, materials, ...options }).model.state,
    land: terrain.model.state.land,
    start: terrain.model.state.land,
  })
}

/** A shape in map pixels, for a handle whose map is neither turned nor scaled unevenly. */
export function inWorld(land, { center, radius, width, height, ...rest }) {
  const scale = land.toWorld([1, 0]).x - land.toWorld([0, 0]).x
  const size = radius === undefined ? { width: width * scale, height: height * scale } : { radius: radius * scale }
  return { ...rest, center: land.toWorld(center), ...size }
}

/** The area that each cause has taken, by material. Call it before they do. */
export function tally(terrain) {
  const taken = {}
  terrain.subscribe(({ by, byMaterial }) => {
    for (const [name, area] of Object.entries(byMaterial))
      if (area > 0) (taken[by] ??= {})[name] = (taken[by][name] ?? 0) + area
  })
  return taken
}
