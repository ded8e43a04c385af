import { createRef, Profiler } from 'react'
import { circle, DestructibleTerrain, ExplosionEffects, useExplosion, useTerrain } from 'react-destructible-terrain'
import { expect, test, vi } from 'vitest'
import { terrainError } from '../support/errors.js'
import { Body, eventually, flatLand, groundBelow, mount, watchCalls } from '../support/mount.jsx'
import { rectangle, silhouette } from '../support/scenes.js'

const plain = silhouette(320, 240, (x, y) => y >= 120)

function Probe({ into, name }) {
  Object.assign(into, { explode: useExplosion({ radius: 1 }), land: useTerrain(name) })
}

test('50 StrictMode remounts return textures, geometries and colliders to their starting counts', async () => {
  const land = createRef()
  const app = await mount(null)
  const { gl } = app.get()
  const { world } = app.rapier
  const counts = () => [
    gl.info.memory.textures,
    gl.info.memory.geometries,
    gl.info.programs.length,
    world.colliders.len(),
    world.bodies.len(),
    app.rapier.rigidBodyStates.size,
  ]
  app.frame()
  const atFirst = counts()
  for (let i = 0; i < 50; i++) {
    await app.render(
      <group key={i}>
        <DestructibleTerrain
          ref={land}
          src={plain}
          interior
          debug
          backdrop={plain}
          paints={{ plain }}
          islands="detach"
        />
        <ExplosionEffects />
      </group>,
    )
    land.current.fill({ type: 'box', center: { x: 0, y: 1 }, width: 1, height: 3, angle: 0 }, { paint: 'plain' })
    land.current.explode([0, 0.5])
    app.frame()
  }
  expect(world.bodies.len()).toBe(2)
  await app.render(null)
  app.frame()
  expect(counts()).toEqual(atFirst)
})

test('only a new src or image option starts a new level', async () => {
  const land = createRef()
  const [onReady, heard] = [vi.fn((handle) => handle.body.numColliders()), vi.fn()]
  const scene = (props) => (
    <DestructibleTerrain ref={land} src={plain} materials={{ gold: { hardness: 2 } }} onReady={onReady} {...props} />
  )
  const app = await mount(scene())
  const handle = land.current
  handle.subscribe(heard)
  const damaged = () => handle.terrain.area < handle.terrain.initialArea
  handle.explode([0, 0])
  await app.render(scene({ width: 5, colliders: 'polyline', filter: 'nearest', art: plain, type: 'kinematicPosition' }))
  expect([damaged(), onReady.mock.results.map(({ value }) => value > 0)]).toEqual([true, [true]])
  await app.render(scene({ alphaThreshold: 9 }))
  await eventually(() => onReady.mock.calls.length).toBe(2)
  expect([damaged(), land.current]).toEqual([false, handle])
  handle.explode([0, 0])
  expect(heard).toHaveBeenCalledTimes(2)
})

test("two canvases and two terrains on one image keep apart, and a caller's Terrain keeps its damage", async () => {
  const [one, two, left, right] = [{}, {}, createRef(), createRef()]
  const owned = flatLand()
  const first = await mount(
    <>
      <DestructibleTerrain name="left" ref={left} src={plain} position={[-5, 0, 0]} />
      <DestructibleTerrain name="right" ref={right} src={plain} position={[5, 0, 0]} />
      <Probe into={one} />
    </>,
  )
  const scene = (key) => [<DestructibleTerrain key={key} src={owned} />, <Probe key="probe" into={two} />]
  const second = await mount(scene('a'))
  expect(one.explode([0, 0]).changes).toHaveLength(2)
  expect(one.explode([0, -2], { terrain: 'left' }).changes).toHaveLength(1)
  expect(one.explode([0, -2], { terrain: right }).area).toBeCloseTo((Math.PI * 32 * 32) / 2, -1)
  expect([one.land, owned.area]).toEqual([null, owned.initialArea])
  expect(first.shot().at(0.5, -2)[3]).toBe(0)
  two.explode([0, 0])
  await second.render(scene('b'))
  expect(second.shot().at(0, -0.5)[3]).toBe(0)
})

test('useTerrain finds the named, the enclosing or the only terrain', async () => {
  const [named, inside, a, b] = [{}, {}, createRef(), createRef()]
  await mount(
    <>
      <Probe into={named} name="b" />
      <DestructibleTerrain ref={a} src={plain}>
        <Probe into={inside} />
      </DestructibleTerrain>
      <DestructibleTerrain ref={b} name="b" src={plain} />
    </>,
  )
  await eventually(() => named.land === b.current && inside.land === a.current).toBe(true)
})

test('edits show in queries at once, and in colliders in one batch with no React render, also while paused', async () => {
  const [land, onRender] = [createRef(), vi.fn()]
  const scene = (
    <Profiler id="land" onRender={onRender}>
      <DestructibleTerrain ref={land} src={plain} />
    </Profiler>
  )
  const app = await mount(scene)
  app.step()
  await app.render(scene, { paused: true })
  onRender.mockClear()
  const rebuilt = []
  watchCalls(app.rapier.rapier.Collider.prototype, 'setShape', (shape) => rebuilt.push(shape))
  for (let i = 0; i < 20; i++) land.current.explode([1, 0], { radius: 0.01 * (i + 1) })
  expect([land.current.isSolid([1, -0.1]), groundBelow(app, 1)]).toEqual([false, expect.closeTo(0)])
  app.frame()
  expect([rebuilt.length, groundBelow(app, 1)]).toEqual([1, expect.closeTo(-0.2)])
  expect(onRender).not.toHaveBeenCalled()
})

