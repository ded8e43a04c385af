import { TerrainFire, TerrainFluids } from 'react-destructible-terrain'
import {
  box,
  circle,
  EffectsObject,
  fieldTerrain,
  hostTerrain,
  joinTerrain,
  TerrainObject,
} from 'react-destructible-terrain/three'
import { AmbientLight, Raycaster, Vector2 } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { built, inWorld } from '../support/behaving.js'
import { dropPillar } from '../support/debris.js'
import { terrainError } from '../support/errors.js'
import { block } from '../support/fluidScenes.js'
import { differences, eventually } from '../support/mount.jsx'
import { AIR, plain, show, SOIL } from '../support/picture.jsx'
import { plainApp } from '../support/plainApp.js'
import { addBody } from '../support/addBody.js'
import { silhouette } from '../support/scenes.js'
import { wire } from '../support/wire.js'

const LOOSE = { islands: 'detach', anchors: ['bottom'] }

async function load(src = plain, options) {
  const app = await plainApp()
  const land = await TerrainObject.load(src, { game: app.game, ...options })
  app.scene.add(land)
  return { ...app, land, handle: land.handle }
}

function urlOf({ data, width, height }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.getContext('2d').putImageData(new ImageData(Uint8ClampedArray.from(data), width, height), 0, 0)
  return canvas.toDataURL()
}

test.for([
  ['plain', {}],
  ['with looks', { looks: { soil: { color: '#369', topping: { color: '#0f0' } } }, backdrop: true, outlineWidth: 7 }],
  [
    'lit and thick',
    { lit: { bevel: 4 }, extrude: 2, toneMapped: false, position: [1, 0.5, 0], rotation: [0.3, 0.4, 0.2], scale: 0.8 },
  ],
])("%s, its frame equals the component's", async ([, options]) => {
  const edit = (land) => {
    land.explode([-2, 0], { radius: 1.3 })
    land.fill(box([2, 1], 2, 0.5, 0.3), { paint: 'red' })
    land.fluids.pour(circle([-2, -0.8], 0.4))
  }
  const { handle, scene, shot, frame } = await load(plain, { ...options, fluids: {}, fire: {} })
  scene.add(new AmbientLight('white', 2))
  edit(handle)
  frame(3, 0)
  const children = [
    <TerrainFluids key="fluids" />,
    <TerrainFire key="fire" />,
    <ambientLight key="light" intensity={2} />,
  ]
  const { app, land } = await show({ src: plain, ...options, children }, { physics: { paused: true } })
  edit(land)
  app.frame(3)
  const ours = shot(0)
  expect([ours.data.some(Boolean), differences(ours, app.shot())]).toEqual([true, 0])
})

test('bodies stand on it before anything is drawn, and three’s Raycaster misses holes', async () => {
  const { game, handle, land, camera, shot } = await load(urlOf(plain))
  const ball = addBody(game.world, [0, 1], { ball: true })
  for (let i = 0; i < 60; i++) game.step()
  expect(ball.translation().y).toBeCloseTo(0.25, 1)
  await expect(handle.toImage()).rejects.toThrow(/update first/)
  game.explode([3, -1], { radius: 1, terrain: handle })
  expect([shot().at(3, -1), shot().at(-3, -1)]).toEqual([AIR, SOIL])
  const hits = (x, y) => {
    const raycaster = new Raycaster()
    raycaster.setFromCamera(new Vector2(x / 5, y / 3.75), camera)
    return raycaster.intersectObject(land).length
  }
  expect([hits(3, -1), hits(-3, -1), hits(0, 2)]).toEqual([0, 1, 0])
})

test('debris follows its body, and moves evenly between steps', async () => {
  const pieces = []
  const { handle, frame, shot } = await load(plain, { ...LOOSE, onDebris: (piece) => pieces.push(piece) })
  dropPillar(handle, 0)
  frame(10)
  const heights = Array.from({ length: 13 }, () => frame(1, 1 / 240) ?? pieces[0].object.position.y)
  const drops = heights.slice(1).map((y, i) => heights[i] - y)
  expect(Math.max(...drops) / Math.min(...drops)).toBeLessThan(1.4)
  expect(Math.min(...drops)).toBeGreaterThan(0)
  frame(20, 1 / 15)
  expect(pieces[0].object.position.y).toBeCloseTo(pieces[0].body.translation().y, 3)
  expect([shot().at(0, 0.5)[3], shot().at(0, 3.5)]).toEqual([255, AIR])
})

test('set changes props in place, at once where nothing is to be loaded, and the last call wins', async () => {
  const ready = []
  const { land, handle, shot } = await load(plain, { onReady: ({ terrain }) => ready.push(terrain) })
  handle.carve(circle([0, -2], 1))
  land.set({ backdrop: 'blue', position: [0, 1] })
  expect(shot().at(0, -1)).toEqual([0, 0, 255, 255])
  land.set({ backdrop: undefined, fluids: {} })
  expect([shot().at(0, -1), land.position.y, handle.fluids.amount()]).toEqual([AIR, 1, 0])

  const [tall, low] = [40, 200].map((top) => urlOf(silhouette(320, 240, (x, y) => y >= top)))
  await Promise.all([land.set({ src: tall }), land.set({ src: low })])
  expect([handle.terrain.area, ready.length, handle.fluids.amount()]).toEqual([320 * 40, 2, 0])

  await expect(land.set({ src: 'data:image/png;base64,AAAA' })).rejects.toThrow(/not an image/)
  await land.set({ outlineWidth: 1 })
  expect([handle.terrain, shot().at(0, -2)]).toEqual([ready[1], SOIL])
})

