import { createRef } from 'react'
import {
  box,
  circle,
  DestructibleTerrain,
  generateMap,
  polygon,
  Terrain,
  TerrainMinimap,
} from 'react-destructible-terrain'
import { expect, test } from 'vitest'
import { commands } from 'vitest/browser'
import { comeToRest, hills, saveInMidFall } from '../support/midFall.js'
import { domRoot, eventually, flatLand, mount } from '../support/mount.jsx'
import { imageOf, rectangle } from '../support/scenes.js'

async function show(props, options) {
  const ref = createRef()
  const app = await mount(<DestructibleTerrain ref={ref} {...props} />, options)
  return { app, land: ref.current }
}

function expectWithinAPixel(rest, expected) {
  expect(rest.map(({ id, asleep }) => [id, asleep])).toEqual(expected.map(({ id }) => [id, true]))
  expect(rest.length).toBeGreaterThanOrEqual(3)
  const gaps = rest.flatMap(({ place }, i) => place.map((value, j) => Math.abs(value - expected[i].place[j])))
  expect(Math.max(...gaps)).toBeLessThan(0.7)
}

test('a save made in mid-fall in the browser comes to rest in the same place in Node, and the other way round', async () => {
  const { app, land } = await show({ src: hills() }, { width: 32, height: 32 })
  const save = saveInMidFall(land, app.step)
  expect(land.debris.every(({ body }) => body.linvel().y < -0.1 || body.linvel().y > 0.1)).toBe(true)
  expectWithinAPixel(await commands.inNode('finishFall', save), comeToRest(land, app.step))

  const inNode = await commands.inNode('fall')
  land.reset()
  land.restore(Uint8Array.from(inNode.save))
  expect(inNode.engine).toBe('node')
  expectWithinAPixel(comeToRest(land, app.step), inNode.rest)
})

const stripes = imageOf(24, 24, (x, y) => [40 + 8 * Math.abs(2 * x - 23), 40 + 8 * Math.abs(2 * y - 23), 90, 255])
const meadow = generateMap({ seed: 8, width: 1024, height: 576, style: 'hills' })
const traced = () => Terrain.fromImage(meadow, { islands: 'detach' })

test.for([
  ['traced art', { src: meadow, islands: 'detach', backdrop: true }],
  ['art that repeats', { src: traced, art: stripes }],
  ['no art', { src: traced }],
  ['a mirrored, lit slab', { src: meadow, islands: 'detach', scale: [-1, 1, 1], lit: true, extrude: 1 }],
])('the frame after a piece settles matches the one before: %s', async ([, { src, ...props }]) => {
  const ref = createRef()
  const scene = {
    src: typeof src === 'function' ? src() : src,
    paints: { stripes },
    outlineWidth: 0,
    debris: { settleAfter: 1 },
    ...props,
  }
  const app = await mount([
    <DestructibleTerrain key="land" ref={ref} {...scene} />,
    <ambientLight key="light" intensity={3} />,
  ])
  const land = ref.current
  const { terrain } = land
  // The block lies across four tiles of the art, and has a paint of each kind.
  terrain.fill(circle([490, 495], 12), { over: 'land', paint: 'stripes' })
  terrain.fill(box([535, 495], 24, 14, 0.4), { over: 'land', paint: 'stripes', material: 'ice' })
  terrain.fill(circle([490, 528], 11), { over: 'land', paint: '#0088ff80' })
  terrain.fill(circle([535, 528], 11), { over: 'land' })
  terrain.carve(polygon(rectangle(460, 470, 564, 554), [rectangle(470, 480, 554, 544)]))
  app.step()
  const [piece] = land.debris
  const above = land.toWorld([470, 180])
  piece.body.setTranslation(above, true)
  piece.body.setRotation({ x: 0, y: 0, z: Math.sin(1), w: Math.cos(1) }, true)
  for (let i = 0; i < 900 && !piece.body.isSleeping(); i++) app.step()
  app.step(50)
  app.look(piece.object.position.x, piece.object.position.y)
  const before = app.shot()
  expect(land.debris).toEqual([piece])
  app.step(20)
  const after = app.shot()
  expect([land.debris, piece.object.parent]).toEqual([[], null])

  const errors = Array.from({ length: 320 * 240 }, (_, i) =>
    Math.max(...[0, 1, 2, 3].map((c) => Math.abs(before.data[4 * i + c] - after.data[4 * i + c]))),
  )
  const area = 84 * 64
  expect(errors.reduce((sum, error) => sum + error) / area).toBeLessThan(4)
  expect(errors.filter((error) => error > 32).length / area).toBeLessThan(0.02)
})

// With the longer step, most frames have none.
test.for([60, 12])(
  'with frames on demand and %i steps a second, a piece still settles, and then the frames stop',
  async (rate) => {
    const removed = []
    const props = {
      src: flatLand({ islands: 'detach' }),
      debris: { settleAfter: 0.3 },
      onDebrisRemove: (event) => removed.push(event),
    }
    const { app, land } = await show(props, {
      frameloop: 'demand',
      physics: { timeStep: 1 / rate },
      width: 32,
      height: 32,
    })
    land.fill(box([0, 1], 1, 2))
    land.carve(box([0, 0.1], 2, 0.2))
    await eventually(() => removed).toEqual([{ id: 1, reason: 'settled' }])
    await eventually(() => app.get().internal.frames).toBe(0)
  },
)

test('a restore puts objects in place at once, and a new level reports the old pieces as removed', async () => {
  const [ref, news] = [createRef(), []]
  const events = { onDebris: (piece) => news.push(piece), onDebrisRemove: ({ reason }) => news.push(reason) }
  const level = () => <DestructibleTerrain ref={ref} src={flatLand({ islands: 'detach' })} {...events} />
  const app = await mount(level())
  const land = ref.current
  land.fill(box([0, 2], 1, 4))
  land.carve(box([0, 0.5], 2, 1))
  const state = land.snapshot()
  app.step(120)
  land.restore(state)
  const [first, , second] = news
  expect([first.object.parent, second.object.position.y, second.id]).toEqual([null, 2.5, first.id])
  expect(land.withDebris.raycast([0, 5], [0, -1]).debris).toBe(second)
  await app.render(level())
  expect([news, land.debris]).toEqual([[first, 'restored', second, 'removed'], []])
})

test('the minimap of a handle shows debris where it is, and that of a terrain does not', async () => {
  const { app, land } = await show({ src: flatLand({ islands: 'detach' }) })
  const { root, element } = domRoot(400, 400)
  const colors = { soil: 'red', ice: 'blue' }
  root.render(
    [land, land.terrain].map((source, i) => (
      <TerrainMinimap key={i} source={source} colors={colors} resolution={320} />
    )),
  )
  const column = (i) =>
    [24, 40, 72].map((y) =>
      element.querySelectorAll('canvas')[i]?.getContext('2d').getImageData(160, y, 1, 1).data.join(),
    )
  const [air, soil, ice] = ['0,0,0,0', '255,0,0,255', '0,0,255,255']
  land.fill(box([0, 3.5], 2, 1), { material: 'ice' })
  land.fill(box([0, 2], 2, 4))
  land.carve(box([0, 0.5], 3, 1))
  await eventually(() => column(0)).toEqual([ice, soil, air])
  app.step(120)
  await eventually(() => [column(0), column(1)]).toEqual([
    [air, ice, soil],
    [air, air, air],
  ])
  land.debris[0].remove()
  app.step()
  await eventually(() => column(0)).toEqual([air, air, air])
})