test('flushEvery spaces batches out, and "manual" waits for flush', async () => {
  const [land, onSettled] = [createRef(), vi.fn()]
  const app = await mount(<DestructibleTerrain ref={land} src={plain} flushEvery={3} />)
  const framesUntilDug = (x) => {
    land.current.explode([x, 0], { radius: 0.5, onSettled })
    for (let frames = 1; frames <= 5; frames++) if (app.shot().at(x, -0.2)[3] === 0) return frames
  }
  expect([framesUntilDug(-3), framesUntilDug(-1)]).toEqual([1, 3])
  await app.render(<DestructibleTerrain ref={land} src={plain} flushEvery="manual" />)
  expect([framesUntilDug(2), onSettled.mock.calls.length]).toEqual([undefined, 2])
  land.current.flush()
  expect([groundBelow(app, 2), onSettled.mock.calls.length]).toEqual([expect.closeTo(-0.5), 3])
})

test('with frameloop="demand" a blast and its effects ask for frames, and then all is still', async () => {
  const land = createRef()
  const app = await mount(
    [<DestructibleTerrain key="land" ref={land} src={plain} />, <ExplosionEffects key="effects" shake />],
    { frameloop: 'demand' },
  )
  const { gl, camera } = app.get()
  const quiet = async () => {
    const { frame } = gl.info.render
    for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame)
    return gl.info.render.frame === frame
  }
  await eventually(quiet).toBe(true)
  land.current.explode([0, 0])
  await eventually(() => camera.view?.enabled).toBe(true)
  expect(gl.info.render.calls).toBe(2)
  await eventually(quiet).toBe(true)
  expect([gl.info.render.calls, camera.view.enabled]).toEqual([1, false])
})

test('explode is safe in a collision handler, a query callback, a subscriber, and after unmount', async () => {
  const [probe, land, ball] = [{}, createRef(), createRef()]
  const names = []
  const onCollisionEnter = ({ other }) => {
    names.push(other.rigidBodyObject.name)
    if (names.length === 1) probe.explode([0, 0], { knockback: 0 })
  }
  const app = await mount(
    <>
      <DestructibleTerrain
        name="ground"
        ref={land}
        src={plain}
        onChange={({ bounds }) => bounds.minX > 200 && probe.explode([-4, 0])}
      />
      <Body ball ref={ball} position={[0, 0.5, 0]} onCollisionEnter={onCollisionEnter} />
      <Probe into={probe} />
    </>,
  )
  app.step(200)
  app.rapier.world.intersectionsWithPoint(ball.current.translation(), () => void probe.explode([3, 0]))
  app.step(5)
  expect([names[0], ball.current.translation().y < -0.4, groundBelow(app, 3), groundBelow(app, -4)]).toEqual([
    'ground',
    true,
    expect.closeTo(-1),
    expect.closeTo(-1),
  ])

  const handle = land.current
  await app.render(null)
  expect([
    probe.explode([2, -2]).area,
    handle.explode([2, -2]).area,
    handle.carve(circle([2, -2], 1)).area,
    handle.reset().bounds,
  ]).toEqual([0, 0, 0, null])
  expect([handle.isSolid([2, -3]), handle.raycast([2, 3], [0, -1]), handle.body]).toEqual([false, null, null])
  app.step()
})

test('bad input names its argument, changes nothing and never reaches Rapier', async () => {
  const [land, ball] = [createRef(), createRef()]
  const scene = (scale) => [
    <DestructibleTerrain key="land" ref={land} src={plain} scale={scale} interior />,
    <Body ball key="ball" ref={ball} position={[0, 3, 0]} />,
  ]
  const app = await mount(scene(1))
  const bad = [
    [/point\.x/, [NaN, 0], {}],
    [/radius/, [0, 0], { radius: -1 }],
    [/outline/, [0, 0], { shape: { type: 'polygon', outline: rectangle(0, 0, 1, 1).slice(2), holes: [] } }],
    [/knockback/, [0, 0], { knockback: NaN }],
    [/reach/, [0, 0], { reach: Infinity }],
    [/power/, [0, 0], { power: -1 }],
  ]
  for (const [cause, point, options] of bad)
    expect(() => land.current.explode(point, options)).toThrow(terrainError('invalid-argument', cause))
  for (const scale of [0, NaN, 1e-30, 1e30, 1]) {
    await app.render(scene(scale))
    app.step()
  }
  app.step(120)
  expect([land.current.terrain.area, ball.current.translation().y]).toEqual([320 * 120, expect.closeTo(0.25, 1)])
  land.current.explode([0, 0], { radius: 1e4 })
  app.step()
  expect(land.current.body.numColliders()).toBe(0)
})
