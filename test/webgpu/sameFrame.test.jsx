import { createRef } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import * as webgl from '../../src/index.ts'
import * as webgpu from '../../src/webgpu/index.ts'
import { mapBlob } from '../support/browserMaps.js'
import { STRATA, stripes, textureOf } from '../support/looks.js'
import { differences, mount } from '../support/mount.jsx'
import { RENDERER } from '../support/renderers.js'
import { in3D } from '../support/scene3D.jsx'
import { blastOn, imageOf, randomFrom } from '../support/scenes.js'

const { box, circle, generateMap } = webgl
const paints = { check: imageOf(16, 16, (x, y) => [(x >> 3) * 255, (y >> 3) * 255, 90, 255]) }

/** Draws on `WebGLRenderer` and on this project's renderer. At most `share` of the bytes may be over `tolerance` apart. */
async function expectSame(draw, { tolerance, share }) {
  const frames = [await draw(webgl, 'webgl'), await draw(webgpu, RENDERER)]
  for (const [i, expected] of frames[0].entries()) {
    expect(expected.data.filter(Boolean).length / expected.data.length).toBeGreaterThan(0.1)
    expect(differences(expected, frames[1][i], tolerance) / expected.data.length, `frame ${i}`).toBeLessThanOrEqual(
      share,
    )
  }
}

test('a cratered, painted real map gives the same frames and the same image', async (context) => {
  const src = await mapBlob(context, 'Octorama.map.png')
  await expectSame(
    async ({ DestructibleTerrain }, renderer) => {
      const ref = createRef()
      const scene = <DestructibleTerrain ref={ref} src={src} paints={paints} backdrop outlineWidth={5} />
      const app = await mount(scene, { width: 800, height: 500, physics: false, renderer })
      const { terrain } = ref.current
      const random = randomFrom(1)
      let last
      for (let i = 0; i < 300; i++) {
        const shape = blastOn(terrain, random)
        last = shape.center
        if (i % 3) terrain.carve(shape)
        else if (i % 2) terrain.paint(shape, i % 5 ? 'check' : '#ff008880')
        else terrain.fill(box(shape.center, 160, 24, random(0, 3)), { material: i % 4 ? 'ice' : 'rock' })
      }
      const { x, y } = ref.current.toWorld(last)
      const frames = [32, 100].map((zoom) => (app.look(x, y, zoom), app.shot()))
      return [...frames, await ref.current.toImage()]
    },
    { tolerance: 2, share: 0.001 },
  )
})

test.for([{}, { extrude: 2, lit: { bevel: 4 } }])('looks and toppings are the same: %o', (props) =>
  expectSame(
    async ({ DestructibleTerrain }, renderer) => {
      const looks = Object.fromEntries(
        STRATA.map((name, n) => [name, { texture: textureOf(n), size: 60, emissive: n * 8, outlineColor: n << 21 }]),
      )
      looks.soil.topping = { texture: paints.check, everywhere: true }
      looks.chalk.topping = { color: 'white', maxSlope: Math.PI, everywhere: true }
      const src = stripes(320, 240)
      const random = randomFrom(1)
      for (let i = 0; i < 25; i++) src.carve(blastOn(src, random))
      const app = await in3D(
        <DestructibleTerrain {...{ src, looks, ...props }} backdrop>
          <directionalLight position={[3, 5, 6]} intensity={2.5} />
        </DestructibleTerrain>,
        { renderer, canvas: { linear: true, flat: true }, gl: { antialias: false } },
      )
      return [
        [0, 0, 8],
        [3, 4, 5],
        [0, 0, 20],
      ].map((eye) => (app.lookFrom(eye), app.shot()))
    },
    { tolerance: 6, share: 0.005 },
  ),
)

test.for([0, 2])('lit land, water and sand with extrude=%i look the same', (extrude) =>
  expectSame(
    async ({ DestructibleTerrain, TerrainFluids }, renderer) => {
      const ref = createRef()
      const src = generateMap({ seed: 2, width: 320, height: 240, style: 'hills' })
      const app = await in3D(
        <DestructibleTerrain
          ref={ref}
          {...{ src, extrude }}
          materials={{ sand: {} }}
          lit={{ bevel: 6 }}
          sides={paints.check}
          backdrop
        >
          <directionalLight position={[3, 5, 6]} intensity={2.5} />
          <TerrainFluids />
        </DestructibleTerrain>,
        // Without sRGB output, both blend the same numbers.
        { renderer, canvas: { flat: true, linear: true } },
      )
      ref.current.carve(circle([0, -1], 1.8))
      ref.current.fluids.pour(circle([0, -1], 1.4))
      ref.current.fluids.pour(circle([3, 3], 0.6), 'sand')
      app.lookFrom([3, 4, 8])
      return [app.shot(), (app.frame(20), app.shot())]
    },
    { tolerance: 4, share: 0.003 },
  ),
)

test('the effects of a blast look the same', () => {
  onTestFinished(() => vi.restoreAllMocks())
  return expectSame(
    async ({ DestructibleTerrain, ExplosionEffects }, renderer) => {
      const ref = createRef()
      const src = imageOf(320, 240, (x, y) => [150, 100, 50, y > 120 ? 255 : 0])
      const scene = [
        <DestructibleTerrain key="land" ref={ref} src={src} />,
        <ExplosionEffects key="effects" />,
        <color key="sky" attach="background" args={['#48c']} />,
      ]
      const app = await mount(scene, { physics: false, renderer, canvas: { flat: true, linear: true } })
      app.frame()
      const random = randomFrom(1)
      const dice = vi.spyOn(Math, 'random').mockImplementation(() => random())
      ref.current.explode([0, 0], { radius: 1.5 })
      dice.mockRestore()
      return [2, 6, 15].map((frames) => (app.frame(frames), app.shot()))
    },
    { tolerance: 4, share: 0.003 },
  )
})
