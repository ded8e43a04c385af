import { createRef } from 'react'
import {
  box,
  circle,
  DestructibleTerrain,
  fieldTerrain,
  TerrainFluids,
  TerrainMinimap,
} from 'react-destructible-terrain'
import { OrthographicCamera } from 'three'
import { expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { Body, differences, domRoot, eventually, expectPageErrors, mount } from '../support/mount.jsx'
import { show } from '../support/picture.jsx'
import { in3D } from '../support/scene3D.jsx'
import { anyShape, imageOf, randomFrom } from '../support/scenes.js'
import { makerOf, mine, movedShape } from '../support/worlds.js'

/** About 2²² px, and a whole number of each picture here. Their sizes are no powers of two, which would be too easy. */
const FAR = 768 * 5461
const textureOf = (n) => imageOf(48, 24, (x, y) => [5 * x, 10 * y, 80 * n, 255])
const looks = {
  soil: { texture: textureOf(0), topping: { texture: textureOf(3), width: 8 } },
  steel: { texture: textureOf(1) },
  gold: { color: 'gold' },
}
const isWrong = (frame, land, [width, height] = [320, 240]) => {
  const wrong = []
  for (let y = 2; y < height; y += 7) {
    for (let x = 2; x < width; x += 7) {
      const at = frame.toWorld(x, y)
      if (frame.pixel(x, y)[3] > 0 !== land.isSolid(at) && !land.nearestSurface(at, 0.15)) wrong.push([x, y])
    }
  }
  return wrong.slice(0, 5)
}

/** The same edits around a place, seen from the same spot. */
async function scarred(terrain, shift, props, children) {
  const { app, land } = await show({ src: terrain, backdrop: true, ...props, children })
  land.recenter(land.toWorld([shift[0] + 1024, shift[1] + 512]))
  app.frame()
  const random = randomFrom(3)
  for (let i = 0; i < 24; i++) {
    const shape = movedShape(anyShape(random, { width: 300, height: 220 }, 25), [shift[0] + 874, shift[1] + 402])
    if (i % 3) terrain.carve(shape)
    else terrain.fill(shape, { material: 'gold', paint: i % 2 ? 'dots' : undefined })
  }
  return { app, land, frame: app.shot() }
}

const paints = { dots: imageOf(8, 8, (x, y) => [32 * x, 32 * y, 0, 255]) }
const art = imageOf(64, 32, (x, y) => [4 * x, 8 * y, 90, 255])
const lakes = ([, dy]) => ({ water: (x, y) => y - dy - 480 })

test.for([
  ['looks', { looks, paints }],
  ['art', { art, paints }],
  ['a slab', { looks, paints, extrude: 2, backdrop: false }],
])('with %s, it looks as a map with an end does, also 2²² px out', async ([, props]) => {
  const far = [FAR, -FAR]
  const frames = []
  for (const [shift, size] of [
    [[0, 0], { width: 2048, height: 1024 }],
    [[0, 0], {}],
    [far, {}],
  ]) {
    // prettier-ignore
    const terrain = mine({ shift, lakes: lakes(shift), ...size })
    frames.push((await scarred(terrain, shift, props, <TerrainFluids />)).frame)
  }
  expect(new Set(new Uint32Array(frames[0].data.buffer)).size).toBeGreaterThan(500)
  for (const frame of frames.slice(1)) expect(differences(frame, frames[0], 8)).toBeLessThan(60)
})

test('caves show the backdrop, with no outline and no topping, and lakes show before anything disturbs them', async () => {
  const src = fieldTerrain((x, y) => y + 80, {
    caves: (x, y) => 50 - Math.hypot(x, y),
    lakes: { water: (x, y) => y - 20 },
  })
  const soil = { color: 'red', topping: { color: 'lime', maxSlope: Math.PI } }
  const { app, land } = await show({ src, looks: { soil }, backdrop: 'black', children: <TerrainFluids /> })
  const frame = app.shot()
  const at = (x, y) => frame.pixel(160 + x, 120 + y)
  expect([at(0, -100), at(0, -76), at(0, -53), at(0, 53), at(0, 0)]).toEqual([[0, 0, 0, 0], [0, 255, 0, 255], [255, 0, 0, 255], [255, 0, 0, 255], [0, 0, 0, 255]]) // prettier-ignore
  expect([at(0, 35)[2] > 100, land.fluids.model.asleep]).toEqual([true, true])
  land.fluids.pour(circle([0, 0], 0.1))
  app.frame(200)
  expect([land.fluids.amount() > 0.1, differences(app.shot(), frame, 24) < 600]).toEqual([true, true])
})

test('travel shows no gap, frees what is behind, and comes back to its craters', async () => {
  const { app, land } = await show({ src: mine(), looks, art: imageOf(50, 50, () => [9, 9, 9, 255]) })
  app.look(0, -14)
  land.carve(circle([0, -16], 2))
  const first = app.shot()
  const { memory } = app.get().gl.info
  const counts = []
  for (let i = 1; i <= 160; i++) {
    app.look(i * 3, -14 + 3 * Math.sin(i / 9))
    if (i % 4 === 0) expect(isWrong(app.shot(), land), `frame ${i}`).toEqual([])
    else app.frame()
    counts.push(memory.textures + memory.geometries)
  }
  expect(Math.max(...counts.slice(80))).toBeLessThan(1.3 * Math.max(...counts.slice(0, 80)))
  app.look(0, -14)
  app.frame(10)
  expect(differences(app.shot(), first)).toBe(0)

  // At rest it makes nothing.
  app.frame(300)
  const made = makerOf(land.terrain).count
  app.frame(20)
  expect(makerOf(land.terrain).count).toBe(made)
})

test('each camera that draws gets its own land, and loses it when it has stopped', async () => {
  const { app, land } = await show({ src: mine() })
  const { gl, scene } = app.get()
  const other = new OrthographicCamera(-5, 5, 5, -5)
  other.position.set(900, -40, 20)
  const tilesBeyond = (x) => {
    let count = 0
    land.object.traverse(({ isMesh, position }) => (count += isMesh && position.x > x ? 1 : 0))
    return count
  }
  for (let i = 0; i < 10; i++) gl.render(scene, other) ?? app.frame()
  expect([tilesBeyond(20_000) > 0, isWrong(app.shot(), land)]).toEqual([true, []])
  app.frame(100)
  expect(tilesBeyond(20_000)).toBe(0)
})

test('a camera that looks along the land sees it far ahead, and no further than is stated', async () => {
  const app = await in3D(<DestructibleTerrain src={fieldTerrain((x, y) => y, { cellSize: 64 })} extrude={4} />)
  app.lookFrom([-6, 3, 1.5])
  const seen = () => [20, 100, 300].map((x) => app.shot().seen([x, -0.01, 0])[3] > 0)
  await eventually(() => seen()[1]).toBe(true)
  app.frame(60)
  expect(seen()).toEqual([true, true, false])
})

test.for(['directionalLight', 'pointLight'])('land far out of view casts its shadow into it: %s', async (Light) => {
  const light = (
    <Light castShadow position={[-80, 0, 10]} intensity={Light === 'pointLight' ? 1e5 : 20} shadow-mapSize={[512, 512]}>
      {Light === 'directionalLight' && <orthographicCamera attach="shadow-camera" args={[-12, 12, 12, -12, 1, 200]} />}
    </Light>
  )
  const app = await in3D(
    <>
      {light}
      <DestructibleTerrain
        src={fieldTerrain((x, y) => Math.min(40 - Math.abs(x + 1700), -y))}
        extrude={16}
        lit
        castShadow
      />
      <mesh receiveShadow>
        <planeGeometry args={[20, 20]} />
        <meshStandardMaterial />
      </mesh>
    </>,
  )
  app.frame(20)
  const { seen } = app.shot()
  expect([seen([0, 2, 0])[0] < 20, seen([0, -2, 0])[0] > 100]).toEqual([true, true])
})

test('recenter keeps the picture, with bodies that sleep and debris that falls', async () => {
  const [land, sleeper] = [createRef(), createRef()]
  const app = await mount(
    <>
      <DestructibleTerrain ref={land} src={fieldTerrain((x, y) => y, { islands: 'detach' })} art={art} />
      <Body ref={sleeper} position={[200, 0.25, 0]} />
    </>,
  )
  app.look(200, 1)
  land.current.fill(box([202, 1], 1, 3), { paint: 'red' })
  land.current.carve(box([202, 1], 2, 1))
  app.frame(400)
  const before = app.shot()
  const object = app.rapier.rigidBodyStates.get(sleeper.current.handle).object
  land.current.recenter([200, 1])
  app.look(0, 0)
  for (let i = 0; i < 4; i++) {
    expect(differences(app.shot(), before, 8)).toBeLessThan(40)
    expect([object.position.x, object.position.y, sleeper.current.isSleeping()]).toEqual([
      expect.closeTo(0, 2),
      expect.closeTo(-0.75, 2),
      true,
    ])
  }
})

test('a camera discovers what it comes near, once', async () => {
  const found = []
  const { app, land } = await show({ src: mine(), onDiscover: ({ column, row }) => found.push(`${column},${row}`) })
  app.frame(3)
  expect(found.toSorted()).toEqual(['-1,-1', '-1,0', '0,-1', '0,0'])
  for (const x of [100, 0]) app.look(x, 0) ?? app.frame(3)
  expect([found.includes('6,0'), new Set(found).size]).toEqual([true, found.length])
  found.length = 0
  land.reset()
  app.frame(3)
  expect(found).toContain('0,0')
})

test('frames that are drawn on demand come until the view is whole, and then stop', async () => {
  const ref = createRef()
  const app = await mount(<DestructibleTerrain ref={ref} src={mine()} />, { physics: false, frameloop: 'demand' })
  const { gl, invalidate } = app.get()
  const pause = async (frames) => {
    for (let i = 0; i < frames; i++) await new Promise(requestAnimationFrame)
    return gl.info.render.frame ?? gl.info.render.calls
  }
  app.look(500, -20)
  invalidate()
  await eventually(async () => (await pause(1)) === (await pause(5))).toBe(true)
  expect(isWrong(app.shot(), ref.current)).toEqual([])
})

test('toImage takes bounds, and needs them here', async () => {
  const shift = [-FAR, FAR]
  const [{ land: bounded }, { land }] = [
    await show({ src: mine({ width: 1024, height: 1024 }), looks }),
    await show({ src: mine({ shift }), looks }),
  ]
  const [a, b] = [[400, 300], [700, 600]].map(([x, y]) => land.toWorld([x + shift[0], y + shift[1]])) // prettier-ignore
  const [whole, part] = [
    await bounded.toImage(),
    await land.toImage({ bounds: { minX: a.x, maxX: b.x, minY: b.y, maxY: a.y } }),
  ]
  const cut = imageOf(300, 300, (x, y) => whole.data.subarray(4 * ((300 + y) * 1024 + 400 + x)).subarray(0, 4))
  expect([part.width, part.height, differences(part, cut, 8) < 40]).toEqual([300, 300, true])
  await expect(land.toImage()).rejects.toEqual(terrainError('invalid-argument', /toImage needs bounds/))
})

test("a minimap's view follows its centre, with veins in their order, and lakes", async () => {
  const { element, root } = domRoot(320, 180)
  const { land } = await show({ src: mine({ lakes: { water: (x, y) => y - 450 } }), children: <TerrainFluids /> })
  const colors = { soil: '#f00', steel: '#0f0', coal: '#000', gold: '#ff0', water: '#00f' }
  const rgb = {
    soil: '255,0,0,255',
    steel: '0,255,0,255',
    coal: '0,0,0,255',
    gold: '255,255,0,255',
    water: '0,0,255,255',
    null: '0,0,0,0',
  }
  const kindAt = (x, y) => land.materialAt([x, y]) ?? land.fluids.at([x, y])
  for (const [x, y] of [
    [0, -25],
    [3, -27],
    [5000, -25],
  ]) {
    // prettier-ignore
    land.carve(circle([x + 5, y - 5], 3), { power: 3 })
    root.render(<TerrainMinimap source={land} colors={colors} resolution={320} view={{ center: [x, y], width: 40 }} />)
    const seen = new Set()
    const wrong = () => {
      const data = element.querySelector('canvas')?.getContext('2d').getImageData(0, 0, 320, 180).data
      return Array.from({ length: 2000 }, (_, i) => [(i * 7) % 320, Math.floor((i * 7) / 80)]).filter(([px, py]) => {
        const kinds = [-1, 0.5, 2].flatMap((dx) =>
          [-1, 0.5, 2].map((dy) => kindAt(x + (px + dx - 160) / 8, y - (py + dy - 90) / 8)),
        )
        const isStirred = land.fluids.model.model.contents.lakes.taken.has(Math.floor((x * 32) / 4 + px - 160))
        if (new Set(kinds).size > 1 || isStirred) return false
        seen.add(kinds[0])
        return data?.subarray(4 * (py * 320 + px), 4 * (py * 320 + px + 1)).join() !== rgb[kinds[0]]
      }).length
    }
    await eventually(wrong).toBeLessThan(4)
    expect(seen.size).toBeGreaterThan(4)
  }
})

test('a width is refused on a map that is endless along x', async () => {
  expectPageErrors()
  await expect(show({ src: mine(), width: 30 })).rejects.toEqual(terrainError('invalid-argument', /pixelsPerUnit/))
})
