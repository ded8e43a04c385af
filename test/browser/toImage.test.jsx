import { createRef } from 'react'
import { box, circle, DestructibleTerrain, generateMap, Terrain } from 'react-destructible-terrain'
import { expect, test } from 'vitest'
import { flatLand, mount } from '../support/mount.jsx'
import { edgesOf, gapOf } from '../support/pathOracle.js'
import { imageOf, mixedEdit, randomFrom } from '../support/scenes.js'

const MATERIALS = { steel: { hardness: 2, maskColor: '#808080' } }
const art = generateMap({ seed: 2, width: 700, height: 560, style: 'hills' })
const at = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))]

async function edited(props) {
  const ref = createRef()
  const app = await mount(<DestructibleTerrain ref={ref} src={art} materials={MATERIALS} {...props} />, {
    width: 700,
    height: 560,
  })
  const random = randomFrom(1)
  for (let i = 0; i < 80; i++) mixedEdit(ref.current.terrain, random)
  ref.current.paint(circle([0, -6], 2), '#ff008880')
  return { app, land: ref.current, random }
}

test('the image is the flat frame, whatever the light, thickness and backdrop, and disturbs nothing', async () => {
  const flat = await edited()
  const frame = flat.app.shot()
  const { app, land } = await edited({ lit: true, extrude: 1, backdrop: true })
  const shot = app.shot().data
  // The first image may upload a blank texel that all flat land shares.
  await land.toImage()
  const before = [shot, { ...app.get().gl.info.memory }]
  const image = await land.toImage()
  expect([image.width, image.height]).toEqual([700, 560])
  let [solid, differing] = [0, 0]
  for (let i = 0; i < 700 * 560; i++) {
    const [x, y] = [i % 700, Math.floor(i / 700)]
    const [[red, green, blue, alpha], shown] = [at(image, x, y), frame.pixel(x, y)]
    solid += alpha === 255
    differing += [(red * alpha) / 255, (green * alpha) / 255, (blue * alpha) / 255, alpha].some(
      (value, c) => Math.abs(value - shown[c]) > 3,
    )
  }
  // Faint art that lies more than a pixel out in the air is left out.
  expect([solid > 150_000, differing < 400]).toEqual([true, true])
  expect(app.shot().data.every((value, i) => value === before[0][i])).toBe(true)
  expect(app.get().gl.info.memory).toEqual(before[1])
})

test('the image and the mask, loaded again, give the same materials more than a pixel from any edge', async () => {
  const { land, random } = await edited()
  const { terrain } = land
  const image = await land.toImage()
  const loaded = Terrain.fromImage(image, { mask: terrain.toMask(), materials: MATERIALS })
  const alone = Terrain.fromImage(image)
  const edges = ['soil', 'ice', 'object', 'steel'].flatMap((material) =>
    edgesOf({ outlines: () => terrain.outlines({ material }) }),
  )
  for (let i = 0; i < 100_000; i++) {
    const point = { x: random(0, 700), y: random(0, 560) }
    if (loaded.materialAt(point) === terrain.materialAt(point) && alone.isSolid(point) === terrain.isSolid(point))
      continue
    expect(gapOf([point, point], edges), JSON.stringify(point)).toBeLessThanOrEqual(1)
  }
})

test('it has paint but no debris, and fails clearly after unmount', async () => {
  const ref = createRef()
  const paints = { green: imageOf(4, 4, () => [0, 200, 0, 255]) }
  const app = await mount(<DestructibleTerrain ref={ref} src={flatLand({ islands: 'detach' })} paints={paints} />)
  const land = ref.current
  land.fill(box([0, 2], 1, 4))
  land.carve(box([0, 0.5], 2, 1))
  land.paint(box([5, 0], 2, 2), 'green')
  expect(() => land.paint(box([5, 0], 2, 2), 'gren')).toThrow(/paints prop \(green\)/)
  app.step()
  const image = await land.toImage()
  expect([at(image, 320, 80), at(image, 480, 150), at(image, 480, 170)]).toEqual([
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 200, 0, 255],
  ])
  await app.render(null)
  await expect(land.toImage()).rejects.toThrow(/mounted/)
})
