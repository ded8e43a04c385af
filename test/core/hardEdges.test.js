import { Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { areaOf, edgesOf } from '../support/oracle.js'
import { inRapier, rapier } from '../support/rapier.js'
import { imageOf, randomFrom, silhouette } from '../support/scenes.js'

const SIZE = 280

/** Land on one side of a line, which half the time passes close by a corner of four chunks. */
function slope(seed) {
  const random = randomFrom(seed)
  const angle = seed % 5 ? random(0, 2 * Math.PI) : (Math.PI / 4) * Math.floor(random(0, 8)) + random(-0.06, 0.06)
  const through = [0, 1].map(() => 128 + (seed % 2 ? random(-2, 2) : random(-40, 40)))
  const normal = { x: Math.cos(angle), y: Math.sin(angle) }
  return { normal, height: (x, y) => (x - through[0]) * normal.x + (y - through[1]) * normal.y }
}

test.for([0, 100, 200])('a slope with no anti-aliasing is straight at any angle (100 seeds from %i)', (first) => {
  for (let seed = first; seed < first + 100; seed++) {
    const { normal, height } = slope(seed)
    const terrain = Terrain.fromImage(silhouette(SIZE, SIZE, (x, y) => height(x + 0.5, y + 0.5) < 0))
    // In the last pixels before the map's border, too little is drawn to tell the angle.
    const inset = ({ x, y }) => Math.min(x, y, SIZE - x, SIZE - y)
    const onBorder = (a, b) => Math.max(inset(a), inset(b), inset({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })) <= 3
    for (const [a, b] of edgesOf(terrain.outlines()).filter(([a, b]) => !onBorder(a, b))) {
      const cosine = ((b.y - a.y) * normal.x - (b.x - a.x) * normal.y) / Math.hypot(b.x - a.x, b.y - a.y)
      expect((Math.acos(Math.min(1, cosine)) * 180) / Math.PI, `seed ${seed} at ${a.x}, ${a.y}`).toBeLessThan(10)
      expect(Math.abs(height(a.x, a.y)), `seed ${seed}`).toBeLessThan(1)
    }
  }
})

test.for([0.1, 0.37, 0.7])('a ball rolls down a hard slope of %f as far as down a true one', (rise) => {
  const [width, height] = [1024, 800]
  const rolled = (terrain) => {
    const { world } = inRapier(terrain, [1 / 32, 0, 0, -1 / 32, 0, 0])
    const desc = rapier.RigidBodyDesc.dynamic().setTranslation(1, -rise - 1.2, 0)
    const ball = world.createRigidBody(desc.enabledTranslations(true, true, false))
    world.createCollider(rapier.ColliderDesc.ball(0.25), ball)
    for (let i = 0; i < 200; i++) world.step()
    return ball.translation().x - 1
  }
  const corners = [0, 50, width, 50 + rise * width, width, height, 0, height]
  const exact = Terrain.fromPolygons([[0, 2, 4, 6].map((i) => corners.slice(i, i + 2))], { width, height })
  const hard = Terrain.fromImage(silhouette(width, height, (x, y) => y + 0.5 > 50 + rise * (x + 0.5)))
  expect(rolled(hard) / rolled(exact)).toBeCloseTo(1, 1)
})

test.for([2, 3, 16, 100])('a box of %i px stays square, wherever it lies', (size) => {
  for (const left of [20, 127, 128, 129 - size, 128 - size]) {
    const inside = (value) => value >= left && value < left + size
    const rings = Terrain.fromImage(silhouette(300, 300, (x, y) => inside(x) && inside(y))).outlines()
    expect([rings.map((ring) => ring.length), areaOf(rings)]).toEqual([[4], size * size])
  }
})

test.for([3, 8, 40])('a hard disc of radius %i keeps its size', (radius) => {
  const depth = (x, y) => radius - Math.hypot(x - 126.2, y - 120.7)
  const image = silhouette(200, 200, (x, y) => depth(x + 0.5, y + 0.5) > 0)
  const terrain = Terrain.fromImage(image)
  for (const { x, y } of terrain.outlines().flat()) expect(Math.abs(depth(x, y))).toBeLessThan(0.7)
  expect(Math.abs(Math.sqrt(terrain.area / Math.PI) - radius)).toBeLessThan(0.35)
})

test('a one-pixel rope survives in one piece at any angle (seed 1)', () => {
  const random = randomFrom(1)
  for (let i = 0; i < 60; i++) {
    const [rise, offset, turned] = [random(-1, 1), random(126, 130), i % 2]
    const onRope = (u, v) => u > 20 && u < 230 && v === Math.floor(offset + rise * (u - 128))
    const terrain = Terrain.fromImage(
      imageOf(256, 256, (x, y) => [0, 0, 0, (turned ? onRope(y, x) : onRope(x, y)) * 255]),
    )
    expect(terrain.outlines()).toHaveLength(1)
    expect(terrain.area / 209).toSatisfy((share) => share > 0.75 && share < 1.25)
  }
})
