import { createRef } from 'react'
import { box, circle, DestructibleTerrain, Terrain, TerrainMinimap } from 'react-destructible-terrain'
import { expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { STRATA, stripes, textureOf } from '../support/looks.js'
import { differences, domRoot, eventually, expectPageErrors, flatLand, mount } from '../support/mount.jsx'
import { AIR, plain, RED, show, SOIL } from '../support/picture.jsx'
import { in3D } from '../support/scene3D.jsx'
import { anyShape, imageOf, randomFrom, rectangle } from '../support/scenes.js'

const textures = Object.fromEntries(STRATA.map((name, n) => [name, textureOf(n)]))
const looks = Object.fromEntries(STRATA.map((name) => [name, { texture: textures[name] }]))
const [GREEN, BLUE, WHITE] = [
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
]
const near = (color, by = 2) => color.map((value) => expect.toSatisfy((other) => Math.abs(other - value) <= by))
const texel = ({ width, height, data }, x, y) => [
  ...data.subarray(4 * ((y % height) * width + (x % width))).subarray(0, 4),
]
const flat = (options) => Terrain.fromPolygons([rectangle(0, 120, 320, 240)], { width: 320, height: 240, ...options })

test.for(['linear', 'nearest'])(
  'after 200 edits, eight textured materials match materialAt and a lookup: %s',
  async (filter) => {
    const [width, height] = [640, 300]
    const { app, land } = await show({ src: stripes(width, height), looks, filter, outlineWidth: 0 }, { width, height })
    const { terrain } = land
    const random = randomFrom(1)
    for (let i = 0; i < 200; i++) {
      const shape = anyShape(random, terrain, 25)
      if (i % 2) terrain.carve(shape)
      else terrain.fill(shape, { material: STRATA[Math.floor(random(0, 8))], over: ['air', 'land', 'all'][i % 3] })
      if (i % 20 === 0) app.frame()
    }
    const [frame, image] = [app.shot(), await land.toImage()]
    const at = Array.from({ length: width * height }, (_, i) =>
      terrain.materialAt([(i % width) + 0.5, Math.floor(i / width) + 0.5]),
    )
    const [wrong, seen] = [[], new Set()]
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1; x < width - 1; x++) {
        const material = at[y * width + x]
        if ([-1, 0, 1].some((down) => [-1, 0, 1].some((across) => at[(y + down) * width + x + across] !== material)))
          continue
        const expected = material ? texel(textures[material], x, y) : AIR
        const isOff = (pixel) => pixel.some((value, c) => Math.abs(value - expected[c]) > 3 && (material || c === 3))
        // A sliver between the centres of pixels is a border too.
        const isAtBorder = () =>
          Array.from({ length: 400 }, (_, i) =>
            terrain.materialAt([x - 0.5 + (i % 20) / 9.5, y - 0.5 + Math.floor(i / 20) / 9.5]),
          ).some((other) => other !== material)
        if ((isOff(frame.pixel(x, y)) || isOff(texel(image, x, y))) && !isAtBorder()) wrong.push([x, y, material])
        seen.add(material)
      }
    }
    expect([wrong.slice(0, 10), seen.size]).toEqual([[], 9])
  },
)

test('a border is smooth from near, and keeps to whole map pixels with the nearest filter', async () => {
  const src = flat()
  src.fill(circle([160, 180], 30), { material: 'ice', over: 'land' })
  const props = { src, looks: { soil: { color: 'red' }, ice: { color: 'blue' } } }
  for (const filter of ['linear', 'nearest']) {
    const { app, land } = await show({ ...props, filter })
    const { x, y } = land.toWorld([160 + 30 * Math.cos(1), 180 - 30 * Math.sin(1)])
    app.look(x, y, 32 * 16)
    const frame = app.shot()
    let [wrong, mixed] = [0, 0]
    for (let i = 0; i < 320 * 240; i++) {
      const place = land.toMap(frame.toWorld(i % 320, Math.floor(i / 320)))
      const snap = (value) => (filter === 'nearest' ? Math.floor(value) + 0.5 : value)
      const outside = Math.hypot(snap(place.x) - 160, snap(place.y) - 180) - 30
      const [red] = frame.pixel(i % 320, Math.floor(i / 320))
      mixed += red > 0 && red < 255
      wrong += Math.abs(outside) > 0.3 && red !== (outside > 0 ? 255 : 0)
    }
    expect([wrong, mixed > 100], filter).toEqual([0, filter === 'linear'])
  }
})

