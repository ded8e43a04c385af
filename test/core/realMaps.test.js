import * as second from 'clipper2-ts'
import { box, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { figureRegion } from '../../src/core/edit/figureRegion.js'
import { regionArea, ringArea, ringPoints } from '../../src/core/geometry/ring.js'
import { triangulate } from '../../src/core/geometry/triangulate.js'
import { difference } from '../../src/core/geometry/clip.js'
import { chunksTouching } from '../../src/core/land/land.js'
import { regionBounds } from '../../src/core/geometry/ring.js'
import { chunksOf } from '../support/chunks.js'
import { depthIn, uniformAround } from '../support/oracle.js'
import { REAL_MAPS, realMap } from '../support/outsideFiles.js'
import { blastOn, randomFrom } from '../support/scenes.js'

const PX2 = 256 * 256

test.for(REAL_MAPS)(
  '%s after 1,000 blasts matches the image, the circles, earcut and clipper2-ts',
  async (name, context) => {
    const image = await realMap(context, `${name}.png`)
    const terrain = Terrain.fromImage(image)
    const start = terrain.clone()
    const random = randomFrom(1)
    const blasts = Array.from({ length: 1000 }, () => blastOn(start, random))

    let worstClip = 0
    for (const blast of blasts) {
      const { land } = terrain.model.state
      const cutter = figureRegion(terrain.carve(blast).edit.figure, land)
      for (const { land: subject } of chunksTouching(land, regionBounds(cutter))) {
        const paths = (region) => region.map((ring) => ringPoints(ring))
        const expected = second.areaPaths(second.difference(paths(subject), paths(cutter), second.FillRule.NonZero))
        worstClip = Math.max(worstClip, Math.abs(regionArea(difference(subject, cutter)) - expected) / PX2)
      }
    }
    expect(worstClip).toBeLessThan(1)

    const wrong = []
    let judged = 0
    for (let i = 0; i < 30_000; i++) {
      // Two samples in three are near a crater, where mistakes would be.
      const { center } = blasts[i % 1000]
      const p =
        i % 3
          ? { x: center.x + random(-70, 70), y: center.y + random(-70, 70) }
          : { x: random(0, image.width), y: random(0, image.height) }
      if (p.x < 0 || p.y < 0 || p.x >= image.width || p.y >= image.height) continue
      const depth = blasts.reduce((deepest, blast) => Math.max(deepest, depthIn(blast, p)), -Infinity)
      const drawn = uniformAround(image, (x, y) => image.data[4 * (y * image.width + x) + 3] >= 128, p)
      const expected = depth > 1.5 || drawn === false ? false : depth < -1.5 ? drawn : undefined
      if (expected === undefined) continue
      judged++
      if (terrain.isSolid(p) !== expected) wrong.push(p)
    }
    expect(wrong).toEqual([])
    expect(judged).toBeGreaterThan(20_000)

    for (const chunk of [...chunksOf(start.model.state.land), ...chunksOf(terrain.model.state.land)]) {
      const { vertices, indices } = triangulate(chunk.land, { refined: true })
      let area = 0
      for (let i = 0; i < indices.length; i += 3) {
        area += Math.abs(ringArea(indices.slice(i, i + 3).flatMap((v) => [vertices[2 * v], vertices[2 * v + 1]])))
      }
      expect(Math.abs(area - regionArea(chunk.land)) / PX2).toBeLessThan(1)
    }
  },
)

test("carving everything leaves the red of portal's mask", async (context) => {
  const mask = await realMap(context, 'portal.mask.png')
  const terrain = Terrain.fromImage(await realMap(context, 'portal.map.png'), { mask, format: 'hedgewars' })
  const red = new Uint32Array(mask.data.buffer).reduce((count, pixel) => count + (pixel === 0xff0000ff), 0)
  const change = terrain.carve(box([2048, 1024], 5000, 3000), { power: Infinity })
  expect(Math.abs(terrain.area / red - 1)).toBeLessThan(0.01)
  expect(change.byMaterial.rock).toBe(0)
  expect(change.byMaterial.object).toBeGreaterThan(0)
  expect(change.byMaterial.rubber).toBeGreaterThan(0)
})

test('a mask with no art is a map', async (context) => {
  const terrain = Terrain.fromImage(null, { mask: await realMap(context, 'ClimbHome.mask.png'), format: 'hedgewars' })
  expect(terrain.height).toBe(32768)
  expect(terrain.area).toBeGreaterThan(0)
})

test('Cave after 1,000 blasts saves in at most 256 kB', async (context) => {
  const terrain = Terrain.fromImage(await realMap(context, 'Cave.map.png'))
  const random = randomFrom(2)
  for (let i = 0; i < 1000; i++) terrain.carve(blastOn(terrain, random))
  expect(terrain.save().length).toBeLessThanOrEqual(256_000)
  expect(Terrain.load(terrain.save()).checksum()).toBe(terrain.checksum())
})
