import { Activity, createRef } from 'react'
import * as library from 'react-destructible-terrain'
import { flushSync } from 'react-dom'
import { describe, expect, test } from 'vitest'
import { block, GOLDEN_FLUIDS, goldenFluids, runDown } from '../support/fluidScenes.js'
import { Body, differences, domRoot, eventually, expectPageErrors, mount, watchCalls } from '../support/mount.jsx'
import { in3D } from '../support/scene3D.jsx'
import { isWebGL } from '../support/renderers.js'
import { rectangle } from '../support/scenes.js'

const { box, circle, DestructibleTerrain, Fluids, Terrain, TerrainFluids, TerrainMinimap } = library

/** 10 by 7.5 units, with a round bowl of radius 3 under the origin. */
function bowl() {
  const terrain = Terrain.fromPolygons([rectangle(0, 100, 320, 240)], { width: 320, height: 240 })
  terrain.carve(circle([160, 120], 96))
  return terrain.clone()
}

async function pond({ fluids, land: props, using = mount, children, ...options } = {}) {
  const ref = createRef()
  const src = props?.src ?? bowl()
  const scene = (more, mode = 'visible') => (
    <>
      <Activity mode={mode}>
        <DestructibleTerrain ref={ref} src={src} {...props}>
          {more !== null && <TerrainFluids {...fluids} {...more} />}
        </DestructibleTerrain>
        {children}
      </Activity>
      {more?.light && <ambientLight intensity={3} />}
    </>
  )
  const app = await using(scene(), { physics: false, ...options })
  const land = ref.current
  land.fluids.pour(box([0, -2.51], 10, 4))
  runDown(land.fluids.model)
  return { app, land, scene }
}

const isBlue = ([red, , blue, alpha]) => alpha > 100 && blue > red + 20
const lightness = ([red, green, blue, alpha]) => (red + green + blue) / alpha

test('1,000 ticks give the same checksum as in Node', () => expect(goldenFluids(library)).toBe(GOLDEN_FLUIDS))

describe('the picture', () => {
  test.each([2, 4, 8])('agrees with at(), and leaves no gap against the land, with cells of %i', async (cellSize) => {
    const { app, land } = await pond({ fluids: { cellSize } })
    const { pixel, toWorld } = app.shot()
    const wrong = []
    for (let y = 0; y < 240; y++) {
      for (let x = 0; x < 320; x++) {
        const at = toWorld(x, y)
        const isClear = Math.abs(at.y + 0.51) > 0.05 && !land.nearestSurface(at, 0.04)
        if (isClear && isBlue(pixel(x, y)) !== (land.fluids.at(at) === 'water')) wrong.push([x, y])
        if (at.y < -0.65 && pixel(x, y)[3] < 170) wrong.push([x, y, 'gap'])
      }
    }
    expect(wrong).toEqual([])
  })

  test('has a soft and level edge, a lighter rim, and a colour that deepens', async () => {
    const { app } = await pond()
    const { pixel, at } = app.shot()
    const edge = Array.from({ length: 150 }, (_, i) => pixel(85 + i, 136)[3])
    expect(Math.max(...edge) - Math.min(...edge)).toBeLessThan(40)
    expect([pixel(160, 134)[3], edge[75] > 40 && edge[75] < 220]).toEqual([0, true])
    const shades = [pixel(160, 137), at(0, -0.8), at(0, -1.8), at(0, -2.8)].map(lightness)
    expect(shades).toEqual(shades.toSorted((a, b) => b - a))
    expect(shades[0] - shades[1]).toBeGreaterThan(0.3)
  })

  test('a falling stream has no break in it', async () => {
    const { app, land } = await pond()
    for (let i = 0; i < 60; i++) {
      land.fluids.pour(box([0, 3.5], 0.25, 0.1))
      app.frame()
    }
    const { pixel } = app.shot()
    for (let y = 20; y < 150; y++) expect(pixel(160, y)[3], `row ${y}`).toBeGreaterThan(150)
  })

  test('it covers what is in it, but not what is in front of the land', async () => {
    const cube = (x, z) => (
      <mesh position={[x, -2, z]}>
        <boxGeometry args={[0.8, 0.8, 0.8]} />
        <meshBasicMaterial color="red" toneMapped={false} />
      </mesh>
    )
    const { at } = (
      await pond({
        children: (
          <>
            {cube(-1, 0)}
            {cube(1, 3)}
          </>
        ),
      })
    ).app.shot()
    expect([isBlue(at(-1, -2)), at(1, -2)]).toEqual([true, [255, 0, 0, 255]])
  })

  test('lit, it is dark without light; extruded, it has a surface', async () => {
    const { app, scene } = await pond({ using: in3D, land: { lit: true, extrude: 3 } })
    app.lookFrom([0, 7, 7])
    expect(lightness(app.shot().seen([0, -1.5, 1.5]))).toBe(0)
    await app.render(scene({ light: true }))
    const { seen } = app.shot()
    expect(
      [
        [0, -1.5, 1.5],
        [0, -0.5, -1.3],
        [0, -0.5, -2.5],
      ].map((point) => isBlue(seen(point))),
    ).toEqual([true, true, false])
  })

  test.runIf(isWebGL)('it uploads only the tiles that change, and nothing while it sleeps', async () => {
    const src = Terrain.fromPolygons([rectangle(0, 100, 2048, 240)], { width: 2048, height: 240 })
    for (const x of [300, 1024, 1700]) src.carve(block(x - 200, 0, x + 200, 200))
    const ref = createRef()
    const app = await mount(
      <DestructibleTerrain ref={ref} src={src} width={10}>
        <TerrainFluids />
      </DestructibleTerrain>,
      { physics: false },
    )
    const { model } = ref.current.fluids
    model.pour(block(0, 120, 2048, 240))
    app.frame(30)
    let uploads = 0
    watchCalls(app.get().gl.getContext(), 'texSubImage2D', () => uploads++)
    app.frame(5)
    expect([model.asleep, uploads]).toEqual([true, 0])
    model.pour(circle([380, 30], 6))
    app.frame(5)
    expect(uploads).toBe(5)
  })

  test.runIf(isWebGL)('it comes back after a lost context', async () => {
    const { app } = await pond()
    const before = app.shot()
    const { gl } = app.get()
    const event = (name) =>
      new Promise((resolve) => gl.domElement.addEventListener(name, () => setTimeout(resolve), { once: true }))
    await Promise.all([event('webglcontextlost'), gl.forceContextLoss()])
    await Promise.all([event('webglcontextrestored'), gl.forceContextRestore()])
    expect(differences(app.shot(), before)).toBe(0)
  })

  test('the minimap shows it', async () => {
    const { land } = await pond()
    const { root, element } = domRoot(400, 300)
    flushSync(() => root.render(<TerrainMinimap source={land} resolution={320} colors={{ water: 'blue' }} />))
    const pixel = (x, y) =>
      [...element.querySelectorAll('canvas')[1].getContext('2d').getImageData(x, y, 1, 1).data].join()
    await eventually(() => [pixel(160, 180), pixel(160, 120)]).toEqual(['0,0,255,255', '0,0,0,0'])
    land.fluids.drain(box([0, 0], 20, 20))
    await eventually(() => pixel(160, 180)).toBe('0,0,0,0')
  })
})

