import { createRef } from 'react'
import {
  box,
  circle,
  DestructibleTerrain,
  generateMap,
  hostTerrain,
  joinTerrain,
  stamp,
  Terrain,
} from 'react-destructible-terrain'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { mapBlob } from '../support/browserMaps.js'
import { differences, eventually, flatLand, mount, watchCalls } from '../support/mount.jsx'
import { materialAfter } from '../support/oracle.js'
import { anyShape, imageOf, MATERIALS, mixedEdit, randomFrom, rectangle, silhouette } from '../support/scenes.js'

const hills = generateMap({ seed: 2, width: 700, height: 300, style: 'hills' })
const plain = silhouette(320, 240, (x, y) => y >= 120)
const SOIL = [150, 100, 50, 255]
const RED = [255, 0, 0, 255]
const AIR = [0, 0, 0, 0]

async function show(props, options) {
  const ref = createRef()
  const app = await mount(<DestructibleTerrain ref={ref} {...props} />, { physics: false, ...options })
  return { app, land: ref.current, ref }
}

test.for([
  ['no transform', {}, {}],
  ['a turned parent', { rotation: [0, 0, 0.7], position: [1, -0.5, 0.3] }, {}],
  ['a mirrored parent', { scale: [-1, 1, 1] }, { rotation: [0, 0, 0.3] }],
  ['a stretched parent, which shears', { scale: [1.6, -0.7, 1], rotation: [0, 0, -0.4] }, { rotation: [0, 0, 0.5] }],
])('pixels, queries and Rapier agree under %s', async ([, parent, own]) => {
  const land = createRef()
  const scene = (props) => (
    <group {...props}>
      <DestructibleTerrain ref={land} src={hills} {...own} />
    </group>
  )
  const app = await mount(scene({}))
  await app.render(scene(parent))
  const random = randomFrom(1)
  for (let i = 0; i < 25; i++) land.current.explode([random(-5, 5), random(-4, 4)], { radius: random(0.3, 0.9) })
  const shot = app.shot()
  const { world, rapier } = app.rapier
  const seen = { solid: 0, air: 0, rays: 0 }
  for (let i = 0; i < 3000; i++) {
    const [x, y] = [Math.floor(random(0, 320)), Math.floor(random(0, 240))]
    const p = shot.toWorld(x, y)
    if (land.current.terrain.nearestSurface(land.current.toMap(p), 1) || land.current.nearestSurface(p, 1 / 32))
      continue
    const solid = land.current.isSolid(p)
    expect(shot.pixel(x, y)[3] > 127, `${x}, ${y}`).toBe(solid)
    seen[solid ? 'solid' : 'air']++
    if (solid) continue
    const angle = random(0, 7)
    const direction = { x: Math.cos(angle), y: Math.sin(angle), z: 0 }
    const ours = land.current.raycast(p, direction)
    const theirs = world.castRayAndGetNormal(new rapier.Ray({ ...p, z: 0.1 }, direction), 100, true)
    expect(Boolean(theirs)).toBe(Boolean(ours))
    if (!ours) continue
    expect(Math.abs(theirs.timeOfImpact - ours.distance)).toBeLessThan(1 / 32)
    seen.rays++
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(300)
})

test('a round blast stays round on a stretched terrain', async () => {
  const { app, land } = await show({ src: silhouette(320, 240, () => true), scale: [2, 0.8, 1], rotation: [0, 0, 0.4] })
  land.explode([0, 0], { radius: 1.5 })
  const shot = app.shot()
  for (let angle = 0; angle < 6.3; angle += 0.2) {
    const alphaAt = (r) => shot.at(r * Math.cos(angle), r * Math.sin(angle))[3]
    expect([alphaAt(1.42), alphaAt(1.58)]).toEqual([0, 255])
  }
})

describe('untouched art', () => {
  const random = randomFrom(2)
  const noisy = imageOf(700, 600, (x, y) => [
    random(0, 256),
    random(0, 256),
    random(0, 256),
    (x >> 4) % 5 && y > 40 ? 255 : 0,
  ])

  test('is within 1/255 of the source, across tiles and beside damage', async () => {
    const { app, land } = await show({ src: noisy }, { width: 700, height: 600 })
    for (const damaged of [false, true]) {
      if (damaged) land.terrain.carve(circle([500, 500], 30))
      const shot = app.shot()
      let worst = 0
      for (let i = 0; i < 700 * 600; i++) {
        const [x, y] = [i % 700, Math.floor(i / 700)]
        if (damaged && Math.hypot(x - 500, y - 500) < 38) continue
        const expected = noisy.data[4 * i + 3] ? noisy.data.subarray(4 * i, 4 * i + 4) : AIR
        shot.pixel(x, y).forEach((value, c) => (worst = Math.max(worst, Math.abs(value - expected[c]))))
      }
      expect(worst).toBeLessThanOrEqual(1)
    }
  })

  test.for([11, 100])('has no dark fringe and no seam at a zoom of %i', async (zoom) => {
    const white = imageOf(1100, 200, (x, y) => (y > 100 ? [255, 255, 255, 255] : AIR))
    const { app, land } = await show({ src: white, rotation: [0, 0, 0.2], outlineWidth: 0 }, { zoom })
    land.terrain.carve(circle([512, 199], 5))
    const shot = app.shot()
    expect(shot.data.every((value, i) => Math.abs(value - shot.data[i | 3]) <= 1)).toBe(true)
    for (let x = 505; x < 595; x += 0.25) expect(shot.at(...land.toWorld([x, 125]))[3]).toBe(255)
  })
})

test('an outline shows on remaining land only, at a width that can change', async () => {
  const { app, land, ref } = await show({ src: plain, outlineColor: 'red', outlineWidth: 4 })
  land.explode([0, 0], { radius: 1 })
  const below = (shot, pixels) => shot.pixel(160, 120 + pixels)
  let shot = app.shot()
  expect([30, 33, 38].map((depth) => below(shot, depth))).toEqual([AIR, RED, SOIL])
  expect([shot.pixel(194, 117), shot.pixel(194, 121), shot.pixel(220, 120)]).toEqual([AIR, RED, SOIL])
  await app.render(<DestructibleTerrain ref={ref} src={plain} outlineColor="red" outlineWidth={16} />)
  shot = app.shot()
  expect([30, 46, 49].map((depth) => below(shot, depth))).toEqual([AIR, RED, SOIL])
})

test('a crater edge is smooth at 8× zoom, and crisp with filter="nearest"', async () => {
  const edgeError = async (filter) => {
    const { app, land } = await show({ src: silhouette(320, 240, () => true), filter }, { zoom: 256 })
    land.explode([0, 1], { radius: 1 })
    const shot = app.shot()
    const errors = Array.from({ length: 200 }, (_, i) => {
      let solid = 0
      for (let y = 0; y < 240; y++) solid += shot.pixel(60 + i, y)[3] / 255
      return Math.abs(solid - 120 - (256 - Math.sqrt(256 ** 2 - (i - 99.5) ** 2)))
    })
    return { worst: Math.max(...errors), soft: shot.data.some((value, i) => i % 4 === 3 && value % 255 !== 0) }
  }
  expect(await edgeError('linear')).toEqual({ worst: expect.toSatisfy((worst) => worst < 0.8), soft: true })
  expect(await edgeError('nearest')).toEqual({ worst: expect.toSatisfy((worst) => worst > 2), soft: false })
})

test('the picture depends on the land and not on its history: after a lost context, a restore and a late join', async () => {
  const terrain = Terrain.fromImage(hills, { materials: MATERIALS })
  const host = hostTerrain(terrain)
  const props = { art: hills, backdrop: true, outlineWidth: 16 }
  const size = { width: 700, height: 300 }
  const { app } = await show({ src: terrain, ...props }, size)
  const random = randomFrom(6)
  for (let i = 0; i < 60; i++) {
    mixedEdit(terrain, random)
    if (i % 2) app.frame()
  }
  const first = app.shot()

  const snapshot = terrain.snapshot()
  for (let i = 0; i < 10; i++) mixedEdit(terrain, random)
  expect(differences(first, app.shot())).toBeGreaterThan(0)
  terrain.restore(snapshot)
  expect(differences(first, app.shot())).toBe(0)

  const { gl } = app.get()
  const event = (name) => new Promise((resolve) => gl.domElement.addEventListener(name, resolve, { once: true }))
  gl.forceContextLoss()
  await event('webglcontextlost')
  await new Promise(requestAnimationFrame)
  gl.forceContextRestore()
  await event('webglcontextrestored')
  expect(differences(first, app.shot())).toBe(0)

  const { port1, port2 } = new MessageChannel()
  onTestFinished(() => port1.close())
  host.connect(port1)
  const client = joinTerrain(port2)
  await eventually(() => client.terrain).not.toBeNull()
  expect(differences(first, (await show({ src: client.terrain, ...props }, size)).app.shot())).toBe(0)
})

test('a blast redraws only its surroundings and uploads no pixels; an idle terrain draws into no target', async () => {
  const { app, land } = await show({ src: hills })
  land.terrain.carve(circle([200, 260], 20))
  app.frame()
  const { gl } = app.get()
  const [areas, uploads] = [[], []]
  watchCalls(gl, 'setRenderTarget', (target) => target && areas.push(target.scissor.z * target.scissor.w))
  for (const method of ['texImage2D', 'texSubImage2D']) watchCalls(gl.getContext(), method, () => uploads.push(method))
  app.frame(3)
  expect(areas).toEqual([])
  land.terrain.carve(circle([256, 256], 20))
  app.frame()
  expect([areas, uploads]).toEqual([[expect.toSatisfy((area) => area < 90 * 90)], []])
})

test('a map taller than any texture is drawn to its end, and only visible tiles cost a draw call', async (context) => {
  const { app, land } = await show({ mask: await mapBlob(context, 'ClimbHome.mask.png'), format: 'hedgewars' })
  land.terrain.fill(box([1000, 32700], 200, 100), { over: 'all', paint: 'red' })
  land.terrain.carve(circle([1000, 32700], 20))
  const { x, y } = land.toWorld([1000, 32700])
  app.look(x, y)
  app.frame()
  const shot = app.shot()
  expect([shot.pixel(160, 120), shot.pixel(220, 120)]).toEqual([AIR, RED])
  expect(app.get().gl.info.render.calls).toBeLessThanOrEqual(4)
})

test('carving all of portal leaves its red drawn', async (context) => {
  const [src, mask] = [await mapBlob(context, 'portal.map.png'), await mapBlob(context, 'portal.mask.png')]
  const { app, land } = await show({ src, mask, format: 'hedgewars' }, { width: 2048, height: 1024, zoom: 16 })
  land.explode([0, 0], { radius: 200 })
  const drawn = 4 * app.shot().data.reduce((sum, value, i) => sum + (i % 4 === 3 ? value / 255 : 0), 0)
  expect(Math.abs(drawn / land.terrain.area - 1)).toBeLessThan(0.01)
})

test('pointer events miss air and holes', async () => {
  const onClick = vi.fn()
  const { app, land } = await show({ src: plain, onClick })
  land.explode([2, -2], { radius: 1 })
  app.frame()
  for (const [x, y] of [
    [50, 50],
    [224, 184],
    [96, 184],
  ])
    await userEvent.click(app.element.querySelector('canvas'), { position: { x, y } })
  expect(onClick.mock.calls.map(([event]) => event.point.toArray())).toEqual([
    [expect.closeTo(-2, 1), expect.closeTo(-2, 1), 0],
  ])
})

test('debug draws lines, or one layer alone', async () => {
  const { app, land, ref } = await show({ src: plain })
  land.explode([0, 0], { radius: 1 })
  const view = async (debug) => {
    await app.render(<DestructibleTerrain ref={ref} src={plain} debug={debug} />)
    return app.shot()
  }
  const probe = (shot) => [130, 154, 200].map((y) => shot.pixel(160, y)[0])
  expect([probe(await view('art')), probe(await view('holes')), probe(await view('outlines'))]).toEqual([
    [150, 150, 150],
    [255, 0, 0],
    [0, 255, 0],
  ])
  expect(differences(await view(true), await view(false))).toBeGreaterThan(2000)
})

describe('building', () => {
  test.for([1, 2, 3])('pixels agree with brute force over mixed edits (seed %i)', async (seed) => {
    const terrain = Terrain.fromPolygons([rectangle(0, 128, 320, 240)], {
      width: 320,
      height: 240,
      materials: MATERIALS,
    })
    const { app } = await show({ src: terrain, outlineWidth: 0 })
    const colors = {
      soil: [150, 101, 59, 255],
      ice: [174, 227, 245, 255],
      steel: [154, 160, 168, 255],
      rock: [112, 116, 126, 255],
    }
    const random = randomFrom(seed)
    const pick = (...choices) => choices[Math.floor(random(0, choices.length))]
    const edits = Array.from({ length: 40 }, () => {
      const shape = anyShape(random, terrain, 60)
      const edit =
        random() < 0.5
          ? { shape, power: pick(1, 2) }
          : { shape, fill: pick(...Object.keys(colors)), over: pick('air', 'land', 'all') }
      if (edit.fill) terrain.fill(shape, { material: edit.fill, over: edit.over })
      else terrain.carve(shape, edit)
      app.frame()
      return edit
    })
    const shot = app.shot()
    for (let i = 0; i < 4000; i++) {
      const [x, y] = [Math.floor(random(2, 318)), Math.floor(random(2, 238))]
      const material =
        Math.abs(y - 128) < 3 ? undefined : materialAfter(y > 128 ? 'soil' : null, edits, { x: x + 0.5, y: y + 0.5 })
      const expected = (colors[material] ?? AIR).map((value) => expect.closeTo(value, -0.5))
      if (material !== undefined) expect(shot.pixel(x, y), `${x}, ${y}`).toEqual(expected)
    }
  })

  test('new land is clean of old scars until it is blasted itself, and rock is never scarred', async () => {
    const { app, land } = await show({ src: plain, outlineColor: 'red', outlineWidth: 10 })
    const BLUE = [0, 0, 255, 255]
    land.explode([0, 0], { radius: 2 })
    land.fill(box([0, -1], 6, 0.5), { paint: 'blue', over: 'all' })
    land.fill(box([4, -1], 1, 1), { paint: 'blue', over: 'all', material: 'rock' })
    land.explode([4.4, -1], { radius: 0.5 })
    let shot = app.shot()
    for (let x = -2.9; x < 2.9; x += 0.05) expect(shot.at(x, -1)).toEqual(BLUE)
    expect(shot.at(4.4, -1)).toEqual(BLUE)
    land.explode([0, -1], { radius: 0.5 })
    shot = app.shot()
    expect([shot.at(0, -1), shot.at(0.6, -1), shot.at(1.2, -1)]).toEqual([AIR, RED, BLUE])
  })

  test('a named picture turns with its box or stamp, upright in the world', async () => {
    const flag = imageOf(32, 16, (x, y) => [x < 16 ? 255 : 0, y < 8 ? 255 : 0, 0, 255])
    const { app, land } = await show({ src: plain, paints: { flag } })
    land.fill(box([-2, 2], 2, 1, Math.PI / 2), { paint: 'flag' })
    land.fill(stamp(flag, [2, 2], { width: 2 }), { paint: 'flag' })
    const shot = app.shot()
    const [topLeft, bottomRight] = [
      [255, 255, 0, 255],
      [0, 0, 0, 255],
    ]
    expect([shot.at(-2.25, 1.5), shot.at(-1.75, 2.5), shot.at(1.5, 2.25), shot.at(2.5, 1.75)]).toEqual([
      topLeft,
      bottomRight,
      topLeft,
      bottomRight,
    ])
    expect(() => land.fill(box([0, 0], 1, 1), { paint: 'flga' })).toThrow(
      expect.objectContaining({ code: 'unknown-paint' }),
    )
  })

  test.for([
    ['a colour', 'red', RED],
    ['a picture', imageOf(4, 4, () => [0, 255, 0, 255]), [0, 255, 0, 255]],
    ['the art darkened', true, [81, 53, 28, 255]],
  ])('a backdrop of %s shows where soil was, and not where an object or air was', async ([, backdrop, color]) => {
    const mask = imageOf(320, 240, (x, y) => (y < 120 ? AIR : x < 160 ? [0, 0, 0, 255] : [255, 255, 255, 255]))
    const { app, land } = await show({ src: plain, mask, backdrop })
    land.explode([0, 0], { radius: 2 })
    const shot = app.shot()
    expect([shot.at(-1, -1), shot.at(1, -1), shot.at(-1, 1), shot.at(-4, -1)]).toEqual([color, AIR, AIR, SOIL])
  })

  test('art repeats over polygon terrain, and over soil that is added to it', async () => {
    const { app, land } = await show({ src: flatLand(), art: imageOf(20, 20, (x) => (x < 10 ? RED : SOIL)) })
    land.fill(box([0, 2], 4, 1))
    const shot = app.shot()
    expect([5, 15, 305, 315].map((x) => shot.pixel(x, 200))).toEqual([RED, SOIL, RED, SOIL])
    expect([shot.pixel(165, 56), shot.pixel(175, 56), shot.pixel(165, 100)]).toEqual([RED, SOIL, AIR])
  })
})
