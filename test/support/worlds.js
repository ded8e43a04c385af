// Endless maps that tests and benchmarks share.
import { fieldTerrain, noise, tileTerrain } from 'react-destructible-terrain/core'
import { featuresOf } from '../../src/core/land/land.js'

/** Hills around y = 400, with caves and three veins. All of it lies `[dx, dy]` further on. */
export function mineFields([dx, dy] = [0, 0], seed = 0) {
  const [hills, holes, coal, gold] = [1, 2, 3, 4].map((each) => noise(each + 10 * seed))
  const moved = (field) => (dx || dy ? (x, y) => field(x - dx, y - dy) : field)
  return {
    field: moved((x, y) => y - 400 - 200 * hills(x / 900, 0)),
    caves: moved((x, y) => holes(x / 300, y / 160) - 0.35),
    veins: {
      steel: moved((x, y) => y - 900 - 100 * hills(x / 400, 9)),
      coal: moved((x, y) => coal(x / 140, y / 90) - 0.55),
      gold: moved((x, y) => gold(x / 90, y / 90) - 0.6),
    },
    materials: {
      steel: { hardness: 2, maskColor: '#888888' },
      coal: { maskColor: '#222222' },
      gold: { maskColor: '#ffcc00' },
    },
  }
}

export function mine({ shift, seed, ...options } = {}) {
  const { field, ...rest } = mineFields(shift, seed)
  return fieldTerrain(field, { ...rest, ...options })
}

/** The same hills in tiles of 16 px, with slopes. */
export function tiledMine({ shift, ...options } = {}) {
  const { field, caves, veins, materials } = mineFields(shift)
  const slope = { polygon: [[0, 1], [1, 0], [1, 1]] } // prettier-ignore
  const keyAt = (x, y) =>
    field(x, y) <= 0 ? (field(x + 16, y) > 0 ? '/' : '.') : caves(x, y) > 0 ? 'c' : veins.gold(x, y) > 0 ? 'g' : '#'
  const legend = { '#': 'soil', g: 'gold', c: { cave: true }, '/': slope }
  return tileTerrain((column, row) => keyAt(16 * column, 16 * row), { tileSize: 16, legend, materials, ...options })
}

/** Gentle hills around y = 0, with nothing in them. */
export function plains(options) {
  const hills = noise(5)
  return fieldTerrain((x, y) => y - 120 * hills(x / 1200), options)
}

export const makerOf = (terrain) => featuresOf(terrain.model.state.land).maker

/** It forgets all but so many chunks. */
export const forgetful = (terrain, budget = 3) => ((makerOf(terrain).budget = budget), terrain)

/** A shape of `anyShape`, somewhere else. */
export function movedShape(shape, [dx, dy]) {
  const move = ({ x, y }) => ({ x: Math.round(x * 256) / 256 + dx, y: Math.round(y * 256) / 256 + dy })
  const places = ['center', 'from', 'to'].filter((name) => name in shape).map((name) => [name, move(shape[name])])
  return { ...shape, ...Object.fromEntries(places), ...(shape.outline && { outline: shape.outline.map(move) }) }
}
