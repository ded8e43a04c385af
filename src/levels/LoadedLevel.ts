import type { Point } from '../core/geometry/point.js'
import type { Pixels } from '../core/image/pixels.js'
import type { Terrain } from '../core/Terrain.js'

/** Tiled's custom properties or LDtk's fields, by name. */
export type LevelProperties = Record<string, unknown>

/** One of Tiled's objects or LDtk's entities. All is in map pixels: origin top left, y down. */
export interface LevelObject {
  /** What other objects refer to it by: a number in Tiled, and the `iid` in LDtk. */
  id: number | string
  /** In LDtk, its identifier. */
  name: string
  /** Its class in Tiled, and its identifier in LDtk. */
  type: string
  /** The name of its layer. */
  layer: string
  /** Of its centre. */
  x: number
  /** Of its centre. */
  y: number
  /** Before it is turned. */
  width: number
  /** Before it is turned. */
  height: number
  /** In radians, clockwise on the screen. */
  angle: number
  /** The corners of a polygon or a polyline, where they lie on the map. */
  points: Point[] | undefined
  properties: LevelProperties
}

/** For `<DestructibleTerrain src={terrain} art={art}>`. */
export interface LoadedLevel {
  terrain: Terrain
  /** The land's layers as the editor draws them. It is missing where they show no tile, or the option `art` is off. */
  art: Pixels | undefined
  /** Those of all layers, hidden ones too, from the bottom layer up. */
  objects: LevelObject[]
  /** Those of the map or the level itself. */
  properties: LevelProperties
}
