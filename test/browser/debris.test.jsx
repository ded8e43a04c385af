import { createRef } from 'react'
import { box, circle, DestructibleTerrain, generateMap } from 'react-destructible-terrain'
import { expect, test } from 'vitest'
import { flatLand, mount } from '../support/mount.jsx'

async function withDebris(props, options) {
  const [land, pieces] = [createRef(), []]
  const terrain = <DestructibleTerrain key="land" ref={land} onDebris={(piece) => pieces.push(piece)} {...props} />
  const app = await mount([terrain], options)
  const alive = () => pieces.filter(({ object }) => object.parent)
  return { app, land: land.current, pieces, alive }
}

test.for([{}, { rotation: [0, 0, 0.3], scale: [-1.2, 0.9, 1] }])(
  'the frame after a piece detaches matches the one before, outside the crater: %#',
  async (props) => {
    const src = generateMap({ seed: 2, width: 320, height: 240, style: 'hills' })
    const { app, land, pieces } = await withDebris({ src, islands: 'detach', ...props }, { physics: { paused: true } })
    const { terrain } = land
    terrain.fill(box([150, 130], 70, 200), { paint: '#48c' })
    terrain.carve(circle([185, 60], 15))
    for (const x of [70, 230]) terrain.carve(box([x, 110], 16, 220))
    terrain.carve(box([100, 212], 76, 16))
    terrain.carve(box([200, 212], 76, 16))
    const before = app.shot()
    pieces.length = 0
    terrain.carve(circle([150, 212], 18))
    const after = app.shot()
    expect(pieces).toHaveLength(1)
    // Resampled edges may differ by one step of the distance field, which is 1/32 px.
    const tolerance = props.rotation ? 8 : 1
    let changed = 0
    for (let i = 0; i < 320 * 240; i++) {
      const [x, y] = [i % 320, Math.floor(i / 320)]
      const onMap = land.toMap(after.toWorld(x, y))
      if (Math.hypot(onMap.x - 150, onMap.y - 212) > 26)
        changed += after.pixel(x, y).some((value, c) => Math.abs(value - before.pixel(x, y)[c]) > tolerance)
    }
    expect(changed).toBe(0)
  },
)

test("a piece's object follows its body, and leaves the scene with it", async () => {
  const { app, land, pieces, alive } = await withDebris({ src: flatLand({ islands: 'detach' }), name: 'cliff' })
  land.fill(box([0, 2], 1, 4))
  land.carve(box([0, 0.5], 2, 1))
  app.step(120)
  const [{ object, body }] = pieces
  expect([object.name, object.position.y, body.translation().y]).toEqual([
    'cliff debris',
    expect.closeTo(1.5, 1),
    expect.closeTo(1.5, 1),
  ])
  land.reset()
  app.step()
  expect(alive()).toEqual([])
})
