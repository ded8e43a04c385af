import { circle } from 'react-destructible-terrain/core'
import { loadTiled } from 'react-destructible-terrain/levels'
import { describe, expect, test } from 'vitest'
import { ACROSS, csvLayer, DIAGONAL, DOWN, gridOf, properties, readFrom, tag, tmx } from '../support/levelFiles.js'
import { depthInRings, edgesOf } from '../support/oracle.js'
import { randomFrom } from '../support/scenes.js'
import { collider, png, polygon, scatter, TILES, tileset } from '../support/tiledScenes.js'
import { falseWalls, ringFaults, wallEdges } from '../support/wallOracle.js'

const load = (map, options, files) =>
  loadTiled('map.tmx', { read: readFrom({ 'map.tmx': map, 'tiles.png': TILES, ...files }), ...options })
const lengthOf = (edges) => edges.reduce((sum, [a, b]) => sum + Math.hypot(b.x - a.x, b.y - a.y), 0)
const shapes = (...objects) => tag('objectgroup', { name: 'Shapes' }, objects)
const box = (x, y, width, height, attributes, ...children) =>
  tag('object', { x, y, width, height, ...attributes }, children)
const SHAPES = { layers: ['Shapes'] }
const materialsAlong = (terrain, count) => Array.from({ length: count }, (_, i) => terrain.materialAt([16 * i + 8, 12]))

/** Each wall is tried away from its middle, where another tile's tip may touch it. */
const innerWalls = (terrain) =>
  wallEdges(terrain).filter(([a, b]) => {
    const [x, y, length] = [b.x - a.x, b.y - a.y, lengthOf([[a, b]])]
    const isSolid = (t) => terrain.isSolid([a.x + t * x + (0.01 * y) / length, a.y + t * y - (0.01 * x) / length])
    return length > 0.5 && [0.113, 0.457, 0.871].some(isSolid)
  })

