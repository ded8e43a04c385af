import { Terrain } from 'react-destructible-terrain/core'
import { rectangle } from './scenes.js'

/** 20 by 10 units, with its surface at y = 0. */
export const flatLand = (options) =>
  Terrain.fromPolygons([rectangle(0, 160, 640, 320)], { width: 640, height: 320, ...options })
