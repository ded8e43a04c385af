import { createRef } from 'react'
import {
  box,
  circle,
  DestructibleTerrain,
  generateMap,
  hostTerrain,
  joinTerrain,
  Terrain,
} from 'react-destructible-terrain'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { mapBlob } from '../support/browserMaps.js'
import { differences, eventually, mount, watchCalls } from '../support/mount.jsx'
import { AIR, plain, RED, show, SOIL } from '../support/picture.jsx'
import { isWebGL } from '../support/renderers.js'
import { imageOf, MATERIALS, mixedEdit, randomFrom, silhouette } from '../support/scenes.js'

const hills = generateMap({ seed: 2, width: 700, height: 300, style: 'hills' })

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

  // WebGPURenderer never draws again after losing its device.
  if (isWebGL) {
    const { gl } = app.get()
    const event = (name) => new Promise((resolve) => gl.domElement.addEventListener(name, resolve, { once: true }))
    gl.forceContextLoss()
    await event('webglcontextlost')
    await new Promise(requestAnimationFrame)
    gl.forceContextRestore()
    await event('webglcontextrestored')
    expect(differences(first, app.shot())).toBe(0)
  }

  const { port1, port2 } = new MessageChannel()
  onTestFinished(() => port1.close())
  host.connect(port1)
  const client = joinTerrain(port2)
  await eventually(() => client.terrain).not.toBeNull()
  expect(differences(first, (await show({ src: client.terrain, ...props }, size)).app.shot())).toBe(0)
})

test.runIf(isWebGL)(
  'a blast redraws only its surroundings and uploads no pixels; an idle terrain draws into no target',
  async () => {
    const { app, land } = await show({ src: hills })
    land.terrain.carve(circle([200, 260], 20))
    app.frame()
    const { gl } = app.get()
    const [areas, uploads] = [[], []]
    watchCalls(gl, 'setRenderTarget', (target) => target && areas.push(target.scissor.z * target.scissor.w))
    for (const method of ['texImage2D', 'texSubImage2D'])
      watchCalls(gl.getContext(), method, () => uploads.push(method))
    app.frame(3)
    expect(areas).toEqual([])
    land.terrain.carve(circle([256, 256], 20))
    app.frame()
    expect([areas, uploads]).toEqual([[expect.toSatisfy((area) => area < 90 * 90)], []])
  },
)

test('a map taller than any texture is drawn to its end, and only visible tiles cost a draw call', async (context) => {
  const { app, land } = await show({ mask: await mapBlob(context, 'ClimbHome.mask.png'), format: 'hedgewars' })
  land.terrain.fill(box([1000, 32700], 200, 100), { over: 'all', paint: 'red' })
  land.terrain.carve(circle([1000, 32700], 20))
  const { x, y } = land.toWorld([1000, 32700])
  app.look(x, y)
  app.frame()
  const shot = app.shot()
  expect([shot.pixel(160, 120), shot.pixel(220, 120)]).toEqual([AIR, RED])
  const { render } = app.get().gl.info
  // WebGPURenderer counts on until the browser's next frame, and draws once more to convert colours.
  const drawn = render.drawCalls
  app.frame()
  expect(isWebGL ? render.calls : render.drawCalls - drawn - 1).toBeLessThanOrEqual(4)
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