describe('tiles', () => {
  const slopes = tileset(
    {},
    collider({ id: 1, type: 'ice' }, polygon('0,16 16,0 16,16')),
    collider({ id: 2 }, box(0, 8, 16, 8)),
  )
  const CORNERS = { 1: [0, 0, 1, 0, 1, 1, 0, 1], 2: [0, 1, 1, 0, 1, 1], 3: [0, 0.5, 1, 0.5, 1, 1, 0, 1] }

  /** The diagonal flip swaps x and y, and comes first. */
  function ringOf(gid, column, row) {
    const flat = CORNERS[gid % 16]
    return Array.from({ length: flat.length / 2 }, (_, i) => {
      const [x, y] = gid & DIAGONAL ? [flat[2 * i + 1], flat[2 * i]] : flat.slice(2 * i)
      return { x: 16 * (column + (gid & ACROSS ? 1 - x : x)) + 5, y: 16 * (row + (gid & DOWN ? 1 - y : y)) + 3 }
    })
  }

  test.for([1, 2, 3, 4, 5, 6])('flipped shapes on three layers add up with no inner wall (seed %s)', async (seed) => {
    const grids = [0, 10, 20].map((more) => scatter(20, 12, 3, seed + more))
    const layers = grids.map((rows) => csvLayer(rows, { offsetx: 5, offsety: 3 }))
    const { terrain } = await load(tmx({ width: 21, height: 13 }, slopes, layers))
    // Level, upright and diagonal lines through a cell's centre cut it into eighths, and every shape is made of those.
    let [area, wrong] = [0, 0]
    gridOf(20, 12, (column, row) => {
      const gids = grids.map((rows) => rows[row][column]).filter(Boolean)
      for (let eighth = 0; eighth < 8; eighth++) {
        const angle = ((eighth + 0.5) * Math.PI) / 4
        const point = { x: 16 * column + 13 + 6 * Math.cos(angle), y: 16 * row + 11 + 6 * Math.sin(angle) }
        const top = gids.findLast((gid) => depthInRings([ringOf(gid, column, row)], point) > 0)
        if (top) area += 32
        if (terrain.materialAt(point) !== (top ? (top % 16 === 2 ? 'ice' : 'soil') : null)) wrong++
      }
    })
    expect([terrain.area, wrong, ringFaults(terrain), innerWalls(terrain)]).toEqual([area, 0, [], []])
  })

  test('a ramp of collision shapes is one outline with three corners', async () => {
    const rows = gridOf(12, 12, (column, row) => (column + row === 11 ? 2 : Number(column + row > 11)))
    const { terrain } = await load(tmx({ width: 12, height: 12 }, slopes, csvLayer(rows)))
    expect(terrain.outlines().map((ring) => ring.length)).toEqual([3])
    expect(lengthOf(wallEdges(terrain))).toBeCloseTo(192 * (2 + Math.SQRT2), 6)
  })

  test('a ramp of drawn pixels is smooth, and not a staircase', async () => {
    const rows = gridOf(12, 12, (column, row) => (column + row === 11 ? 2 : Number(column + row > 11)))
    const { terrain } = await load(tmx({ width: 12, height: 12 }, tileset(), csvLayer(rows)))
    expect(terrain.outlines()).toHaveLength(1)
    expect(lengthOf(edgesOf(terrain.outlines())) - 2 * 192).toBeLessThan(192 * Math.SQRT2 * 1.04)
  })

  test('collision shapes that are drawn by eye still meet', async () => {
    const rough = tileset({}, collider({ id: 3 }, box(0.18, -0.09, 15.64, 15.9)))
    const { terrain } = await load(tmx({}, rough, csvLayer(gridOf(4, 4, () => 4))))
    expect([terrain.area, lengthOf(wallEdges(terrain))]).toEqual([64 * 64, 4 * 64])
  })

  test('with collision shapes and no art, no image is read', async () => {
    const map = tmx({}, slopes, csvLayer(gridOf(4, 4, (column) => 2 + (column % 2))))
    const bare = await loadTiled('map.tmx', { read: readFrom({ 'map.tmx': map }), art: false })
    expect([bare.art, bare.terrain.checksum()]).toEqual([undefined, (await load(map)).terrain.checksum()])
  })

  test('tiles are drawn at the size of a cell where their tileset says so', async () => {
    const files = { 'tiles.png': png(64, 32, () => [9, 9, 9, 255]) }
    const mapOf = (fillmode) =>
      tmx(
        { width: 1, height: 1 },
        tileset({ tilewidth: 64, tileheight: 32, tilerendersize: 'grid', fillmode }),
        csvLayer([[1]]),
      )
    expect((await load(mapOf('stretch'), {}, files)).terrain.area).toBe(256)
    const [ring] = (await load(mapOf('preserve-aspect-fit'), {}, files)).terrain.outlines()
    expect(ring.map(({ x, y }) => `${x},${y}`).sort()).toEqual(['0,12', '0,4', '16,12', '16,4'])
  })

  test('an image may be embedded, and an image layer may repeat', async () => {
    const image = tag(
      'image',
      { format: 'png' },
      tag('data', { encoding: 'base64' }, png(10, 6, () => [9, 9, 9, 255]).toString('base64')),
    )
    const map = tmx({}, tag('imagelayer', { name: 'Shapes', offsetx: 23, offsety: 20, repeatx: 1 }, image))
    const { terrain } = await load(map, SHAPES)
    expect([terrain.area, lengthOf(wallEdges(terrain))]).toEqual([64 * 6, 2 * 70])
  })
})