test.for([
  [{ outlineWidth: -1 }, /outlineWidth/],
  [{ position: [1, NaN] }, /position/],
  [{ collapse: {} }, /islands/],
  [{ outlineColour: 'red' }, /no option "outlineColour"/],
  [{ onClick() {} }, /Raycaster/],
  [{ onCollisionEnter() {} }, /EventQueue/],
])('%o is refused, and changes nothing', async ([props, message]) => {
  const { land, game, shot } = await load()
  const before = shot()
  expect(() => land.set({ backdrop: 'red', scale: 2, ...props })).toThrow(terrainError('invalid-argument', message))
  await expect(TerrainObject.load(plain, { game, ...props })).rejects.toThrow(message)
  expect([differences(shot(), before), game.world.bodies.len()]).toEqual([0, 1])
})

test('it burns and gives way, and its effects show each blast once', async () => {
  const materials = { wood: { burnSpeed: 30, maxLoad: 300 }, soil: { maxLoad: 300 } }
  const src = built([['soil', 0, 0, 320, 20], ['wood', 140, 20, 180, 80], ['soil', 110, 80, 210, 150]], { width: 320, height: 240, islands: 'detach', materials }) // prettier-ignore
  const causes = new Set()
  const options = { fire: { burnTime: 0.2 }, collapse: { delay: 0.1 }, onChange: ({ by }) => causes.add(by) }
  const { land, handle, game, scene, frame, shot } = await load(src, options)
  handle.fire.ignite(inWorld(handle, block(178, 45, 182, 50)))
  frame(45, 1 / 15)
  expect([...causes]).toEqual(['fire', 'collapse'])
  // An ember may be in the way, and those fly by the wall clock.
  await eventually(() => shot().at(0, 0)).toEqual(AIR)

  const [effects, other] = [new EffectsObject({ dirt: 0, flash: false }), await TerrainObject.load(plain, { game })]
  scene.add(effects)
  for (const each of [land, other, land]) effects.watch(each)
  const puffs = () => effects.children[0].geometry.instanceCount
  game.explode([3, 1], { radius: 1 })
  frame(5)
  expect([puffs(), shot().at(3, 1)[3] > 100]).toEqual([14, true])
  land.dispose()
  other.dispose()
  game.explode([3, 1], { radius: 1 })
  expect(puffs()).toBe(14)
})

test('an endless map is drawn where the camera looks', async () => {
  const { camera, frame, shot, handle } = await load(fieldTerrain((x, y) => y))
  camera.position.x = 900
  frame(20)
  expect([shot().at(900, -1)[3], shot().at(900, 1)]).toEqual([255, AIR])
  handle.recenter([900, 0])
  camera.position.x = 0
  expect([shot().at(0, -1)[3], handle.toMap([0, 0]).x]).toEqual([255, 900 * 32])
})

test('it hosts a level with its debris, and follows one', async () => {
  const server = await load(plain, { ...LOOSE })
  const host = hostTerrain(server.handle)
  onTestFinished(() => host.close())
  const ends = wire()
  host.connect(ends[0])
  const app = await plainApp()
  const land = await TerrainObject.load(undefined, { follow: joinTerrain(ends[1]), game: app.game })
  app.scene.add(land)
  expect(app.shot().at(0, -1)).toEqual(AIR)
  dropPillar(server.handle, 2)
  const step = () => {
    server.frame()
    for (const end of ends) end.deliver()
    return [app.shot().at(0, -1)[3], land.handle.debris.length]
  }
  await eventually(step).toEqual([255, 1])
})

test('loading and disposing 100 times leaks no GPU memory and no bodies', async () => {
  const { game, scene, renderer, frame } = await plainApp({ width: 64, height: 48 })
  async function play() {
    const options = { game, ...LOOSE, materials: { soil: { burnSpeed: 30 } }, fluids: {}, fire: {}, collapse: {} }
    const [land, effects] = [await TerrainObject.load(plain, options), new EffectsObject()]
    scene.add(land, effects)
    effects.watch(land)
    dropPillar(land.handle, 0)
    land.handle.explode([-3, 0], { radius: 1, ignite: true })
    land.handle.fluids.pour(circle([3, 1], 0.5))
    frame()
    expect(land.handle.debris).toHaveLength(1)
    return [land, effects]
  }
  const reading = () => [
    renderer.info.memory.geometries,
    renderer.info.memory.textures,
    game.world.bodies.len(),
    game.world.colliders.len(),
  ]
  for (const each of await play()) each.dispose()
  const before = reading()
  // These keep the shaders, which would else be compiled 100 times.
  const kept = await play()
  for (const each of kept) each.removeFromParent()
  for (let i = 0; i < 100; i++) for (const each of await play()) each.dispose()
  for (const each of kept) each.dispose()
  expect([reading(), before.slice(2), scene.children]).toEqual([before, [0, 0], []])
})

test('it ends with its game, and needs none', async () => {
  const { game, land, scene, handle, shot } = await load()
  game.dispose()
  expect([land.parent, handle.isSolid([0, -1])]).toEqual([null, false])
  expect(() => land.set({})).toThrow(/disposed/)
  const alone = await TerrainObject.load(plain)
  scene.add(alone)
  alone.handle.explode([0, -1], { radius: 0.5 })
  expect([shot().at(0, -1), shot().at(2, -1), alone.handle.body]).toEqual([AIR, SOIL, null])
})
