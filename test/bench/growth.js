// Costs that must grow no faster than their cause, and steps that must not stand out.
import * as library from 'react-destructible-terrain/core'
import { TerrainWorld } from 'react-destructible-terrain/physics'
import { block, dug } from '../support/fluidScenes.js'
import { rapier } from '../support/rapier.js'
import { randomFrom, rectangle } from '../support/scenes.js'
import { median, report, time } from './measure.js'

const { box, circle, Terrain } = library

const newGame = () => new TerrainWorld(rapier, new rapier.World({ x: 0, y: -9.81, z: 0 }))
const ground = (width, options) =>
  Terrain.fromPolygons([rectangle(0, 320, width, 640)], { width, height: 640, ...options })
const sum = (values) => values.reduce((a, b) => a + b)

function addBall(game, x, y, desc) {
  const body = game.world.createRigidBody(desc.setTranslation(x, y, 0))
  game.world.createCollider(rapier.ColliderDesc.ball(0.4), body)
  return body
}

/** Terrains that stand apart, each with a ball and what `furnish` adds. That returns what to do before each step. */
function apart(count, furnish) {
  const game = newGame()
  const acts = Array.from({ length: count }, (_, i) => {
    const [x, y] = [12 * (i % 10), 30 * Math.floor(i / 10)]
    const land = game.add(ground(256), { position: [x, y], fluids: {} })
    addBall(game, x + 3, y + 0.4, rapier.RigidBodyDesc.dynamic().setCanSleep(false).lockRotations())
    return furnish(game, land, x, y)
  })
  return (tick) => {
    for (const act of acts) act(tick)
    return time(() => game.step())
  }
}

const FURNISHINGS = {
  'moving water': (_, land, x, y) => (tick) => tick % 40 === 0 && land.fluids.pour(box([x - 2, y + 3], 1, 1)),
  'a character'(game, _, x, y) {
    const hero = game.character(addBall(game, x - 2, y + 0.45, rapier.RigidBodyDesc.kinematicPositionBased()))
    return (tick) => hero.walk(tick % 60 < 30 ? 1 : -1)
  },
}

/** The same ground is carved on both maps, in turn. */
function mapSize() {
  const maps = [
    [512, 512],
    [32768, 4096],
  ].map(([width, height]) => {
    const terrain = Terrain.fromPolygons([rectangle(0, 200, width, height)], { width, height })
    return { terrain, start: terrain.snapshot() }
  })
  const random = randomFrom(1)
  const samples = Array.from({ length: 20_000 }, (_, run) => {
    const shape = circle([random(64, 448), random(200, 448)], 20)
    const times = []
    for (const n of run % 2 ? [0, 1] : [1, 0]) {
      times[n] = time(() => {
        maps[n].terrain.carve(shape)
        maps[n].terrain.restore(maps[n].start)
      })
    }
    return times
  })
  const [small, large] = [0, 1].map((n) => median(samples.map((pair) => pair[n])))
  report('A carve and its undo on 32768×4096, against 512×512', large / small, '×', { atMost: 1.1 })
}

function manyTerrains() {
  for (const [name, furnish] of Object.entries(FURNISHINGS)) {
    const steps = [10, 100].map((count) => apart(count, furnish))
    const samples = Array.from({ length: 300 }, (_, tick) => steps.map((step) => step(tick)))
    const [few, many] = [0, 1].map((n) => median(samples.map((pair) => pair[n])))
    report(`A step of 100 terrains with ${name} each, against 10`, many / few, '×', { atMost: 13 })
  }
}

function undermine(width) {
  const { terrain, fluids } = dug(library, [[0, 0, width, 400]], { width })
  terrain.fill(block(0, 200, width, 260), { material: 'sand' })
  terrain.carve(block(0, 259, width, 280))
  const ticks = []
  while (!fluids.asleep) ticks.push(time(() => fluids.step()))
  return { all: sum(ticks), worst: Math.max(...ticks) }
}

function sandBand() {
  const runs = Array.from({ length: 5 }, () => [undermine(800), undermine(8000)])
  const ratio = (key) => median(runs.map(([narrow, wide]) => wide[key] / narrow[key]))
  report('Undermining 8,000 px of sand, against 800: all its ticks', ratio('all'), '×', { atMost: 13 })
  report('  the worst tick', ratio('worst'), '×', { atMost: 13 })
}

/** The step after a girder is built across a cratered piece, against one after it is built in the open. */
function girder(seed) {
  const game = newGame()
  const land = game.add(ground(1024, { islands: 'detach' }))
  const random = randomFrom(seed)
  land.fill(box([0, 2], 8, 4))
  for (let i = 0; i < 25; i++) land.carve(circle([random(-4, 4), random(1, 4)], random(0.15, 0.4)))
  land.carve(box([0, 0.1], 9, 0.2))
  const falling = Array.from({ length: 60 }, () => time(() => game.step()))
  const [open, across] = [12, 0].map((x) => {
    land.fill(box([x, 2], x ? 4 : 10, 12 / 32, random(-0.5, 0.5)))
    return time(() => game.step())
  })
  game.world.free()
  return { open: across / open, falling: across / median(falling) }
}

function rubble() {
  const game = newGame()
  const land = game.add(ground(2048, { islands: 'detach' }), { debris: { settleAfter: 0.5 } })
  for (let i = 0; i < 24; i++) land.fill(box([2.5 * i - 29, 1], 1.5, 2))
  land.carve(box([0, 0.4], 64, 0.8))
  game.step()
  const steps = []
  while (land.debris.length > 0) {
    const count = land.debris.length
    steps.push({ cost: time(() => game.step()), settled: count - land.debris.length })
  }
  game.world.free()
  const settling = steps.filter(({ settled }) => settled > 0).map(({ cost }) => cost)
  return Math.max(...settling) / (sum(steps.map(({ cost }) => cost)) / steps.length)
}

export function growth() {
  mapSize()
  manyTerrains()
  sandBand()
  const girders = Array.from({ length: 21 }, (_, seed) => girder(seed))
  report('The step after a girder is built across a cratered piece', median(girders.map(({ open }) => open)), '×')
  report('  against a step of that piece alone', median(girders.map(({ falling }) => falling)), '×')
  report('The worst step in which 24 pieces settle, against the mean', median(Array.from({ length: 9 }, rubble)), '×')
}
