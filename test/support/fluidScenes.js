// Scenes of fluids that tests and benchmarks share. Each takes the library, and returns a terrain with its fluids.
import { anyShape, randomFrom, rectangle } from './scenes.js'

export const block = (left, top, right, bottom) => ({
  type: 'box',
  center: { x: (left + right) / 2, y: (top + bottom) / 2 },
  width: right - left,
  height: bottom - top,
  angle: 0,
})

export const KINDS = { oil: { density: 0.7, color: '#c9a227' }, lava: { density: 3, viscosity: 0.8, color: '#f4511e' } }

/** Solid land with these boxes dug out of it. */
export function dug({ Terrain, Fluids }, boxes, { width = 1024, height = 512, ...options } = {}) {
  const terrain = Terrain.fromPolygons([rectangle(0, 0, width, height)], { width, height, materials: { sand: {} } })
  for (const each of boxes) terrain.carve(block(...each))
  return { terrain, fluids: new Fluids(terrain, { kinds: KINDS, ...options }) }
}

/** 300 by 300 px of water at one end of a tank that is 1,000 px wide. Its wall has just gone. */
export function dam(library, size) {
  const { terrain, fluids } = dug(
    library,
    [
      [12, 0, 312, 480],
      [332, 0, 1012, 480],
    ],
    size,
  )
  fluids.pour(block(12, 180, 312, 480))
  terrain.carve(block(300, 0, 340, 480))
  return { terrain, fluids }
}

/** Two arms and a tunnel between their feet. The left arm is full. */
export function uTube(library) {
  const { terrain, fluids } = dug(library, [
    [100, 0, 180, 480],
    [100, 440, 500, 480],
    [420, 0, 500, 480],
  ])
  fluids.pour(block(100, 20, 180, 480))
  return { terrain, fluids }
}

/** Steps until it sleeps, and returns the ticks that took. */
export function runDown(fluids, most = 20_000) {
  let ticks = 0
  while (ticks < most && fluids.step()) ticks++
  return ticks
}

/** One pour, drain, carve or fill, somewhere. Returns the px² of each kind that it added. */
export function stir({ terrain, fluids }, random, kinds) {
  const shape = anyShape(random, terrain, 50, random() < 0.3 ? 4 : 0)
  const [kind, choice] = [kinds[Math.floor(random(0, kinds.length))], random()]
  if (choice < 0.4) return { [kind]: fluids.pour(shape, kind) }
  if (choice < 0.5) return { [kind]: -fluids.drain(shape, kind) }
  if (choice < 0.8) terrain.carve(shape)
  else terrain.fill(shape)
  return {}
}

export function hills({ Terrain, Fluids, generateMap }, seed, options) {
  const terrain = Terrain.fromImage(generateMap({ seed, width: 512, height: 256, style: 'hills' }), {
    materials: { sand: {} },
  })
  return { terrain, fluids: new Fluids(terrain, { kinds: KINDS, ...options }) }
}

/** Plays on from tick `from`, the same way each time. */
export function playGolden(scene, from, to) {
  for (let tick = from; tick < to; tick++) {
    if (tick % 10 === 0) stir(scene, randomFrom(tick + 1), ['water', 'water', 'oil', 'lava', 'sand'])
    scene.fluids.step()
  }
  return `${scene.terrain.checksum()}-${scene.fluids.checksum()}`
}

export const goldenFluids = (library) => playGolden(hills(library, 'golden', { open: ['left'] }), 0, 1000)

export const GOLDEN_FLUIDS = 'd121172acf5d44ee-bdc4cd049a4e1874'
