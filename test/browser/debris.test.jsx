import { createRef } from 'react'
import { box, circle, DestructibleTerrain, generateMap, polygon, Terrain } from 'react-destructible-terrain'
import { expect, test } from 'vitest'
import { Body, flatLand, mount } from '../support/mount.jsx'
import { randomFrom, rectangle } from '../support/scenes.js'

async function withDebris(props, options) {
  const [land, pieces] = [createRef(), []]
  const terrain = <DestructibleTerrain key="land" ref={land} onDebris={(piece) => pieces.push(piece)} {...props} />
  const app = await mount([terrain], options)
  const alive = () => pieces.filter(({ object }) => object.parent)
  return { app, land: land.current, pieces, alive, add: (body) => app.render([terrain, body]) }
}

const detaching = () => flatLand({ islands: 'detach' })
const dropPillar = (land, x, width = 1) => {
  land.fill(box([x, 2], width, 4))
  land.carve(box([x, 0.5], width + 0.2, 1))
}

test('a ball fits in the hollow of a fallen C, which has its true mass', async () => {
  const { app, land, pieces, add } = await withDebris({ src: detaching() })
  land.fill(
    polygon([
      [-2, 1],
      [-0.2, 1],
      [-0.2, -1],
      [0.2, -1],
      [0.2, 1],
      [2, 1],
      [2, 4],
      [1.5, 4],
      [1.5, 1.5],
      [-1.5, 1.5],
      [-1.5, 4],
      [-2, 4],
    ]),
  )
  land.carve(box([0, 0.5], 1, 1))
  const ball = createRef()
  await add(<Body ball key="ball" ref={ball} size={1} position={[0, 6, 0]} />)
  app.step(240)
  expect(pieces).toHaveLength(1)
  expect([pieces[0].area / 1024, pieces[0].body.mass()]).toEqual([expect.closeTo(4.5), expect.closeTo(4.5 * 2)])
  expect(ball.current.translation().y).toBeCloseTo(1, 1)
})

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

test('debris is pushed by the blast that frees it, and can be blasted and split again', async () => {
  const { app, land, pieces, alive } = await withDebris({ src: detaching() }, { physics: { gravity: [0, 0, 0] } })
  land.fill(box([0, 2], 0.5, 5.5))
  land.explode([0, 0.5], { radius: 0.6, knockback: 1 })
  app.step()
  expect(pieces[0].body.linvel().y).toBeCloseTo(0.5, 1)
  const mass = pieces[0].body.mass()
  expect(land.explode([0, 3], { radius: 0.5 }).changes).toEqual([])
  app.step()
  expect(alive()).toHaveLength(2)
  expect(pieces[0].body.mass() + pieces[1].body.mass()).toBeCloseTo(mass - 0.96, 1)
  expect(pieces[0].body.linvel().y * pieces[1].body.linvel().y).toBeLessThan(0)
})

test('crumbs turn to dust; the cap, the kill distance, a restore and a reset remove debris', async () => {
  const { app, land, pieces, alive } = await withDebris({
    src: detaching(),
    debris: { minArea: 500, max: 3, killDistance: 2 },
  })
  const bodies = () => app.rapier.world.bodies.len() - 1
  dropPillar(land, -8, 0.1)
  app.step()
  expect(pieces).toEqual([])
  for (const x of [-6, -4, -2, 0]) dropPillar(land, x)
  app.step()
  expect([alive().length, bodies()]).toEqual([3, 3])
  alive()[0].body.setTranslation({ x: 13, y: 0, z: 0 }, true)
  app.step()
  expect(bodies()).toBe(2)

  land.fill(box([6, 2], 1, 4))
  const snapshot = land.terrain.snapshot()
  land.carve(box([6, 0.5], 2, 1))
  app.step()
  expect(bodies()).toBe(3)
  land.terrain.restore(snapshot)
  app.step()
  expect(bodies()).toBe(2)
  land.reset()
  app.step()
  expect(bodies()).toBe(0)
})

test.for([4, 5, 12])(
  'after 1,000 blasts no debris has left the plane or sunk, and the pile sleeps (seed %d)',
  async (seed) => {
    const size = { width: 640, height: 480 }
    const src = Terrain.fromPolygons([rectangle(0, 0, 640, 480), rectangle(20, 20, 620, 460)], {
      ...size,
      islands: 'detach',
    })
    src.fill(box([320, 240], 640, 480), { over: 'land', material: 'rock' })
    const { app, land, pieces, alive } = await withDebris({ src })
    const random = randomFrom(seed)
    for (let i = 0; i < 1000; i++) {
      if (i % 25 === 0) {
        const x = random(-7, 7)
        land.fill(box([x, 6], 0.3, 2))
        land.fill(circle([x, 4.8], random(0.5, 1)))
        land.fill(box([x, 4.8], random(1, 3), 0.4, random(0, 3)))
        land.carve(box([x, 6.5], 1, 0.8))
      }
      const { x, y } = alive()[Math.floor(random(0, alive().length))]?.body.worldCom() ?? { x: 0, y: 0 }
      land.explode([x + random(-1, 1), y + random(-1, 1)], { radius: 0.25, reach: 3, knockback: random(5, 40) })
      app.step(3)
    }
    app.step(900)
    expect(pieces.length).toBeGreaterThan(40)
    expect(alive().length).toBeGreaterThan(25)
    for (const { body } of alive()) {
      const { x, y } = body.worldCom()
      expect([body.translation().z, body.rotation().x, body.rotation().y]).toEqual([
        expect.closeTo(0, 5),
        expect.closeTo(0, 5),
        expect.closeTo(0, 5),
      ])
      expect([Math.abs(x) < 9.4, Math.abs(y) < 6.9, body.isSleeping()]).toEqual([true, true, true])
    }
  },
)
