import { once } from 'node:events'
import { createServer } from 'node:http'
import { deflateSync } from 'node:zlib'
import * as levels from 'react-destructible-terrain/levels'
import { describe, expect, onTestFinished, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { csvLayer, gridOf, ldtk, properties, readFrom, tag, tmx } from '../support/levelFiles.js'
import { pngStart, section } from '../support/pngWriter.js'
import { randomFrom } from '../support/scenes.js'
import { polygon, TILED_SCENES, TILES, tileset } from '../support/tiledScenes.js'

const { loadTiled, loadLdtk } = levels
const GROUND = csvLayer(gridOf(4, 4, () => 1))
const MAP = tmx({}, tileset(), GROUND)
const withTileset = (source) => tmx({}, tag('tileset', { firstgid: 1, source }), GROUND)
const load = (map, options, files) =>
  loadTiled('map.tmx', { read: readFrom({ 'map.tmx': map, 'tiles.png': TILES, ...files }), ...options })

test('the entry point has two values', () => {
  expect(Object.keys(levels).sort()).toEqual(['loadLdtk', 'loadTiled'])
})

describe('addresses', () => {
  test.for([
    ['maps/a.tmx', '../sets/b #1.tsx', 'sets/b #1.tsx', 'sets/tiles.png'],
    ['../a.tmx', '../b.tsx', '../../b.tsx', '../../tiles.png'],
    ['/srv/maps/a.tmx', '/art/b.tsx', '/art/b.tsx', '/art/tiles.png'],
    ['C:\\game\\maps\\a.tmx', '..\\b.tsx', 'C:/game/b.tsx', 'C:/game/tiles.png'],
    ['file:///game/a.tmx', '50% b.tsx', 'file:///game/50%25%20b.tsx', 'file:///game/tiles.png'],
  ])('%s finds %s', async ([map, source, ...found]) => {
    const read = readFrom({ [map]: withTileset(source), [found[0]]: tileset(), [found[1]]: TILES })
    expect((await loadTiled(map, { read })).terrain.area).toBe(4096)
  })

  test('each file is read once', async () => {
    const [files, asked] = [TILED_SCENES['tile objects and templates'], []]
    await loadTiled('map.tmx', { layers: ['Ground'], read: (name) => (asked.push(name), readFrom(files)(name)) })
    expect(asked.sort()).toEqual(Object.keys(files).sort())
  })

  test('with no read they are fetched', async () => {
    const files = {
      '/maps/a.tmx?v=1/2': withTileset('../sets/b #1.tsx'),
      '/sets/b%20%231.tsx': tileset(),
      '/sets/tiles.png': TILES,
      '/lost.tmx': withTileset('gone.tsx'),
      '/page.tmx': '<!DOCTYPE html><title>App</title>',
    }
    const server = createServer(({ url }, response) => {
      const pour = () => response.write(Buffer.alloc(2 ** 20, ' '))
      if (url === '/endless.tmx') return void (response.on('drain', pour), pour())
      response.writeHead(url in files ? 200 : 404).end(files[url])
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => server.close().closeAllConnections())
    const get = (path) => loadTiled(new URL(path, `http://127.0.0.1:${server.address().port}`))
    expect((await get('/maps/a.tmx?v=1/2')).terrain.area).toBe(4096)
    await expect(get('/lost.tmx')).rejects.toEqual(
      terrainError('load-failed', /gone.tsx" \(the tileset that ".*lost.tmx" asks for\).*404/),
    )
    await expect(get('/page.tmx')).rejects.toEqual(terrainError('load-failed', /is an HTML page/))
    await expect(get('/endless.tmx')).rejects.toEqual(terrainError('limit-exceeded', /bytes in ".*endless.tmx"/))
    await expect(loadTiled('maps/a.tmx')).rejects.toEqual(terrainError('load-failed', /pass the option read/))
  })
})

test('a byte order mark and CRLF change nothing', async () => {
  const windows = await load(`\ufeff${MAP.replaceAll('\n', '\r\n')}`)
  expect(windows.terrain.checksum()).toBe((await load(MAP)).terrain.checksum())
})

describe('what is refused names its cause', () => {
  const objects = (...children) => tmx({}, tileset(), tag('objectgroup', { name: 'O' }, children))
  const packed = (side, gid) => {
    const data = deflateSync(new Uint32Array(side * side).fill(gid)).toString('base64')
    return tag('layer', { width: side, height: side }, tag('data', { encoding: 'base64', compression: 'zlib' }, data))
  }
  const O = { layers: ['O'] }
  const random = randomFrom(1)
  const scribble = gridOf(500, 1, () => [random(0, 64), random(0, 64)])[0].join(' ')
  const needles = Array.from({ length: 2000 }, () =>
    tag('object', { x: random(0, 64), y: random(0, 64), width: 60, height: 0.05, rotation: random(0, 360) }),
  )
  const hugePng = Uint8Array.from([...pngStart(16_000, 16_000), ...section('IEND', [])])

  test.for([
    ['an isometric map', () => load(tmx({ orientation: 'isometric' })), 'unknown-format', /is isometric/],
    ['a staggered map', () => load(tmx({ orientation: 'staggered' })), 'unknown-format', /staggered isometric/],
    ['a tileset as the map', () => load(tileset()), 'unknown-format', /not a Tiled map. Its type is "tileset"/],
    ['an LDtk project', () => load(JSON.stringify(ldtk([]))), 'unknown-format', /use loadLdtk/],
    [
      'a script as the tileset',
      () => load(withTileset('b.tsx'), {}, { 'b.tsx': 'import x' }),
      'unknown-format',
      /b.tsx.*neither/,
    ],
    ['an empty file', () => load(''), 'corrupt-data', /"map.tmx" is empty/],
    ['UTF-16', () => load(Buffer.from(`\ufeff${MAP}`, 'utf16le')), 'corrupt-data', /not UTF-8/],
    ['half of the XML', () => load(MAP.slice(0, -30)), 'corrupt-data', /not valid XML.*line \d+/],
    ['half of the JSON', () => load('{"layers": ['), 'corrupt-data', /not valid JSON/],
    [
      'a missing image',
      () => load(withTileset('s/b.tsx'), {}, { 's/b.tsx': tileset() }),
      'load-failed',
      /"s\/tiles.png" \(the image that "s\/b.tsx" asks/,
    ],
    [
      'a missing template',
      () => load(objects(tag('object', { template: 't.tx' })), O),
      'load-failed',
      /"t.tx" \(the template that "map.tmx"/,
    ],
    [
      'half of an image',
      () => load(MAP, {}, { 'tiles.png': TILES.subarray(0, 99) }),
      'invalid-image',
      /tiles.png.*truncated/,
    ],
    ['a tile of no tileset', () => load(tmx({}, GROUND)), 'corrupt-data', /"Ground": it uses the tile ID 1,/],
    [
      'a tile past its image',
      () => load(tmx({}, tileset(), csvLayer([[5]]))),
      'corrupt-data',
      /too small to hold tile 4/,
    ],
    [
      'a gap among the cells',
      () => load(tmx({}, tileset(), csvLayer([[1, '', 1]]))),
      'corrupt-data',
      /column 1, row 0/,
    ],
    [
      'a decimal comma',
      () => load(objects(tag('object', { x: '1,5' })), O),
      'corrupt-data',
      /objects\[0\]: x must be a number.*"1,5"/,
    ],
    [
      'an unknown compression',
      () => load(MAP.replace(/<data.*<\/data>/s, tag('data', { encoding: 'base64', compression: 'lzma' }, 'AAAA'))),
      'corrupt-data',
      /"lzma"/,
    ],
    [
      'a material that is not there',
      () => load(tmx({}, tileset({}, properties(['material', 'wood'])), GROUND)),
      'unknown-material',
      /"tiles": the property material.*"wood"/,
    ],
    ['the same in the legend', () => load(MAP, { legend: { a: 'wood' } }), 'unknown-material', /legend\["a"\]/],
    [
      'a layer that is not there',
      () => load(MAP, { layers: ['ground'] }),
      'invalid-argument',
      /one of "Ground", but is "ground"/,
    ],
    ['a name in place of a list', () => load(MAP, { layers: 'Ground' }), 'invalid-argument', /layers must be an array/],
    ['a map of objects alone', () => load(objects()), 'invalid-argument', /no visible tile layer.*"O"/],
    ['no url', () => loadTiled(), 'invalid-argument', /url must be/],
    ['a read that gives text', () => loadTiled('a', { read: () => MAP }), 'load-failed', /must give bytes/],
    ['a huge map', () => load(tmx({ width: 1e6 }, GROUND)), 'limit-exceeded', /"map.tmx", 16000000×64 px/],
    ['a huge image', () => load(MAP, {}, { 'tiles.png': hugePng }), 'limit-exceeded', /tiles.png.*16000×16000/],
    ['a huge layer', () => load(tmx({}, csvLayer([[0]], { width: 5000, height: 5000 }))), 'limit-exceeded', /cells/],
    ['millions of tiles', () => load(tmx({}, tileset(), packed(2100, 1))), 'limit-exceeded', /tiles in the land/],
    ['deep groups', () => load(tmx({}, '<group>'.repeat(70), '</group>'.repeat(70))), 'limit-exceeded', /nesting/],
    ['bottomless groups', () => load(tmx({}, '<group>'.repeat(1e5), '</group>'.repeat(1e5))), 'corrupt-data', /stack/],
    ['a shape far larger than any map', () => load(objects(polygon('0,0 9,0 9,9e6')), O), 'limit-exceeded', /far end/],
    ['a scribble', () => load(objects(polygon(scribble)), O), 'limit-exceeded', /objects\[0\].*crosses itself/],
    ['a heap of needles', () => load(objects(needles), O), 'limit-exceeded', /crosses the outlines in one chunk/],
    ['a heap of shapes', () => load(objects(Array(2100).fill(polygon('0,0 9,0 9,9'))), O), 'limit-exceeded', /overlap/],
    [
      'a swarm of objects',
      () => load(objects('<object/>'.repeat(100_001)), O),
      'limit-exceeded',
      /objects in the level/,
    ],
    [
      'art without end',
      () =>
        load(
          objects(Array(9).fill(tag('object', { gid: 1, y: 8000, width: 8000, height: 8000 }))).replaceAll(
            '="4"',
            '="500"',
          ),
          O,
        ),
      'limit-exceeded',
      /pixels to draw/,
    ],
  ])('%s', async ([, attempt, code, message]) => {
    await expect(attempt()).rejects.toEqual(terrainError(code, message))
  })

  /** Each copy of `value` in which one part has been replaced. */
  function* spoiled(value, spoil) {
    yield spoil
    if (typeof value !== 'object' || value === null) return
    for (const key of Object.keys(value))
      for (const part of spoiled(value[key], spoil)) yield Object.assign(structuredClone(value), { [key]: part })
  }

  const objectsOf = [
    { gid: 2, x: 9, y: 20, width: 30, height: 9, rotation: 20 },
    { polygon: [0, 9, 4].map((x) => ({ x, y: x * x })) },
  ]
  const tiles = [
    { id: 0, objectgroup: { objects: [{ ellipse: true, width: 9, height: 9 }] }, animation: [{ tileid: 1 }] },
  ]
  const chunks = [{ x: -1, y: 0, width: 2, height: 1, data: [1, 2] }]
  const asTiled = {
    ...{ orientation: 'orthogonal', infinite: true, width: 2, height: 2, tilewidth: 16, tileheight: 16 },
    properties: [{ name: 'a', type: 'list', value: [{ type: 'int', value: 1 }] }],
    tilesets: [
      { firstgid: 1, image: 'tiles.png', tilewidth: 16, tileheight: 16, margin: 0, tileoffset: { x: 1 }, tiles },
    ],
    layers: [
      {
        type: 'group',
        name: 'O',
        layers: [
          { type: 'tilelayer', offsetx: 1, chunks },
          { type: 'objectgroup', objects: objectsOf },
        ],
      },
    ],
  }
  const fieldInstances = [{ __identifier: 'a', __type: 'Point', __value: { cx: 1, cy: 1 } }]
  const entityInstances = [{ __identifier: 'E', __pivot: [0, 0], px: [0, 0], width: 9, height: 9, fieldInstances }]
  const asLdtk = ldtk([
    { name: 'O', rows: [[1, 2]], autoLayerTiles: [{ px: [0, 0], src: [16, 0], f: 1, a: 1 }] },
    { name: 'O', __type: 'Entities', entityInstances },
  ])

  test.for([
    ['loadTiled', loadTiled, asTiled],
    ['loadLdtk', loadLdtk, asLdtk],
  ])('%s throws nothing but a TerrainError, whichever value is spoiled', async ([, loader, sound]) => {
    const attempt = (value) => loader('a', { ...O, read: readFrom({ a: JSON.stringify(value), 'tiles.png': TILES }) })
    expect((await attempt(sound)).terrain.area).toBeGreaterThan(0)
    const errors = new Set()
    for (const spoil of [null, 'x', -1, 0, 0.5, 1e7, 1e300, [], {}, true])
      for (const value of spoiled(sound, spoil))
        await attempt(value).catch((error) => errors.add(error.name === 'TerrainError' || error.stack))
    expect([...errors]).toEqual([true])
  })
})
