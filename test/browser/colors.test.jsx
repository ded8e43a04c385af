import { createRef } from 'react'
import { box, DestructibleTerrain, ExplosionEffects, TerrainMinimap } from 'react-destructible-terrain'
import { flushSync } from 'react-dom'
import { expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { domRoot, eventually, mount } from '../support/mount.jsx'
import { plain, show, SOIL } from '../support/picture.jsx'
import { imageOf } from '../support/scenes.js'

const COLORS = [
  ...['red', 'RebeccaPurple', '#1a8', '#1a88', '#ff000080', 'transparent', 'rgb(255 0 0)', 'rgb(10%, 60%, 90%)'],
  ...[
    'rgba(0, 0, 255, 0.25)',
    'rgb(0 200 0 / 50%)',
    'hsl(200deg 80% 40%)',
    'hsla(-50, 80%, 70%, 0.5)',
    'hwb(40 10% 20%)',
    'hwb(100 70% 70%)',
    'hsl(300 50 50 / 70%)',
  ],
]

/** What the browser itself makes of a colour over soil. */
function overSoil(color) {
  const context = new OffscreenCanvas(1, 1).getContext('2d')
  for (context.fillStyle of [`rgb(${SOIL.slice(0, 3)})`, color]) context.fillRect(0, 0, 1, 1)
  return [...context.getImageData(0, 0, 1, 1).data].map((value) => expect.closeTo(value, -0.7))
}

test('a CSS colour paints as the browser would draw it', async () => {
  const { app, land } = await show({ src: plain })
  const x = (i) => i / 2 - 4.5
  COLORS.forEach((paint, i) => land.fill(box([x(i), -2], 0.4, 1), { paint, over: 'land' }))
  const shot = app.shot()
  COLORS.forEach((color, i) => {
    for (const off of [-0.15, 0, 0.15]) expect(shot.at(x(i) + off, -2), color).toEqual(overSoil(color))
  })
})

test('outlineColor and backdrop follow the same rule', async () => {
  const { app, land } = await show({
    src: plain,
    outlineColor: '#ff000080',
    outlineWidth: 10,
    backdrop: 'rgb(0 0 255)',
  })
  land.explode([0, -2], { radius: 1 })
  const shot = app.shot()
  expect([shot.at(1.15, -2), shot.at(0, -2)]).toEqual([overSoil('#ff000080'), [0, 0, 255, 255]])
})

test('what is no colour and no picture is refused by name', async () => {
  const { land } = await show({ src: plain })
  for (const paint of ['face', 'ButtonFace', 'currentcolor', 'oklch(70% 0.12 200)', '#12345', 'constructor']) {
    expect(() => land.fill(box([0, 2], 1, 1), { paint })).toThrow(
      terrainError('unknown-paint', paint.replace(/[()]/g, '.')),
    )
  }
})

test('a picture that has the name of a colour still shows, and follows its box', async () => {
  const gold = imageOf(32, 16, (x) => [x < 16 ? 255 : 0, 0, 0, 255])
  const { app, land } = await show({ src: plain, paints: { gold } })
  land.fill(box([0.3, 2], 4, 2), { paint: 'gold' })
  const shot = app.shot()
  expect([-1.2, -0.7, -0.2, 0.8, 1.3, 1.8].map((x) => shot.at(x, 2)[0])).toEqual([255, 255, 255, 0, 0, 0])
})

const materials = { gold: { maskColor: '#ffcc00' }, moss: { maskColor: '#207040' }, plain: {} }
const [GOLD, MOSS, GREY, ICE] = [
  [255, 204, 0, 255],
  [32, 112, 64, 255],
  [154, 160, 168, 255],
  [174, 227, 245, 255],
]

test("with a mask alone, users' materials show in their maskColor: drawn, exported and on the minimap", async () => {
  const mask = imageOf(320, 240, (x) => (x < 100 ? GOLD : x < 200 ? MOSS : [0, 0, 255, 255]))
  const { app, land } = await show({ mask, materials })
  const places = [50, 150, 250]
  const { pixel } = app.shot()
  expect(places.map((x) => pixel(x, 100))).toEqual([GOLD, MOSS, ICE])
  const { data } = await land.toImage()
  expect(places.map((x) => [...data.slice(4 * (32_000 + x), 4 * (32_001 + x))])).toEqual([GOLD, MOSS, ICE])

  const { root, element } = domRoot(320, 240)
  flushSync(() => root.render(<TerrainMinimap source={land} resolution={320} colors={{ moss: 'red' }} />))
  const context = element.querySelector('canvas').getContext('2d')
  const onMap = () => places.map((x) => [...context.getImageData(x, 100, 1, 1).data])
  await eventually(onMap).toEqual([GOLD, [255, 0, 0, 255], ICE])
})

test('so does a fill with no paint, and its dirt. A material with no maskColor is grey', async () => {
  const land = createRef()
  const app = await mount(
    [
      <DestructibleTerrain key="land" ref={land} src={plain} materials={materials} outlineWidth={0} />,
      <ExplosionEffects key="effects" flash={false} smoke={false} />,
    ],
    { physics: false },
  )
  land.current.fill(box([-3, 2], 1, 1), { material: 'gold' })
  land.current.fill(box([3, 2], 1, 1), { material: 'plain' })
  const { at } = app.shot()
  expect([at(-3, 2), at(3, 2)]).toEqual([GOLD, GREY])

  land.current.explode([-3, 2], { radius: 1 })
  app.frame(2)
  const { data } = app.shot()
  expect(data.some((red, i) => i % 4 === 0 && red > 240 && data[i + 1] > 180 && data[i + 2] < 20)).toBe(true)
})
