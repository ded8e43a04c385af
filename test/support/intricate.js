import { polygon, Terrain } from 'react-destructible-terrain/core'
import { rectangle } from './scenes.js'

export const solidLand = (width, height, options) =>
  Terrain.fromPolygons([rectangle(0, 0, width, height)], { width, height, ...options })

/** A square comb with four vertices to a tooth. Its teeth point down, or if `turned` to the right. */
export function comb([left, top], size, turned, teeth = 128, slant = 0) {
  const pitch = size / (2 * teeth - 1)
  const outline = Array.from({ length: teeth }, (_, i) => {
    const [from, to] = [2 * i * pitch, (2 * i + 1) * pitch]
    return [
      [from, i === 0 ? 0 : pitch],
      [from, size],
      [to, size],
      [to, i === teeth - 1 ? 0 : pitch],
    ]
  }).flat()
  const leaning = outline.map(([across, along]) => [across * (1 - slant) + along * slant, along])
  return polygon(
    leaning.map(([across, along]) => (turned ? [left + along, top + across] : [left + across, top + along])),
  )
}
