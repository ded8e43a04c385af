import { readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { PNG } from 'pngjs'
import { loadTiled } from 'react-destructible-terrain/levels'
import { describe, expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { csvLayer, tag, tmx } from '../support/levelFiles.js'
import { uniformAround } from '../support/oracle.js'
import { folderOrSkip } from '../support/outsideFiles.js'
import { imageOf } from '../support/scenes.js'
import { differingPixels, tiledOrSkip } from '../support/tiledOracle.js'
import { scatter, TILED_SCENES, TILES, tileset } from '../support/tiledScenes.js'
import { falseWalls, ringFaults } from '../support/wallOracle.js'

/** Qt blends premultiplied bytes, and so rounds in other places. */
const ROUNDING = 3

const load = (path, layers) => loadTiled(path, { read: readFile, layers })
const gist = ({ terrain, objects, properties }) => ({ checksum: terrain.checksum(), objects, properties })

/** Points, some way from any edge, where the land is not where the picture has colour. Below `faintest`, it may be air. */
function misplacedLand(terrain, picture, step, faintest = 128) {
  const alphaAt = (x, y) => picture.data[4 * (y * picture.width + x) + 3]
  const isOpaque = (x, y) => alphaAt(x, y) >= 128
  const faults = []
  for (let y = 0.5; y < picture.height; y += step) {
    for (let x = 0.5; x < picture.width; x += step) {
      const isSolid = terrain.isSolid({ x, y })
      if (!isSolid && alphaAt(x - 0.5, y - 0.5) < faintest) continue
      if (isSolid !== isOpaque(x - 0.5, y - 0.5) && uniformAround(picture, isOpaque, { x, y }, 1) === !isSolid)
        faults.push([x, y])
    }
  }
  return faults
}

describe('maps of our own', () => {
  test.for(Object.keys(TILED_SCENES))('%s: as tmxrasterizer draws it, and the same as JSON', async (name, context) => {
    const tiled = tiledOrSkip(context, TILED_SCENES[name])
    const layers = /objects|image layer/.test(name) ? ['Ground'] : undefined
    const level = await load(join(tiled.folder, 'map.tmx'), layers)
    const drawn = tiled.draw('map.tmx', '--no-smoothing')
    expect(differingPixels(level.art, drawn, ROUNDING)).toBe(0)
    expect(misplacedLand(level.terrain, drawn, 1)).toEqual([])
    expect([ringFaults(level.terrain), falseWalls(level.terrain, 0.5)]).toEqual([[], []])

    const asJson = await load(tiled.convert('map.tmx', 'json', 'map.tmj'), layers)
    expect(gist(asJson)).toEqual(gist(level))
    expect(differingPixels(asJson.art, level.art)).toBe(0)
  })

  test("the story's level is one that Tiled opens, and draws the same", async (context) => {
    const path = resolve('stories/levels/meadow.tmx')
    const drawn = tiledOrSkip(context).draw(path, '--hide-layer', 'Things')
    expect(differingPixels((await load(path)).art, drawn)).toBe(0)
  })

  test('templates and tilesets mean what Tiled makes of them when it embeds them', async (context) => {
    const tiled = tiledOrSkip(context, TILED_SCENES['tile objects and templates'])
    const flags = ['--embed-tilesets', '--detach-templates', '--resolve-types-and-properties']
    const embedded = await load(tiled.convert('map.tmx', 'json', 'map.tmj', ...flags), ['Ground'])
    expect(gist(await load(join(tiled.folder, 'map.tmx'), ['Ground']))).toEqual(gist(embedded))
  })

  test('offsets of layers and groups add up, and the map keeps its size', async (context) => {
    const layer = csvLayer(scatter(4, 4, 3, 1), { offsetx: 9, offsety: -2 })
    const map = tmx({}, tileset(), tag('group', { offsetx: -14, offsety: 9 }, layer))
    const tiled = tiledOrSkip(context, { 'map.tmx': map, 'tiles.png': TILES })
    const { art, terrain } = await load(join(tiled.folder, 'map.tmx'))
    // tmxrasterizer widens its picture by the offset, here 5 px to the left.
    const { data, width } = tiled.draw('map.tmx')
    const drawn = imageOf(64, 64, (x, y) => data.subarray(4 * (y * width + x + 5), 4 * (y * width + x + 6)))
    expect([differingPixels(art, drawn), misplacedLand(terrain, drawn, 1)]).toEqual([0, []])
  })
})

describe("Tiled's samples", () => {
  const sample = (context, name) => join(folderOrSkip(context, 'TERRAIN_LEVELS'), 'tiled', name)

  test.for([
    ['desert.tmx'],
    ['sewers.tmx'],
    ['perspective_walls.tmx'],
    ['sticker-knight/map/sandbox.tmx', ['ground', 'castle', 'game']],
    ['sticker-knight/map/sandbox2.tmx', ['ground', 'castledeco', 'game']],
  ])('%s: as tmxrasterizer draws it, and the same as JSON', async ([name, layers], context) => {
    const [path, tiled] = [sample(context, name), tiledOrSkip(context)]
    const level = await load(path, layers)
    const drawn = tiled.draw(path, '--no-smoothing', ...(layers ?? []).flatMap((layer) => ['--show-layer', layer]))
    expect(differingPixels(level.art, drawn, ROUNDING)).toBe(0)
    // Where four tiles overlap, pixels too faint to be land add up to an alpha of 240.
    expect(misplacedLand(level.terrain, drawn, 5, 241)).toEqual([])
    expect(gist(await load(tiled.convert(path, 'json', 'map.tmj'), layers))).toEqual(gist(level))
  })

  test('forest.tmx has tiles that are parts of an image', async (context) => {
    const path = sample(context, 'forest/forest.tmx')
    const { terrain, art, objects } = await load(path)
    const cells = /<data encoding="csv">([^<]*)/.exec(readFileSync(path, 'utf8'))[1].split(',').map(Number)
    const solid = cells.map((_, i) => Number(terrain.isSolid([16 * (i % 40) + 8, 16 * Math.floor(i / 40) + 8])))
    expect(solid).toEqual(cells)
    const sheet = PNG.sync.read(readFileSync(join(path, '../squirrel.png')))
    const cut = ({ data, width }, left, top) =>
      imageOf(16, 16, (x, y) => data.subarray(4 * ((top + y) * width + left + x)).subarray(0, 4))
    const first = cells.indexOf(1)
    expect(differingPixels(cut(art, 16 * (first % 40), 16 * Math.floor(first / 40)), cut(sheet, 1, 1))).toBe(0)
    expect(objects.at(-1)).toMatchObject({ layer: 'characters', x: 204.5, y: 147.5, width: 25, height: 25 })
  })

  test('hexagonal-mini.tmx is refused by name', async (context) => {
    await expect(load(sample(context, 'hexagonal-mini.tmx'))).rejects.toEqual(
      terrainError('unknown-format', /is hexagonal/),
    )
  })
})