describe('shapes', () => {
  test.for([1, 2, 3, 4, 5, 6])(
    'turned boxes that overlap add up, and the last gives the material (seed %s)',
    async (seed) => {
      const random = randomFrom(seed)
      const boxes = Array.from({ length: 40 }, (_, i) => ({
        x: random(-20, 320),
        y: random(-20, 320),
        width: random(10, 140),
        height: random(10, 60),
        rotation: i % 2 ? random(-180, 180) : 0,
        type: ['', 'ice', 'rock'][i % 3],
      }))
      const layer = tag(
        'objectgroup',
        { name: 'Shapes', draworder: 'index' },
        ...boxes.map((one) => tag('object', one)),
      )
      const { terrain } = await load(tmx({ width: 20, height: 20 }, layer), SHAPES)
      const wrong = gridOf(60, 60, () => [random(0, 320), random(0, 320)])
        .flat()
        .filter(([x, y]) => {
          const depths = boxes.map((one) => {
            const [cos, sin] = [Math.cos, Math.sin].map((of) => of((one.rotation * Math.PI) / 180))
            const [u, v] = [(x - one.x) * cos + (y - one.y) * sin, (y - one.y) * cos - (x - one.x) * sin]
            return Math.min(u, v, one.width - u, one.height - v)
          })
          const top = boxes[depths.findLastIndex((depth) => depth > 0)]
          return (
            depths.every((depth) => Math.abs(depth) > 0.05) &&
            terrain.materialAt([x, y]) !== (top ? top.type || 'soil' : null)
          )
        })
      expect([wrong, ringFaults(terrain), falseWalls(terrain, 1)]).toEqual([[], [], []])
    },
  )

  test('a turned rock has no skin of soil', async () => {
    const { terrain } = await load(
      tmx({ width: 20, height: 20 }, shapes(box(90, 20, 200, 90, { rotation: 31, type: 'rock' }))),
      SHAPES,
    )
    for (let x = 20; x < 300; x += 23) terrain.carve(circle([x, 140], 70))
    expect(terrain.area).toBe(terrain.initialArea)
  })

  test.for([
    ['an ellipse', box(2, 2, 60, 40, {}, tag('ellipse')), Math.PI * 600],
    ['a capsule', box(2, 2, 60, 20, {}, tag('capsule')), 800 + Math.PI * 100],
    ['a polygon that crosses itself', polygon('0,0 40,40 40,0 0,40'), 800],
    ['a closed polyline', tag('object', {}, tag('polyline', { points: '0,0 40,0 40,40 0,0' })), 800],
    ['an open polyline', tag('object', {}, tag('polyline', { points: '0,0 40,0 40,40' })), 0],
    ['a text', box(2, 2, 60, 20, {}, tag('text', {}, 'Hello')), 0],
    ['a hidden box', box(2, 2, 60, 20, { visible: 0 }), 0],
    ['a box far larger than the map', box(-5e4, 32, 1e5, 1e5), 64 * 32],
  ])('%s has its area', async ([, object, area]) => {
    const { terrain, art } = await load(tmx({}, shapes(object)), SHAPES)
    expect(Math.abs(terrain.area - area)).toBeLessThanOrEqual(area / 150)
    expect(art).toBeUndefined()
  })

  test('an infinite map grows to hold them, and objects move with it', async () => {
    const ground = tag(
      'layer',
      { name: 'Ground' },
      tag('data', { encoding: 'csv' }, tag('chunk', { x: -2, y: -1, width: 2, height: 1 }, '1,0')),
    )
    const map = tmx({ infinite: 1 }, tileset(), ground, shapes(box(-100, 10, 20, 30)))
    const tiles = await load(map)
    expect([tiles.terrain.width, tiles.terrain.height, tiles.terrain.area]).toEqual([32, 16, 256])
    expect(tiles.objects[0]).toMatchObject({ x: -58, y: 41 })
    const { terrain, objects } = await load(map, { layers: ['Ground', 'Shapes'] })
    expect([terrain.width, terrain.height, terrain.area]).toEqual([100, 56, 856])
    expect([objects[0].x, objects[0].y, terrain.isSolid(objects[0])]).toEqual([10, 41, true])
  })
})

describe('materials and layers', () => {
  const full = { 'tiles.png': png(112, 16, () => [9, 9, 9, 255]) }
  const tiles = tileset(
    {},
    tag('tile', { id: 0, type: 'ice' }),
    tag('tile', { id: 1, class: 'ice' }, properties(['material', 'gold'])),
    tag('tile', { id: 2, type: 'ladder' }, properties(['material', 'gold'])),
    tag('tile', { id: 3, type: 'constructor' }),
    tag('tile', { id: 4, type: '__proto__' }),
    collider({ id: 5, type: 'ice' }, box(0, 0, 16, 16), box(0, 8, 16, 8, { type: 'rubber' })),
  )
  const mapOf = (attributes) => tmx({ width: 7, height: 1 }, tiles, csvLayer([[1, 2, 3, 4, 5, 6, 7]], attributes))
  const materials = { gold: {} }

  test('the legend comes first, then the property, then the class, and the rest is soil', async () => {
    const { terrain } = await load(mapOf(), { materials, legend: { ladder: null, ['__proto__']: 'rock' } }, full)
    expect(materialsAlong(terrain, 7)).toEqual(['ice', 'gold', null, 'soil', 'rock', 'rubber', 'soil'])
  })

  test("a layer's class counts where its tiles say nothing", async () => {
    const { terrain } = await load(mapOf({ class: 'rock' }), { materials }, full)
    expect(materialsAlong(terrain, 7)).toEqual(['ice', 'gold', 'gold', 'rock', 'rock', 'rubber', 'rock'])
  })

  test('a hidden layer is land once it is named, and a group stands for what it shows', async () => {
    const at = (column, attributes) => csvLayer([gridOf(4, 1, (i) => Number(i === column))[0]], attributes)
    const group = tag(
      'group',
      { name: 'Group' },
      at(1),
      at(2, { name: 'Hidden', visible: 0 }),
      shapes(box(48, 0, 16, 16)),
    )
    const map = tmx({ height: 1 }, tileset(), at(0), group)
    const landOf = async (layers) =>
      materialsAlong((await load(map, { layers })).terrain, 4)
        .map(Boolean)
        .map(Number)
    expect([await landOf(), await landOf(['Group']), await landOf(['Hidden'])]).toEqual([
      [1, 1, 0, 0],
      [0, 1, 0, 1],
      [0, 0, 1, 0],
    ])
    expect((await load(map, { layers: ['Hidden'] })).art).toBeUndefined()
  })

  test('islands and anchors reach the terrain', async () => {
    const rows = gridOf(4, 4, (column) => Number(column === 1))
    const { terrain } = await load(tmx({}, tileset(), csvLayer(rows)), { islands: 'detach', anchors: ['bottom'] })
    expect(terrain.carve(circle([24, 40], 12)).islands).toHaveLength(1)
  })
})