test('a texture is scaled by its size and tinted, and from afar shows its average with no seam', async () => {
  const texture = imageOf(30, 30, (x) => (x % 2 ? WHITE : [0, 0, 0, 255]))
  const src = Terrain.fromPolygons([rectangle(0, 0, 1600, 1200)], { width: 1600, height: 1200 })
  const { app } = await show({ src, looks: { soil: { texture, color: 'red' } } })
  app.look(0, 0, 32 / 4.3)
  const { data } = app.shot()
  expect(data.filter((value, i) => Math.abs(value - [127, 0, 0, 255][i % 4]) > 2).length).toBe(0)
  await app.render(<DestructibleTerrain src={src} looks={{ soil: { texture, size: 300 } }} filter="nearest" />)
  app.look(0, 0)
  const frame = app.shot()
  expect([4, 14, 24].map((x) => frame.pixel(x, 50)[1])).toEqual([0, 255, 0])
})

test('a look replaces the art of its material alone, under paint, with its own rim and glow', async () => {
  const { app, land } = await show({
    src: plain,
    backdrop: true,
    looks: { ice: { color: 'blue', outlineColor: 'red', emissive: '#00ff00' } },
  })
  land.terrain.fill(box([200, 180], 120, 80), { material: 'ice', over: 'land' })
  land.terrain.paint(box([245, 180], 20, 20), 'white')
  for (const x of [60, 200]) land.terrain.carve(circle([x, 180], 15))
  const frame = app.shot()
  expect([100, 160, 245, 217, 77].map((x) => frame.pixel(x, 180))).toEqual(
    [SOIL, [0, 255, 255, 255], WHITE, RED, [0x3b, 0x24, 0x15, 255]].map((color) => near(color)),
  )
})

test('the backdrop is the darkened look of what was there at first', async () => {
  for (const more of [{}, { backdropZ: -1 }]) {
    const first = flat()
    first.fill(box([240, 180], 160, 120), { material: 'ice', over: 'land' })
    const { app, land } = await show({
      src: first.clone(),
      backdrop: true,
      looks: { soil: { color: 'red' }, ice: { color: 'blue' } },
      ...more,
    })
    land.terrain.fill(box([160, 180], 300, 60), { material: 'rock', over: 'land' })
    land.terrain.fill(box([160, 180], 320, 100), { material: 'rubber', over: 'land' })
    land.terrain.carve(box([160, 185], 320, 130))
    const frame = app.shot()
    expect([frame.pixel(60, 200), frame.pixel(280, 200)]).toEqual([near([138, 0, 0, 255]), near([0, 0, 143, 255])])
  }
})

test('looks change in place and lose no damage, and draw calls follow the tiles', async () => {
  const { app, land, ref } = await show({ src: stripes(320, 240), looks })
  land.carve(circle([0, 0], 1))
  app.frame()
  let draws = 0
  const count = (mesh) => mesh.isMesh && mesh.visible && draws++
  land.object.traverse(count)
  await app.render(
    <DestructibleTerrain
      ref={ref}
      src={land.terrain}
      looks={Object.fromEntries(STRATA.map((name) => [name, { color: 'blue' }]))}
    />,
  )
  const frame = app.shot()
  expect([draws, frame.at(0, 0), frame.at(3, -2)]).toEqual([1, AIR, BLUE])
})

test('after many edits and a restore, the picture is that of a new mount', async () => {
  const src = stripes(320, 240)
  const props = {
    looks: { ...looks, soil: { color: 'red', topping: { color: 'lime', everywhere: true, width: 32 } } },
    backdrop: true,
  }
  const { app, land } = await show({ src, ...props })
  const random = randomFrom(2)
  const edit = (i) =>
    i % 3 ? src.carve(anyShape(random, src, 25)) : src.fill(anyShape(random, src, 25), { material: STRATA[i % 4] })
  for (let i = 0; i < 30; i++) (edit(i), app.frame())
  const snapshot = land.snapshot()
  for (let i = 0; i < 10; i++) (edit(i), app.frame())
  land.restore(snapshot)
  const played = app.shot()
  expect(differences(played, (await show({ src, ...props })).app.shot(), 2)).toBe(0)
})

