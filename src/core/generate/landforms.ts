import { length } from '../geometry/point.js'
import { cellValue, ease, noise, smoothMax } from './noise.js'

export type MapStyle = 'islands' | 'caverns' | 'hills'
export const STYLES: readonly MapStyle[] = ['islands', 'caverns', 'hills']

/** Roughly how deep in the land a pixel is: negative in the air. */
export type Landform = (x: number, y: number) => number

export function landform(style: MapStyle, seed: number, width: number, height: number): Landform {
  // The size of one hill.
  const size = Math.min(height, 0.6 * width, 1100)
  const wave = (layer: number, x: number, y: number, period: number) =>
    noise(seed + layer, x / (period * size) + 0.37, y / (period * size) + 0.61)
  const cut = (land: number, air: number) => -smoothMax(-land, air, 0.04 * size)
  const skyline = (layer: number, x: number) => 0.2 * wave(layer, x, 0, 0.55) + 0.06 * wave(layer + 1, x, 0, 0.22)

  /** Flat-topped rocks in the sky, one to a stretch of the map. */
  const floating = (x: number, y: number, level: number) => {
    const stretch = width / Math.max(1, Math.round(width / (0.7 * size)))
    const slot = Math.floor(x / stretch)
    const radius = size * (0.09 + 0.05 * cellValue(seed, slot, 1))
    const dx = x - (slot + 0.35 + 0.3 * cellValue(seed, slot, 2)) * stretch
    const dy = y - height * (level + 0.1 * cellValue(seed, slot, 3))
    return 0.5 * (radius - length(dx, dy * (dy < 0 ? 3.6 : 1.35)))
  }

  const ground: Record<MapStyle, Landform> = {
    hills: (x, y) => y - height * (0.5 + 1.1 * skyline(1, x)),
    islands: (x, y) => {
      const count = Math.max(1, Math.round(width / (1.05 * height)))
      const along = (x / width) * count
      const shore = ease(Math.min(along - Math.floor(along), Math.ceil(along) - along) / 0.2)
      const top = 1.15 - shore * (0.6 - 0.9 * skyline(1, x))
      return Math.max(x < 0 || x > width ? -size : y - height * top, floating(x, y, 0.2))
    },
    caverns: (x, y) => {
      const floor = y - height * (0.7 + 0.8 * skyline(1, x))
      const ceiling = height * (0.15 + 0.3 * skyline(3, x) + 0.05 * wave(5, x, 0, 0.09)) - y
      const walls = 0.07 * size - Math.min(x, width - x)
      return Math.max(smoothMax(Math.max(floor, ceiling), walls, 0.25 * size), floating(x, y, 0.38))
    },
  }

  return (x, y) => {
    // Bending the plane sideways is what makes overhangs.
    const bentX = x + size * (0.11 * wave(10, x, 1.8 * y, 0.36) + 0.015 * wave(11, x, y, 0.09))
    const bentY = y + size * (0.025 * wave(12, x, y, 0.2) + 0.006 * wave(13, x, y, 0.06))
    const land = ground[style](bentX, bentY)
    // Caves fade out towards the surface and the map's edges, so they never leave a paper-thin shell.
    const beside = Math.min(ground[style](bentX - 0.06 * size, bentY), ground[style](bentX + 0.06 * size, bentY))
    const edge = Math.min(x, width - x, y, height - y)
    const buried = ease(Math.min(land, beside) / (0.16 * size)) * ease(edge / (0.2 * size))
    const cave = 0.16 * size * (wave(20, bentX, 1.9 * bentY, 0.4) + 0.85 * buried - 1.05)
    const frame = style === 'caverns' ? 0.03 * size - edge : -Infinity
    return Math.max(cut(land, cave), frame)
  }
}
