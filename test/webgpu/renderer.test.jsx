import { createRef } from 'react'
import { expect, test } from 'vitest'
import * as webgl from '../../src/index.ts'
import * as webgpu from '../../src/webgpu/index.ts'
import { terrainError } from '../support/errors.js'
import { expectPageErrors, flatLand, mount, watchCalls } from '../support/mount.jsx'
import { plain, show } from '../support/picture.jsx'
import { RENDERER } from '../support/renderers.js'

const { box, circle, DestructibleTerrain, ExplosionEffects, TerrainFluids } = webgpu

test('both entry points have the same names', () =>
  expect(Object.keys(webgpu).sort()).toEqual(Object.keys(webgl).sort()))

test.for(['DestructibleTerrain', 'TerrainFluids', 'ExplosionEffects'])(
  '<%s> from the wrong entry point names the right one',
  async (name) => {
    expectPageErrors()
    for (const [renderer, right, wrong, entry] of [
      ['webgl', webgl, webgpu, "'react-destructible-terrain'"],
      [RENDERER, webgpu, webgl, "'react-destructible-terrain/webgpu'"],
    ]) {
      const Wrong = wrong[name]
      const scene = (
        <right.DestructibleTerrain src={plain}>
          <Wrong src={plain} />
        </right.DestructibleTerrain>
      )
      await expect(mount(scene, { renderer, physics: false })).rejects.toThrow(
        terrainError('invalid-argument', `<${name}> from ${entry}`),
      )
    }
  },
)

test('a blast is one pass over its surroundings, and an idle slab draws into no target and uploads nothing', async () => {
  const { app, land } = await show({ src: plain, extrude: 1 })
  land.carve(circle([-3, -2], 0.5))
  app.frame()
  const { gl } = app.get()
  const [areas, uploads] = [[], []]
  watchCalls(
    gl,
    'render',
    (object, camera, target = gl.getRenderTarget()) => target && areas.push(target.scissor.z * target.scissor.w),
  )
  for (const method of ['updateAttribute', 'updateTexture']) watchCalls(gl.backend, method, () => uploads.push(method))
  app.frame(3)
  expect([areas, uploads]).toEqual([[], []])
  land.terrain.carve(circle([200, 170], 20))
  app.frame()
  expect([areas, uploads.includes('updateTexture')]).toEqual([[expect.toSatisfy((area) => area < 90 * 90)], false])
})

test('more debris builds no more shaders, and mounting again leaves nothing behind', async () => {
  const land = createRef()
  const app = await mount(null)
  const { gl } = app.get()
  let shaders = 0
  watchCalls(gl.backend, 'createNodeBuilder', () => shaders++)
  const drop = (x) => {
    land.current.fill(box([x, 1], 0.5, 3), { paint: 'plain' })
    land.current.explode([x, 0.5], { radius: 0.5 })
    app.frame(2)
  }
  const left = []
  for (let round = 0; round < 2; round++) {
    const children = [<ExplosionEffects key="effects" />, <TerrainFluids key="fluids" />]
    await app.render(
      <DestructibleTerrain ref={land} src={flatLand({ islands: 'detach' })} paints={{ plain }} {...{ children }} />,
    )
    land.current.fluids.pour(circle([-6, 1], 0.5))
    drop(-3)
    shaders = 0
    for (const x of [0, 3]) drop(x)
    expect([land.current.debris.length, shaders]).toEqual([3, 0])
    await app.render(null)
    app.frame()
    const { geometries, textures, renderTargets } = gl.info.memory
    left.push({ geometries, textures, renderTargets })
  }
  expect(left[1]).toEqual(left[0])
})
