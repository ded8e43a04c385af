import type { Affine } from '../../core/geometry/affine.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import type { Region } from '../../core/geometry/ring.js'
import type { Rgba } from '../../core/color.js'
import type { Pixels } from '../../core/image/pixels.js'

/** A rectangle of an image, in its pixels. */
export interface ImageCrop {
  image: Pixels
  x: number
  y: number
  width: number
  height: number
}

export interface MotifPicture {
  crop: ImageCrop
  /** From the crop's own pixels to map pixels from the motif's origin. */
  matrix: Affine
  /** Multiplies each channel. */
  tint: Rgba
}

/** Land of one material, in clip units from the motif's origin. */
export interface MotifLand {
  region: Region
  bounds: Bounds
  /** Whether it fills its bounds. */
  isBox: boolean
  material: number
}

/** The land and the picture of a tile or an object. One motif serves all the cells of a layer that hold the same tile. */
export interface Motif {
  /** Later ones lie on top. */
  land: readonly MotifLand[]
  picture?: MotifPicture
  /** The layer, if the land is in one part and keeps to its cell there. Motifs with the same `grid` never overlap. */
  grid?: object
}

/** A motif with its origin on the map, in map pixels. */
export interface PlacedMotif {
  motif: Motif
  x: number
  y: number
}
