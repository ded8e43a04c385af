/** A colour as 0xrrggbb. */
type Rgb = number

/** A round-ended stroke of a plant: from x, y and radius, to x, y and radius, with y up from its foot. */
export type Stroke = readonly [
  x: number,
  y: number,
  radius: number,
  toX: number,
  toY: number,
  toRadius: number,
  color: Rgb,
]

export interface Theme {
  /** Bands of soil, repeating downwards. */
  strata: readonly Rgb[]
  stone: Rgb
  /** The cap's lit top, its body and its lower rim. */
  cap: readonly [Rgb, Rgb, Rgb]
  /** In pixels. */
  capDepth: number
  plants: readonly (readonly Stroke[])[]
}

export type MapTheme = 'meadow' | 'snow' | 'desert' | 'alien'
export const THEME_NAMES: readonly MapTheme[] = ['meadow', 'snow', 'desert', 'alien']

const disc = (x: number, y: number, radius: number, color: Rgb): Stroke => [x, y, radius, x, y, radius, color]

const boulder = (color: Rgb): Stroke[] => [[-7, 4, 13, 6, 2, 11, color], disc(18, 0, 7, color)]

const tree = (bark: Rgb, shade: Rgb, leaf: Rgb): Stroke[] => [
  [0, -12, 9, 3, 62, 5, bark],
  [2, 36, 4, -18, 62, 3, bark],
  disc(-26, 74, 21, shade),
  disc(29, 76, 22, shade),
  disc(2, 76, 23, shade),
  disc(14, 98, 22, leaf),
  disc(-13, 96, 22, leaf),
]

const mushroom = (stem: Rgb, cap: Rgb, spot: Rgb, size: number): Stroke[] => [
  [0, -10, 5 * size, 1, 22 * size, 3.5 * size, stem],
  [-9 * size, 25 * size, 8 * size, 10 * size, 25 * size, 8 * size, cap],
  disc(-7 * size, 27 * size, 2.6 * size, spot),
  disc(6 * size, 25 * size, 3.2 * size, spot),
]

const pine = (): Stroke[] => [
  [0, -12, 6, 0, 30, 5, 0x5b4033],
  ...[0, 1, 2, 3].flatMap((tier): Stroke[] =>
    [-1, 1, 0].map((way) => [
      way * (29 - 6 * tier),
      26 + 20 * tier,
      way ? 6 : 9,
      0,
      52 + 19 * tier,
      way ? 7 : 5,
      tier < 3 ? 0x2c6f62 : 0xe8f3fb,
    ]),
  ),
]

const cactus = (green: Rgb): Stroke[] => [
  [0, 26, 6, -19, 30, 6, green],
  [-19, 30, 6, -20, 52, 6, green],
  [0, 40, 6, 19, 43, 6, green],
  [19, 43, 6, 20, 62, 6, green],
  [0, -12, 9, 0, 74, 9, green],
  disc(2, 84, 4, 0xf2708f),
]

export function themeNamed(name: MapTheme): Theme {
  switch (name) {
    case 'meadow':
      return {
        strata: [0x9a6438, 0x8a5631, 0xa56f40, 0x7f4e2d],
        stone: 0xb09c86,
        cap: [0xb5e655, 0x6dbb35, 0x3f8a2b],
        capDepth: 17,
        plants: [tree(0x7a4f2e, 0x3d9140, 0x62b745), mushroom(0xf3e6cb, 0xd9483b, 0xfff4e0, 0.9), boulder(0xa5a39d)],
      }
    case 'snow':
      return {
        strata: [0x5d6a88, 0x525e7b, 0x697796, 0x49546f],
        stone: 0x93a7c4,
        cap: [0xffffff, 0xeaf4fd, 0xaecbe8],
        capDepth: 21,
        plants: [pine(), pine(), boulder(0xb9d4ec)],
      }
    case 'desert':
      return {
        strata: [0xcf8046, 0xb9653a, 0xde9b58, 0xa95734],
        stone: 0xe0b285,
        cap: [0xfdeaa8, 0xf2d083, 0xd8a75e],
        capDepth: 14,
        plants: [cactus(0x55a052), boulder(0xc08b62)],
      }
    case 'alien':
      return {
        strata: [0x563a7a, 0x48306b, 0x634488, 0x3e295e],
        stone: 0x9a7cc4,
        cap: [0xaaffe6, 0x3fd9b8, 0x1f9a93],
        capDepth: 15,
        plants: [mushroom(0xe9dcf5, 0xf05fa4, 0xffe3f1, 2.1), mushroom(0xe9dcf5, 0xffb347, 0xfff3d6, 1.1)],
      }
  }
}
