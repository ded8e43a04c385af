// Maps of our own that use what Tiled's samples do not. Each is a set of files, with the map in `map.tmx`.
import { PNG } from 'pngjs'
import { ACROSS, csvLayer, DIAGONAL, DOWN, gridOf, properties, tag, tmx } from './levelFiles.js'
import { imageOf, randomFrom } from './scenes.js'

export const png = (width, height, color) => PNG.sync.write(imageOf(width, height, color))

/** No two pixels near each other are alike, so any shift or flip shows. */
const speckle = (x, y, alpha = 255) => [(x * 37 + y * 11) % 256, (y * 53 + x * 3) % 256, (x * y + 90) % 256, alpha]

/** Four tiles of 16 px: a full one, a slope that rises to the right, a lower half, and an empty one. */
export const TILES = png(64, 16, (x, y) => speckle(x, y, [true, (x % 16) + y >= 15, y >= 8, false][x >> 4] ? 255 : 0))

export const tileset = (attributes = {}, ...children) =>
  tag(
    'tileset',
    { firstgid: 1, name: 'tiles', tilewidth: 16, tileheight: 16, ...attributes },
    tag('image', { source: 'tiles.png' }),
    children,
  )

/** A tile with collision shapes. */
export const collider = (attributes, ...objects) => tag('tile', attributes, tag('objectgroup', {}, objects))

export const polygon = (points, attributes = {}) =>
  tag('object', { x: 0, y: 0, ...attributes }, tag('polygon', { points }))

/** Tiles from 1 to `count` with all eight flips, and some empty cells. */
export function scatter(columns, rows, count, seed) {
  const random = randomFrom(seed)
  const flips = () => [ACROSS, DOWN, DIAGONAL].reduce((sum, flag) => sum + (random() < 0.5 ? flag : 0), 0)
  return gridOf(columns, rows, () => (random() < 0.3 ? 0 : Math.floor(random(1, count + 1)) + flips()))
}

const SIZE = { width: 12, height: 10 }
const withTiles = (map, files) => ({ 'map.tmx': map, 'tiles.png': TILES, ...files })
const ground = (count, seed, attributes) => csvLayer(scatter(12, 10, count, seed), attributes)

const chunk = (x, y, seed) => tag('chunk', { x, y, width: 16, height: 16 }, scatter(16, 16, 3, seed).join())

const overhanging = (renderorder) => ({
  'map.tmx': tmx(
    { ...SIZE, renderorder },
    tileset({ tilewidth: 24, tileheight: 40, margin: 3, spacing: 2 }, tag('tileoffset', { x: -5, y: 3 })),
    ground(4, 2),
  ),
  'tiles.png': png(60, 90, speckle),
})

const collection = (attributes) =>
  tag(
    'tileset',
    { name: 'things', tilewidth: 30, tileheight: 22, columns: 0, ...attributes },
    tag('tileoffset', { x: 2, y: -4 }),
    tag('tile', { id: 0 }, tag('image', { source: 'wide.png' })),
    tag('tile', { id: 1, type: 'ice' }, tag('image', { source: 'tall.png', width: 10, height: 22 })),
  )
const THINGS = { 'wide.png': png(30, 12, speckle), 'tall.png': png(10, 22, speckle) }

export const TILED_SCENES = {
  'all eight flips': withTiles(tmx(SIZE, tileset(), ground(4, 1))),
  ...Object.fromEntries(
    ['right-down', 'right-up', 'left-down', 'left-up'].map((order) => [`large tiles, ${order}`, overhanging(order)]),
  ),
  'a colour key': withTiles(tmx(SIZE, tileset().replace('<image', '<image trans="ff00ff"'), ground(4, 3)), {
    'tiles.png': png(64, 16, (x, y) => (y < 6 ? [255, 0, 255, 255] : speckle(x, y))),
  }),
  'groups with opacity and tint': withTiles(
    tmx(
      SIZE,
      tileset(),
      ground(4, 4),
      tag(
        'group',
        { name: 'Outer', opacity: 0.9, tintcolor: '#ffc080' },
        tag('group', { name: 'Inner' }, ground(4, 5, { opacity: 0.7, tintcolor: '#80ffff' })),
        tag('group', { name: 'Hidden', visible: 0 }, ground(4, 6)),
      ),
    ),
  ),
  'an animation': withTiles(
    tmx(
      SIZE,
      tileset({}, tag('tile', { id: 0 }, tag('animation', {}, tag('frame', { tileid: 2, duration: 99 })))),
      ground(2, 7),
    ),
  ),
  'a collection of images': { 'map.tmx': tmx(SIZE, collection({ firstgid: 1 }), ground(2, 8)), ...THINGS },
  'an infinite map': withTiles(
    tmx(
      { infinite: 1 },
      tileset(),
      tag(
        'layer',
        { name: 'Ground', width: 4, height: 4 },
        tag('data', { encoding: 'csv' }, chunk(-32, -16, 9), chunk(-16, -16, 10), chunk(0, 0, 11)),
      ),
    ),
  ),
  'tile objects and templates': withTiles(
    tmx(
      SIZE,
      tileset(),
      tag('tileset', { firstgid: 5, source: 'things.tsx' }),
      tag(
        'objectgroup',
        { name: 'Ground' },
        tag('object', { id: 1, gid: 5, x: 40, y: 50, width: 60, height: 36 }),
        tag('object', { id: 2, gid: 1 + ACROSS, x: 30, y: 40, width: 32, height: 32 }),
        tag('object', { id: 3, gid: 5 + DOWN, x: 120, y: 30, width: 30, height: 12, rotation: 90 }),
        tag('object', { id: 4, template: 'post.tx', x: 60, y: 120 }, properties(['lit', true, 'bool'])),
        tag('object', { id: 5, template: 'post.tx', gid: 1, x: 100, y: 120, width: 16, height: 16, rotation: 180 }),
        tag('object', { id: 6, gid: 1, x: 150, y: 150, width: 16, height: 16, visible: 0 }),
      ),
    ),
    {
      ...THINGS,
      'things.tsx': collection({ objectalignment: 'center' }),
      'post.tx': tag(
        'template',
        {},
        tag('tileset', { firstgid: 1, source: 'things.tsx' }),
        tag(
          'object',
          { name: 'post', gid: 2, width: 20, height: 44 },
          properties(['lit', false, 'bool'], ['age', 3, 'int']),
        ),
      ),
    },
  ),
  'an image layer': withTiles(
    tmx(SIZE, tag('imagelayer', { name: 'Ground', opacity: 0.8 }, tag('image', { source: 'tiles.png' }))),
  ),
}