describe('the component', () => {
  test.each([false, {}])(
    'on demand it asks for frames until the water sleeps, and then for none (physics: %j)',
    async (physics) => {
      const { app, land } = await pond({ frameloop: 'demand', physics, width: 64, height: 48, zoom: 6 })
      land.fluids.pour(circle([0, 0], 0.3))
      await eventually(() => land.fluids.model.asleep && app.get().internal.frames === 0).toBe(true)
      for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame)
      const { frame } = app.get().gl.info.render
      for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame)
      expect(app.get().gl.info.render.frame).toBe(frame)
    },
  )

  test.each([
    [true, -0.5],
    [false, -2.7],
  ])('with buoyancy %s, a light body rests at %f', async (buoyancy, y) => {
    const body = createRef()
    const { app } = await pond({ physics: {}, fluids: { buoyancy }, children: <Body ref={body} density={0.5} ball /> })
    app.step(400)
    expect(Math.abs(body.current.translation().y - y)).toBeLessThan(0.1)
  })

  test('new options and hiding keep the water, and unmounting frees all', async () => {
    const { app, land, scene } = await pond()
    const amount = land.fluids.amount()
    await app.render(scene({}, 'hidden'))
    await app.render(scene({ kinds: { water: { color: 'lime' } } }))
    expect(land.fluids.amount()).toBe(amount)
    const [red, green, blue] = app.shot().at(0, -1)
    expect(green).toBeGreaterThan(red + blue)
    await app.render(scene({ cellSize: 2 }))
    expect(land.fluids.amount() / amount).toBeCloseTo(1, 1)
    await app.render(scene(null))
    expect([land.fluids, app.shot().at(0, -1)[3]]).toEqual([null, 0])
    await app.render(null)
    // WebGPURenderer counts its own, so test/webgpu compares one mount with the next.
    if (isWebGL) expect(app.get().gl.info.memory).toMatchObject({ textures: 0, geometries: 0 })
  })

  test('fluids in a restored save wait for it to mount', async () => {
    const { app, land, scene } = await pond()
    const [save, checksum] = [land.save(), land.fluids.model.checksum()]
    await app.render(scene(null))
    land.restore(save)
    await app.render(scene())
    expect(land.fluids.model.checksum()).toBe(checksum)
  })

  test('each level gets fluids of its own, by the time of onReady', async () => {
    const amounts = []
    const child = <TerrainFluids />
    const onReady = ({ fluids }) => amounts.push(fluids.amount(), fluids.pour(box([0, 2], 1, 1)))
    const level = () => (
      <DestructibleTerrain src={bowl()} onReady={onReady}>
        {child}
      </DestructibleTerrain>
    )
    await (await mount(level())).render(level())
    await eventually(() => amounts).toEqual([0, 1, 0, 1])
  })

  test('it shows fluids that the caller owns, and leaves them alive', async () => {
    const src = bowl()
    const fluids = new Fluids(src)
    const { app, land } = await pond({ land: { src }, fluids: { fluids } })
    expect([land.fluids.model === fluids, isBlue(app.shot().at(0, -1))]).toEqual([true, true])
    await app.render(null)
    expect(fluids.pour(circle([160, 20], 5))).toBeGreaterThan(0)
  })

  test.each([
    ['must be a child', () => <TerrainFluids />],
    [
      'only one',
      () => (
        <DestructibleTerrain src={bowl()}>
          <TerrainFluids />
          <TerrainFluids />
        </DestructibleTerrain>
      ),
    ],
    [
      'another Terrain',
      () => (
        <DestructibleTerrain src={bowl()}>
          <TerrainFluids fluids={new Fluids(bowl())} />
        </DestructibleTerrain>
      ),
    ],
    [
      'cellSize cannot be set',
      () => (
        <DestructibleTerrain src={bowl()}>
          <TerrainFluids fluids={new Fluids(bowl())} cellSize={2} />
        </DestructibleTerrain>
      ),
    ],
  ])('misuse says "%s"', async (words, scene) => {
    expectPageErrors()
    await expect(mount(scene())).rejects.toThrow(words)
  })
})
