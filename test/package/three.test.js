// What needs another version of three than the one that we develop on, or no React.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from 'playwright'
import { expect, inject, onTestFinished, test } from 'vitest'
import { launchOptions } from '../../scripts/browser.js'
import { examplesIn } from '../support/docExamples.js'
import { examplePage, expectBlastUnderBall } from '../support/examplePage.js'
import { freshApp, manifest, run, serve } from '../support/freshApp.js'

const pinned = (name) => `${name}@${manifest.devDependencies[name]}`
const PEERS = ['react', 'react-dom', '@react-three/fiber', '@react-three/rapier', 'vite'].map(pinned)

/** `show` mounts a scene with land whose surface is at y = 0, and `seen` reads the canvas at a point of the world. */
const STAGE = `
import { Canvas } from '@react-three/fiber'
import { createRoot } from 'react-dom/client'
import { DestructibleTerrain, Terrain } from 'react-destructible-terrain'
import { Vector3 } from 'three'

export const show = (children, landProps, canvasProps) =>
  new Promise((resolve) => {
    const src = Terrain.fromPolygons([[[0, 120], [320, 120], [320, 240], [0, 240]]], { width: 320, height: 240 })
    const element = document.body.appendChild(document.createElement('div'))
    element.style.cssText = 'width:320px;height:240px'
    let get
    createRoot(element).render(
      <Canvas flat dpr={1} frameloop="never" onCreated={(state) => (get = state.get)} {...canvasProps}>
        <DestructibleTerrain src={src} onReady={(land) => setTimeout(() => resolve({ ...get(), land }))} {...landProps} />
        {children}
      </Canvas>,
    )
  })

export function seen({ gl, camera }, x, y) {
  const [context, point, pixel] = [gl.getContext(), new Vector3(x, y, 0).project(camera), new Uint8Array(4)]
  context.readPixels(160 * (1 + point.x), 120 * (1 + point.y), 1, 1, context.RGBA, context.UNSIGNED_BYTE, pixel)
  return [...pixel]
}`

/** Builds an app from a module that exports `look`, and returns what that gives in a browser. */
async function lookIn(packages, code) {
  const folder = await freshApp(
    {
      'index.html': '<body style="margin:0"><script type="module" src="/main.js"></script></body>',
      'main.js': "import { look } from './look.jsx'; window.looked = look()",
      'stage.jsx': STAGE,
      'look.jsx': code,
    },
    [inject('tarball'), ...PEERS, ...packages],
  )
  const vite = 'node_modules/vite/bin/vite.js'
  await run(folder, process.execPath, vite, 'build')
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.goto(await serve(folder, [vite, 'preview', '--host', '127.0.0.1']))
  return page.evaluate('window.looked')
}

test("the NormalPass and the OutlineEffect of postprocessing see flat land's shape", async () => {
  const code = `
    import { BlendFunction, EffectComposer, EffectPass, NormalPass } from 'postprocessing'
    import { OutlineEffect, OverrideMaterialManager, RenderPass, TextureEffect } from 'postprocessing'
    import { circle } from 'react-destructible-terrain'
    import { seen, show } from './stage.jsx'

    export async function look() {
      const app = await show(null, { outlineWidth: 0 }, { orthographic: true, camera: { zoom: 32, position: [0, 0, 20] } })
      const { gl, scene, camera, land } = app
      land.carve(circle([2, -2], 1))
      land.flush()
      const draw = (...passes) => {
        const composer = new EffectComposer(gl)
        for (const pass of [new RenderPass(scene, camera), ...passes]) composer.addPass(pass)
        composer.render()
      }
      return [false, true].map((swapsMaterials) => {
        OverrideMaterialManager.workaroundEnabled = swapsMaterials
        // Turned, so that its normal is not the one that the pass clears to.
        land.object.rotation.y = 0.5
        const normals = new NormalPass(scene, camera)
        draw(normals, new EffectPass(camera, new TextureEffect({ texture: normals.texture, blendFunction: BlendFunction.SRC })))
        const [outside] = seen(app, 4.9, 3.5)
        const isLand = ([x, y]) => seen(app, x, y)[0] > outside + 20
        const normal = { land: isLand([-2, -2]), air: isLand([-2, 2]), hole: isLand([1.75, -2]) }

        land.object.rotation.y = 0
        const effect = new OutlineEffect(scene, camera, { visibleEdgeColor: 0x0000ff, edgeStrength: 10, resolutionScale: 1 })
        effect.selection.add(land.object)
        draw(new EffectPass(camera, effect))
        const isLine = (x, y) => [-1, 0, 1].some((step) => seen(app, x, y + step / 32)[2] > 200)
        const outline = { surface: isLine(-2, 0), crater: isLine(2, -1), land: isLine(-2, -2), air: isLine(-2, 2) }
        effect.selection.clear()
        return { normal, outline }
      })
    }`
  const right = {
    normal: { land: true, air: false, hole: false },
    outline: { surface: true, crater: true, land: false, air: false },
  }
  expect(await lookIn(['three@0.187.0', 'postprocessing@6.39.6'], code)).toEqual([right, right])
})

test.for(['0.178.0', '0.182.0', '0.183.0', '0.186.0', '0.187.0'])(
  "with a reversed depth buffer on three %s, a sprite at the land's z is before it",
  async (version) => {
    const code = `
      import { seen, show } from './stage.jsx'

      export async function look() {
        const sprites = [false, true].map((transparent, i) => (
          <mesh key={i} position={[4 * i - 2, -2, 0]}>
            <planeGeometry />
            <meshBasicMaterial color="#f00" transparent={transparent} />
          </mesh>
        ))
        const gl = { antialias: false, reversedDepthBuffer: true, reverseDepthBuffer: true }
        const app = await show(sprites, { depthWrite: true }, { gl })
        const views = [[0, 0, 10], [5, 2, 9]].map((eye) => {
          app.camera.position.set(...eye)
          app.camera.lookAt(0, 0, 0)
          // three turns the camera's depth round during its first frame.
          for (let i = 0; i < 2; i++) app.gl.render(app.scene, app.camera)
          return [-2, 0, 2].map((x) => seen(app, x, -2)[0])
        })
        return { reversed: app.gl.state.buffers.depth.getReversed(), views }
      }`
    const reds = [255, 150, 255]
    expect(await lookIn([`three@${version}`], code)).toEqual({ reversed: true, views: [reds, reds] })
  },
)

test.for([manifest.devDependencies.three, '0.166.0'])(
  'with three %s and Rapier alone, the page of docs/three.md digs',
  async (version) => {
    const folder = await freshApp(
      {
        'index.html': '<body style="margin:0"><script type="module" src="/main.ts"></script></body>',
        'main.ts': examplesIn('docs/three.md')[0],
      },
      [inject('tarball'), `three@${version}`, ...['@dimforge/rapier3d-compat', 'vite'].map(pinned)],
    )
    expect(readFileSync(join(folder, 'package-lock.json'), 'utf8')).not.toMatch(
      /node_modules\/(react|@react-three\/\w+)"/,
    )
    const vite = 'node_modules/vite/bin/vite.js'
    await run(folder, process.execPath, vite, 'build')
    await expectBlastUnderBall(await examplePage(await serve(folder, [vite, 'preview', '--host', '127.0.0.1'])))
  },
)