const grass = { soil: { color: 'red', topping: { color: 'lime' } } }

test('a topping lines what faces up, stays as it is while it is dug, and covers what is built', async () => {
  const { app, land } = await show({ src: flat(), looks: grass, outlineWidth: 0 })
  const before = app.shot()
  expect([118, 121, 131, 133].map((y) => before.pixel(128, y))).toEqual([AIR, GREEN, GREEN, RED])
  land.terrain.carve(circle([60, 104], 20))
  land.terrain.carve(circle([128, 190], 25))
  land.terrain.fill(box([250, 100], 60, 60))
  const frame = app.shot()
  expect([frame.pixel(60, 126), frame.pixel(60, 134), frame.pixel(128, 219)]).toEqual([GREEN, RED, RED])
  expect([frame.pixel(250, 75), frame.pixel(221, 80), frame.pixel(223, 100)]).toEqual([GREEN, GREEN, RED])
  await app.render(
    <DestructibleTerrain
      src={land.terrain}
      outlineWidth={0}
      looks={{ soil: { color: 'red', topping: { color: 'lime', everywhere: true } } }}
    />,
  )
  const lined = app.shot()
  expect([lined.pixel(128, 219), lined.pixel(128, 160)]).toEqual([GREEN, RED])
})

test.for([
  [Math.PI / 3, 40, 66],
  [Math.PI, 180, 181],
])(
  'round a planet that lies across seams, a topping with maxSlope %d follows the surface',
  async ([maxSlope, full, none]) => {
    const ring = Array.from({ length: 180 }, (_, i) => [
      512 + 100 * Math.sin(i / 28.648),
      128 - 100 * Math.cos(i / 28.648),
    ])
    const texture = imageOf(8, 16, (x, y) => (y < 8 ? GREEN : BLUE))
    const src = Terrain.fromPolygons([ring], { width: 1024, height: 256 })
    const { app } = await show({ src, looks: { soil: { color: 'red', topping: { texture, width: 16, maxSlope } } } })
    const frame = app.shot()
    for (let degrees = -180; degrees <= 180; degrees++) {
      const angle = (degrees * Math.PI) / 180
      const at = (depth) =>
        frame.pixel(
          Math.floor(160 + (100 - depth) * Math.sin(angle)),
          Math.floor(120 - (100 - depth) * Math.cos(angle)),
        )
      const expected =
        Math.abs(degrees) <= full ? [GREEN, BLUE, RED] : Math.abs(degrees) >= none ? [RED, RED, RED] : null
      if (expected) expect([4, 12, 19].map(at), `${degrees}°`).toEqual(expected.map((color) => near(color)))
    }
  },
)

test.for([
  ['the art', { art: textureOf(3) }],
  ['looks', { looks: { ice: looks.ice, soil: { texture: textures.soil, topping: { color: 'lime' } } } }],
  ['looks over art', { art: textureOf(3), looks: { ice: looks.ice } }],
])('a piece with %s looks the same as it comes loose, and as it settles', async ([, props]) => {
  const first = flatLand({ islands: 'detach' })
  const ref = createRef()
  const app = await mount(
    <DestructibleTerrain ref={ref} src={first} debris={{ settleAfter: 0.5 }} outlineColor="white" {...props} />,
    { physics: { paused: true } },
  )
  const land = ref.current
  land.fill(box([0, 1], 0.3, 2.4))
  land.fill(box([0, 2.4], 2.4, 1.6))
  land.fill(box([0.8, 2.4], 0.8, 1.6), { material: 'ice', over: 'land' })
  land.carve(box([-0.3, 3.2], 1, 0.8))
  const above = ({ data }) => ({ data: data.subarray(4 * 320 * 178) })
  const standing = above(app.shot())
  land.carve(box([0, 0.7], 1, 1.4))
  expect([differences(standing, above(app.shot()), 8), land.debris.length]).toEqual([0, 1])

  land.debris[0].body.setRotation({ x: 0, y: 0, z: Math.SQRT1_2, w: Math.SQRT1_2 }, true)
  land.debris[0].body.setTranslation({ x: 2.7, y: 1.4, z: 0 }, true)
  do app.step(5)
  while (!land.debris[0].body.isSleeping())
  const loose = app.shot()
  app.step(120)
  const settled = app.shot()
  const rim = ({ data }) =>
    data.filter((_, i) => i % 4 === 0 && i > 4 * 320 * 126 && data[i] + data[i + 1] + data[i + 2] > 750).length
  expect([land.debris.length, rim(loose) > 150]).toEqual([0, true])
  expect(rim(settled) / rim(loose)).toBeCloseTo(1, 0.5)
  const piece = ({ data }) => ({ data: data.subarray(4 * 320 * 126) })
  // The piece is 15,700 bytes. Moved art is read between its pixels, so only looks can be held to so little.
  if (!props.art) expect(differences(piece(loose), piece(settled), 40)).toBeLessThan(300)
})

