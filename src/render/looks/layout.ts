// What the code that fills the looks' textures and the two renderers' shaders agree on.
//
// A tile has two more render targets.
//   labels   red: the material's index. green: 1 on a border between materials, falling to 0 at BORDER_RANGE.
//            blue and alpha: the same for the land before any damage.
//   details  red: 1 at TOPPING.lift above a surface with a topping, falling with the distance from there.
//            blue: the same from further out where the surface is steep, by as much as the topping has thinned there.
//            green: for land that has settled, the column of its move in the tile's table of those.

/** In map pixels. */
export const BORDER_RANGE = 8

/** The rows of the table of looks, which has a column for each material. */
export const Row = {
  /** Premultiplied sRGB. */
  tint: 0,
  /** Its width and height, its layer or −1, and its pixels to a map pixel. */
  picture: 1,
  toppingTint: 2,
  toppingPicture: 3,
  /** The topping's width, its steepest slope, and the slope from which it runs along y. */
  topping: 4,
  rim: 5,
  /** As the shader gives it off, and then 1 if the look replaces the art. */
  glow: 6,
}
export const ROWS = 7

/** The columns of that table and of a tile's moves, which is all that a byte can name. */
export const COLUMNS = 256

/** The pixels around each picture in its layer. */
export const GUTTER = 32

export const TOPPING = {
  /** Distances are taken from this far above the surface, so that their slope is sound right up to it. In map pixels. */
  lift: 3,
  /** How far to either side the shader feels for that slope. */
  reach: 1.5,
  /** It thins out over this angle before its steepest slope. */
  thinning: 0.25,
  /** Round the end of a surface, it gives out over this angle past that slope. */
  ending: 0.5,
  /** Half the angle over which a texture that runs along x fades into one that runs along y. */
  turn: 0.06,
  /** On a slab's wall, which is all surface, this share of the texture's height comes and goes in patches. */
  onWalls: 0.3,
  /** On an endless map, those start over after so many map pixels. */
  period: 65536,
}

/** How far a topping's distances reach, in map pixels. */
export const toppingRange = (width: number) => width + 2 * TOPPING.lift

/** How far from its wall a topping may show in its target. */
export const toppingReach = (width: number) => (width > 0 ? toppingRange(width) + TOPPING.lift + width : 0)
