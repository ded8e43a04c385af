import { readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { PNG } from 'pngjs'
import { loadLdtk } from 'react-destructible-terrain/levels'
import { describe, expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { ACROSS, DOWN, gridOf, ldtk, readFrom, tag, tmx } from '../support/levelFiles.js'
import { folderOrSkip } from '../support/outsideFiles.js'
import { randomFrom } from '../support/scenes.js'
import { differingPixels, tiledOrSkip } from '../support/tiledOracle.js'
import { TILES } from '../support/tiledScenes.js'
import { wallEdges } from '../support/wallOracle.js'

const load = (project, options, files) =>
  loadLdtk('a.ldtk', {
    read: readFrom({ 'a.ldtk': JSON.stringify(project), 'tiles.png': TILES, ...files }),
    ...options,
  })

/** Checks the area, the length of the walls and the material of each cell, on a grid of `step` that all layers share. */
function expectIntGrid(terrain, level, materialOf, step) {
  const grids = level.layerInstances.filter(({ __type }) => __type === 'IntGrid')
  const expected = gridOf(level.pxWid / step, level.pxHei / step, (column, row) => {
    const materials = grids.map((grid) => {
      const x = Math.floor((column * step - grid.__pxTotalOffsetX) / grid.__gridSize)
      const y = Math.floor((row * step - grid.__pxTotalOffsetY) / grid.__gridSize)
      const value = x >= 0 && x < grid.__cWid ? grid.intGridCsv[y * grid.__cWid + x] : 0
      return value ? materialOf(value) : null
    })
    return materials.find(Boolean) ?? null
  })
  let [cells, sides] = [0, 0]
  const actual = expected.map((line, row) =>
    line.map((material, column) => {
      const around = [line[column - 1], line[column + 1], expected[row - 1]?.[column], expected[row + 1]?.[column]]
      if (material) [cells, sides] = [cells + 1, sides + around.filter((other) => !other).length]
      const corners = [0.01, step - 0.01].map((d) => terrain.materialAt([column * step + d, row * step + d]))
      return corners[0] === corners[1] ? corners[0] : corners
    }),
  )
  const walls = wallEdges(terrain).reduce((sum, [a, b]) => sum + Math.hypot(b.x - a.x, b.y - a.y), 0)
  expect(actual).toEqual(expected)
  expect([terrain.width, terrain.height, terrain.area, walls]).toEqual([
    level.pxWid,
    level.pxHei,
    cells * step ** 2,
    sides * step,
  ])
}

describe('projects of our own', () => {
  test.for([1, 2, 3, 4, 5, 6])('layers of other grids and offsets are exactly their cells (seed %s)', async (seed) => {
    const random = randomFrom(seed)
    const rows = (columns, count) => gridOf(columns, count, () => Math.max(0, Math.floor(random(-4, 5))))
    const layers = [
      { name: 'Fine', cell: 8, rows: rows(38, 25) },
      { name: 'Moved', cell: 12, offset: [-4, 8], rows: rows(25, 17) },
      { name: 'Coarse', cell: 20, rows: rows(15, 10), visible: false },
    ]
    const project = ldtk(layers.slice(0, seed), { width: 300, height: 200 })
    const { terrain, art } = await load(project, { legend: { ladder: null, 4: 'rock' } })
    expectIntGrid(terrain, project.levels[0], (value) => ['soil', 'ice', null, 'rock'][value - 1], 4)
    expect(art).toBeUndefined()
  })

  const walls = { name: 'Walls', rows: gridOf(4, 4, (column, row) => Number(row === 3)) }
  const tiles = [
    { px: [0, 0], src: [0, 0], f: 0, t: 0 },
    { px: [16, 48], src: [32, 0], f: 2, t: 2, a: 0.5 },
  ]
  const alphaAt = ({ data, width }, x, y) => data[4 * (y * width + x) + 3]

  test('an auto-layer draws a grid that has no tiles, and adds no land', async () => {
    const project = ldtk([{ name: 'Skin', __type: 'AutoLayer', source: 1, autoLayerTiles: tiles }, walls])
    for (const layers of [undefined, ['Skin', 'Walls']]) {
      const { terrain, art } = await load(project, { layers })
      expect([terrain.area, alphaAt(art, 1, 1), alphaAt(art, 20, 50), alphaAt(art, 20, 60)]).toEqual([
        1024, 255, 128, 0,
      ])
    }
    expect((await load(project, { layers: ['Walls'] })).art).toBeUndefined()
  })

  test('named tiles are land by their pixels, with a material from their tags', async () => {
    const tileset = { enumTags: [{ enumValueId: 'ice', tileIds: [2] }] }
    const project = ldtk([{ name: 'Props', __type: 'Tiles', gridTiles: tiles }, walls], { tileset })
    const { terrain } = await load(project, { layers: ['Props'] })
    expect([terrain.area, terrain.materialAt([1, 1]), terrain.materialAt([20, 50])]).toEqual([384, 'soil', 'ice'])
  })

  test('entities have their centre and fields, and are land where their layer is named', async () => {
    const field = (__identifier, __type, __value) => ({ __identifier, __type, __value })
    const fieldInstances = [
      field('__proto__', 'String', '007'),
      field('path', 'Array<Point>', [{ cx: 1, cy: 2 }]),
      field('goal', 'Point', null),
    ]
    const crate = {
      __identifier: 'Crate',
      iid: 'a1',
      __pivot: [0.5, 1],
      px: [20, 30],
      width: 10,
      height: 20,
      fieldInstances,
    }
    const things = { name: 'Things', __type: 'Entities', offset: [2, 0], entityInstances: [crate] }
    const project = ldtk([things, walls], { fields: [field('par', 'Int', 3)] })
    const { terrain, objects, properties } = await load(project, { layers: ['Things'], legend: { Crate: 'rubber' } })
    expect(objects).toMatchObject([
      { id: 'a1', type: 'Crate', layer: 'Things', x: 22, y: 20, width: 10, height: 20, angle: 0 },
    ])
    expect(Object.entries(objects[0].properties)).toEqual([
      ['__proto__', '007'],
      ['path', [{ cx: 1, cy: 2, x: 26, y: 40 }]],
      ['goal', null],
    ])
    expect([properties, terrain.area, terrain.materialAt([18, 11])]).toEqual([{ par: 3 }, 200, 'rubber'])
  })

  test('levels are found in all worlds, and in files of their own', async () => {
    const { defs, levels } = ldtk([walls])
    const stub = { identifier: 'Second', layerInstances: null, externalRelPath: 'a/Second.ldtkl' }
    const project = { defs, levels: [], worlds: [{ levels }, { levels: [stub] }] }
    const files = { 'a/Second.ldtkl': JSON.stringify({ ...levels[0], pxWid: 32 }) }
    for (const level of [1, 'Second']) expect((await load(project, { level }, files)).terrain.area).toBe(512)
    await expect(load(project, { level: 1 })).rejects.toEqual(
      terrainError('load-failed', /"a\/Second.ldtkl" \(the level that "a.ldtk" asks/),
    )
    for (const level of [2, -1, 0.5, 'Third', true])
      await expect(load(project, { level })).rejects.toEqual(
        terrainError('invalid-argument', /up to 1, or one of "First", "Second"/),
      )
  })

  test.for([
    ['a short grid', ldtk([{ ...walls, __cHei: 5 }]), 'corrupt-data', /"Walls": intGridCsv has 16 values, but 4×5/],
    [
      'a word in a grid',
      ldtk([{ name: 'W', rows: [[0, 'x']] }]),
      'corrupt-data',
      /intGridCsv\[1\] must be a whole number/,
    ],
    ['no grid', ldtk([{ name: 'Props', __type: 'Tiles' }]), 'invalid-argument', /no IntGrid layer.*"Props"/],
    ['a huge level', ldtk([walls], { width: 40_000 }), 'limit-exceeded', /40000×64 px/],
    ['a level alone', ldtk([walls]).levels[0], 'unknown-format', /load the .ldtk file/],
    ["a map of Tiled's", { orientation: 'orthogonal' }, 'unknown-format', /use loadTiled/],
    [
      'built-in icons',
      ldtk([{ ...walls, autoLayerTiles: tiles }], { tileset: { relPath: null } }),
      'invalid-image',
      /no image file/,
    ],
    [
      'a tile past its image',
      ldtk([{ ...walls, autoLayerTiles: [{ px: [0, 0], src: [64, 0] }] }]),
      'corrupt-data',
      /only 64×16/,
    ],
  ])('%s is refused with its cause', async ([, project, code, message]) => {
    await expect(load(project)).rejects.toEqual(terrainError(code, message))
  })
})

describe("LDtk's samples", () => {
  const PROJECTS = [
    'AutoLayers_1_basic',
    'AutoLayers_2_stamps',
    'Entities',
    'SeparateLevelFiles',
    'Test_file_for_API_showing_all_features',
    'Typical_2D_platformer_example',
  ]

  function open(context, name) {
    const path = join(folderOrSkip(context, 'TERRAIN_LEVELS'), 'ldtk', `${name}.ldtk`)
    const beside = (file) => join(dirname(path), file)
    const { defs, levels } = JSON.parse(readFileSync(path))
    const whole = levels.map((level) =>
      level.externalRelPath ? JSON.parse(readFileSync(beside(level.externalRelPath))) : level,
    )
    return { path, beside, defs, levels: whole }
  }

  test.for(PROJECTS)("in %s, every level's land is exactly its IntGrid", async (name, context) => {
    const { path, levels } = open(context, name)
    for (const level of levels) {
      const options = { read: readFile, level: level.identifier, legend: { 2: null, 3: 'rock' }, art: false }
      const { terrain, objects } = await loadLdtk(path, options)
      expectIntGrid(terrain, level, (value) => ['soil', null, 'rock'][value - 1], 8)
      expect(objects).toHaveLength(level.layerInstances.flatMap(({ entityInstances }) => entityInstances).length)
    }
  })

  // LDtk has no program that draws a level, so each tile is handed to Tiled as an object.
  test.for(PROJECTS.filter((name) => !name.startsWith('Separate')))(
    'the art of %s is its tiles',
    async (name, context) => {
      const { path, beside, defs, levels } = open(context, name)
      const [{ layerInstances, pxWid, pxHei }] = levels
      const layer = layerInstances.find(
        ({ __type, autoLayerTiles }) => __type === 'IntGrid' && autoLayerTiles.length > 0,
      )
      const { relPath, tileGridSize: size } = defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid)
      const columns = Math.floor(PNG.sync.read(readFileSync(beside(relPath))).width / size)
      const objects = layer.autoLayerTiles.map(({ px, src, f }) => {
        const gid = 1 + (src[1] * columns + src[0]) / size + (f & 1 ? ACROSS : 0) + (f & 2 ? DOWN : 0)
        return tag('object', { gid, x: px[0], y: px[1] + size, width: size, height: size })
      })
      const map = tmx(
        { width: pxWid, height: pxHei, tilewidth: 1, tileheight: 1 },
        tag('tileset', { firstgid: 1, tilewidth: size, tileheight: size }, tag('image', { source: beside(relPath) })),
        tag('objectgroup', { draworder: 'index' }, objects),
      )
      const { art } = await loadLdtk(path, { read: readFile })
      expect(differingPixels(art, tiledOrSkip(context, { 'map.tmx': map }).draw('map.tmx'), 3)).toBe(0)
    },
  )

  test('a tileset from Aseprite must be exported, unless there is no art', async (context) => {
    const { beside } = open(context, 'Entities')
    const tileset = { relPath: 'blaze.aseprite' }
    const project = ldtk([{ name: 'Walls', rows: [[1]], autoLayerTiles: [{ px: [0, 0], src: [0, 0] }] }], { tileset })
    const files = { 'blaze.aseprite': readFileSync(beside('atlas/NuclearBlaze_by_deepnight.aseprite')) }
    await expect(load(project, {}, files)).rejects.toEqual(
      terrainError('invalid-image', /blaze.aseprite.*not a PNG. Export it/),
    )
    expect((await load(project, { art: false }, files)).terrain.area).toBe(256)
  })
})