test('a lit slab has its looks on its walls, under four lights that cast shadows', async () => {
  const texture = imageOf(32, 32, (x, y) => (y < 16 ? RED : BLUE))
  const app = await in3D(
    <DestructibleTerrain
      src={Terrain.fromPolygons([rectangle(60, 80, 260, 200)], { width: 320, height: 240 })}
      art={plain}
      paints={{ plain }}
      extrude={2}
      lit={{ normalMap: imageOf(4, 4, () => [128, 128, 255, 255]) }}
      backdrop
      castShadow
      receiveShadow
      looks={{ soil: { texture } }}
    >
      <ambientLight intensity={2} />
      {[-3, -1, 1, 3].map((x) => (
        <directionalLight key={x} position={[x, 5, 5]} intensity={0.2} castShadow shadow-mapSize={[64, 64]} />
      ))}
    </DestructibleTerrain>,
  )
  app.lookFrom([0, 8, 6])
  const { seen } = app.shot()
  const hue = (z) => ['red', 'blue'][Number(seen([0, 1.25, z])[2] > seen([0, 1.25, z])[0])]
  expect([-0.75, -0.25, 0.25, 0.75].map(hue)).toEqual(['red', 'blue', 'red', 'blue'])
})

test('the minimap takes the average colour of a look, and follows a change', async () => {
  const src = flat()
  const { app, land, ref } = await show({ src, looks: { soil: { texture: imageOf(2, 1, (x) => (x ? RED : BLUE)) } } })
  const { element, root } = domRoot(200, 200)
  root.render(<TerrainMinimap source={land} resolution={32} />)
  const read = () => [...(element.querySelector('canvas')?.getContext('2d').getImageData(16, 20, 1, 1).data ?? [])]
  await eventually(read).toEqual(near([128, 0, 128, 255]))
  await app.render(<DestructibleTerrain ref={ref} src={src} looks={{ soil: { color: 'lime' } }} />)
  await eventually(read).toEqual(GREEN)
})

test.for([
  [{ granite: { color: 'red' } }, 'unknown-material', /looks.*"granite"/],
  [{ soil: { colour: 'red' } }, 'invalid-argument', /looks\.soil has no field "colour"/],
  [
    { soil: { topping: { color: 'red', height: 3 } } },
    'invalid-argument',
    /looks\.soil\.topping has no field "height"/,
  ],
  [{ soil: { topping: { color: 'red', width: 33 } } }, 'limit-exceeded', /topping\.width/],
  [{ soil: { topping: { color: 'red', maxSlope: 60 } } }, 'invalid-argument', /maxSlope.*radians/],
  [{ soil: { topping: {} } }, 'invalid-argument', /needs a texture or a color/],
  [{ soil: { emissive: 'glowing' } }, 'invalid-argument', /looks\.soil\.emissive/],
  [{ soil: { size: 0 } }, 'invalid-argument', /looks\.soil\.size/],
  [{ soil: { texture: imageOf(1025, 1, () => RED) } }, 'limit-exceeded', /looks\.soil\.texture/],
  [{ soil: { texture: '/test/fixtures/missing.png' } }, 'load-failed', /missing\.png/],
])('a wrong look is named: %#', async ([wrong, code, cause]) => {
  expectPageErrors()
  await expect(show({ src: plain, looks: wrong })).rejects.toThrow(terrainError(code, cause))
})
