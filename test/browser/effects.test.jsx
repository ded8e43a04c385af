import { createRef } from 'react'
import { circle, DestructibleTerrain, ExplosionEffects } from 'react-destructible-terrain'
import { expect, test, vi } from 'vitest'
import { mount } from '../support/mount.jsx'
import { AIR, plain, show } from '../support/picture.jsx'

test('dirt has the colour of what was removed, in proportion to its area; reduced motion stops the shake', async () => {
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('reduced-motion') }))
  const land = createRef()
  const app = await mount([
    <DestructibleTerrain key="land" ref={land} src={plain} outlineWidth={0} />,
    <ExplosionEffects key="effects" shake flash={false} smoke={false} />,
  ])
  land.current.fill(circle([0, 0], 3), { over: 'land', paint: 'blue' })
  const clods = (radius) => {
    app.frame(100)
    land.current.explode([0, 0], { radius })
    app.frame(12)
    return app.get().scene.getObjectByProperty('renderOrder', 1).geometry.instanceCount
  }
  const [small, large] = [clods(1), clods(Math.sqrt(5))]
  expect(large / small).toBeCloseTo(4, 0)
  const sky = app.shot().data.subarray(4 * 320 * 122)
  expect([
    sky.some((value, i) => i % 4 === 2 && value > 200),
    sky.some((value, i) => i % 4 === 0 && value > 0),
  ]).toEqual([true, false])
  expect(app.get().camera.view).toBeNull()
})

test('a blast flashes, burns, turns to grey smoke, and leaves nothing', async () => {
  const { app, land } = await show({ src: plain, children: <ExplosionEffects dirt={0} /> })
  land.explode([0, 2], { radius: 1 })
  const [red, green, , alpha] = app.shot().at(0, 2)
  expect([red > 200, green > 150, alpha > 150]).toEqual([true, true, true])
  app.frame(20)
  const sky = app.shot().data.subarray(4 * 320 * 122)
  const isGrey = (_, i) => i % 4 === 0 && sky[i + 3] > 100 && Math.abs(sky[i] - sky[i + 2]) < 25
  expect(sky.filter(isGrey).length).toBeGreaterThan(500)
  app.frame(120)
  expect(app.shot().at(0, 2)).toEqual(AIR)
})