describe('objects', () => {
  const objectsOf = async (...objects) => (await load(tmx({}, tileset(), shapes(...objects)), { layers: [] })).objects

  test('each kind has its centre, size and angle', async () => {
    const near = (x, y) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) })
    expect(
      await objectsOf(
        box(10, 20, 30, 8, { id: 7, name: 'door', type: 'Exit', rotation: 90 }),
        tag('object', { x: 3, y: 4 }, tag('point')),
        tag('object', { gid: 1, x: 32, y: 48 }),
        polygon('0,0 20,-10 20,0', { x: 5, y: 50, rotation: 180 }),
        box(0, 0, 9, 9, {}, tag('text', {}, 'a &lt; b')),
      ),
    ).toMatchObject([
      { id: 7, name: 'door', type: 'Exit', layer: 'Shapes', ...near(6, 35), width: 30, height: 8, angle: Math.PI / 2 },
      { name: '', type: '', x: 3, y: 4, width: 0, height: 0, angle: 0, points: undefined, properties: {} },
      { x: 40, y: 40, width: 16, height: 16 },
      { ...near(-5, 55), width: 20, height: 10, points: [near(5, 50), near(-15, 60), near(-15, 50)] },
      { properties: { text: 'a < b' } },
    ])
  })

  test('properties have their types, and text stays text', async () => {
    const list = [
      ['count', 3, 'int'],
      ['speed', '1e-2', 'float'],
      ['open', 'false', 'bool'],
      ['target', 12, 'object'],
      ['tint', '#ff102030', 'color'],
      ['code', '007'],
      ['word', 'true'],
      ['__proto__', 'ünï 🙂'],
    ]
    const more = [
      tag('property', { name: 'lines' }, 'one\ntwo'),
      tag('property', { name: 'loot', type: 'class' }, properties(['gold', 5, 'int'])),
      tag(
        'property',
        { name: 'waves', type: 'list' },
        tag('item', { type: 'int', value: 2 }),
        tag('item', { value: '2' }),
      ),
    ]
    const all = properties(...list).replace('</properties>', `${more.join('')}</properties>`)
    const level = await load(tmx({}, all, shapes(box(0, 0, 1, 1, {}, all))), SHAPES)
    const expected = {
      ...{ count: 3, speed: 0.01, open: false, target: 12, tint: '#ff102030', code: '007', word: 'true' },
      ['__proto__']: 'ünï 🙂',
      ...{ lines: 'one\ntwo', loot: { gold: 5 }, waves: [2, '2'] },
    }
    for (const { properties } of [level, level.objects[0]])
      expect(Object.entries(properties)).toEqual(Object.entries(expected))
  })

  test('JSON from before Tiled 1.2 has its properties too', async () => {
    const tilesets = [
      { firstgid: 1, image: 'tiles.png', tilewidth: 16, tileheight: 16, tileproperties: { 0: { material: 'ice' } } },
    ]
    const size = { width: 1, height: 1 }
    const layers = [{ type: 'tilelayer', ...size, data: [1] }]
    const map = {
      orientation: 'orthogonal',
      ...size,
      tilewidth: 16,
      tileheight: 16,
      properties: { par: 3 },
      tilesets,
      layers,
    }
    const { terrain, properties } = await load(JSON.stringify(map))
    expect([terrain.materialAt([8, 8]), properties]).toEqual(['ice', { par: 3 }])
  })
})
