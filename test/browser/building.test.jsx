import { box, stamp, Terrain } from 'react-destructible-terrain'
import { expect, test } from 'vitest'
import { flatLand } from '../support/mount.jsx'
import { materialAfter } from '../support/oracle.js'
import { AIR, plain, RED, show, SOIL } from '../support/picture.jsx'
import { anyShape, imageOf, MATERIALS, randomFrom, rectangle } from '../support/scenes.js'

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
