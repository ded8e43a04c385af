import { createRef } from 'react'
import { box, circle, DestructibleTerrain, ExplosionEffects, polygon, Terrain } from 'react-destructible-terrain'
import { DepthTexture, HalfFloatType, Plane, Vector2, Vector3, WebGLRenderTarget } from 'three'
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js'
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js'
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js'
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js'
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js'
import { ClippingGroup } from 'three/webgpu'
import { useFrame } from '@react-three/fiber'
import { expect, test } from 'vitest'
import { differences, mount, watchCalls } from '../support/mount.jsx'
import { AIR, plain, RED, show, SOIL } from '../support/picture.jsx'
import { in3D } from '../support/scene3D.jsx'
import { isWebGL } from '../support/renderers.js'
import { rectangle, silhouette } from '../support/scenes.js'

const wide = silhouette(2048, 512, () => true)

function Card({ color = '#f00', size = [1, 1], transparent = true, depthWrite = !transparent, ...props }) {
  return (
    <mesh {...props}>
      <planeGeometry args={size} />
      <meshBasicMaterial color={color} transparent={transparent} depthWrite={depthWrite} toneMapped={false} />
    </mesh>
  )
}

/** A terrain with a backdrop, and a piece of debris that has slid from x = −2 to x = 2 in front of it. */
async function withDebris(props, more, options) {
  const [land, pieces] = [createRef(), []]
  const terrain = (
    <DestructibleTerrain
      key="land"
      ref={land}
      src={wide}
      islands="detach"
      backdrop="blue"
      outlineWidth={0}
      onDebris={(piece) => pieces.push(piece)}
      {...props}
    />
  )
  const app = await in3D([terrain, more], { physics: { gravity: [0, 0, 0] }, ...options })
  land.current.carve(polygon(rectangle(-4, -2, 4, 2), [rectangle(-3, -1, -1, 1)]))
  app.frame()
  pieces[0].body.setTranslation({ x: 2, y: 0, z: 0 }, true)
  app.frame(3)
  return { app, land: land.current }
}
const BLUE = [0, 0, 255, 255]

test.for([
  [0.6, 0, 12],
  [-8, 3, 10],
  [9, -4, 8],
  [0, 9, 90],
])('from %i, %i, %i debris is before the backdrop, and transparent things are on their own side', async (eye) => {
  const places = [-5, -2, 2, 5]
  const cards = places.flatMap((x) => [
    <Card key={`${x}`} position={[x, 3, 0.05]} />,
    <Card key={`${x} behind`} position={[x, -3, -0.05]} />,
  ])
  const { app } = await withDebris({}, cards)
  app.lookFrom(eye, eye[2] > 50 ? 8 : 60)
  const { seen } = app.shot()
  expect([seen([2, 0, 0]), seen([-2, 0, 0])]).toEqual([SOIL, BLUE])
  expect(places.map((x) => [seen([x, 3, 0]), seen([x, -3, 0])])).toEqual(places.map(() => [RED, SOIL]))
})

test.for([0, 1])(
  'with logarithmicDepthBuffer and extrude=%i the land is on the right side of things',
  async (extrude) => {
    const cards = [
      <Card key="sky" transparent={false} color="#0f0" size={[99, 99]} position-z={-3} />,
      <Card key="front" transparent={false} position={[0, 3, extrude]} />,
    ]
    const { app } = await withDebris({ extrude }, cards, { gl: { logarithmicDepthBuffer: true } })
    for (const eye of [
      [0, 0, 10],
      [3, 1, 10],
    ]) {
      app.lookFrom(eye)
      expect(
        [
          [0, -3, 0],
          [0, 3, extrude],
          [2, 0, 0],
          [-2, 0, 0],
        ].map(app.shot().seen),
      ).toEqual([SOIL, RED, SOIL, BLUE])
    }
  },
)

test('<Canvas linear> shows the art as it is', async () => {
  const { app } = await show({ src: plain }, { canvas: { linear: true } })
  expect(app.shot().at(0, -2)).toEqual(SOIL)
})

test.for([false, true])('two terrains edge to edge show no hairline, with antialias %s', async (antialias) => {
  const lands = [createRef(), createRef()]
  const sources = [plain, Terrain.fromImage(plain)]
  const app = await mount(
    lands.map((ref, i) => (
      <DestructibleTerrain key={i} ref={ref} src={sources[i]} art={i ? plain : undefined} position-x={10 * i - 5} />
    )),
    { gl: { antialias }, physics: false },
  )
  lands[0].current.carve(circle([-3, -2], 1))
  for (const [x, zoom] of [
    [0.011, 32],
    [0.03, 11.3],
    [0.002, 170],
  ]) {
    app.look(x, -2, zoom)
    const shot = app.shot()
    for (let i = 152; i < 168; i++)
      expect(shot.pixel(i, 120), `${zoom}`).toEqual(SOIL.map((value) => expect.closeTo(value, -0.5)))
  }
})

test("camera shake leaves a manual camera's aspect alone", async () => {
  const land = createRef()
  const app = await in3D([
    <DestructibleTerrain key="land" ref={land} src={plain} />,
    <ExplosionEffects key="effects" shake flash={false} smoke={false} dirt={0} />,
  ])
  const { camera } = app.get()
  Object.assign(camera, { manual: true, aspect: 3 }).updateProjectionMatrix()
  land.current.explode([0, -2], { radius: 0.1 })
  app.frame(3)
  expect([camera.view.enabled, camera.aspect, app.shot().seen([4.5, -2, 0])]).toEqual([true, 3, SOIL])
  app.frame(60)
  expect([camera.view.enabled, camera.aspect]).toEqual([false, 3])
})

test.runIf(isWebGL)('nothing is premultiplied on upload, and no shader has a flat varying', async () => {
  const [uploads, sources] = [[], []]
  const { prototype } = WebGL2RenderingContext
  watchCalls(
    prototype,
    'pixelStorei',
    (name, value) => name === prototype.UNPACK_PREMULTIPLY_ALPHA_WEBGL && uploads.push(Boolean(value)),
  )
  watchCalls(prototype, 'shaderSource', (shader, source) => sources.push(source))
  const { app, land } = await show({ src: plain, paints: { plain } })
  land.fill(box([0, 0], 2, 2), { paint: 'plain' })
  app.frame()
  expect([
    uploads.includes(true),
    sources.length,
    sources.filter((source) => /\bflat\s+(in|out|varying)/.test(source)),
  ]).toEqual([false, 4, []])
})

test.for([
  [{}, false, false],
  [{ fog: true }, true, false],
  [{ toneMapped: true }, false, true],
  [{ lit: true }, true, true],
  [{ lit: true, extrude: 1, fog: false, toneMapped: false }, false, false],
])('with %o, fog is %s and tone mapping is %s', async ([props, fogged, mapped]) => {
  const scene = (far) => [
    <ambientLight key="light" intensity={Math.PI} />,
    <fog key="fog" attach="fog" args={['#00f', far - 1, far]} />,
    <DestructibleTerrain key="land" src={plain} {...props} />,
  ]
  const app = await in3D(scene(900), { width: 64, height: 48 })
  const first = app.shot()
  app.get().gl.toneMappingExposure = 3
  // WebGPURenderer has no tone mapping by material.
  if (isWebGL) expect(differences(first, app.shot()) > 0).toBe(mapped)
  await app.render(scene(2))
  expect(app.shot().seen([0, -2, 0])[2] > 200).toBe(fogged)
})

test.for([0, 1])(
  'renderOrder, layers and clipping planes reach the land and its debris, with extrude=%i',
  async (extrude) => {
    const cover = (
      <Card key="cover" size={[99, 99]} position-z={3} renderOrder={1} transparent={!extrude} depthWrite={false} />
    )
    const { app, land } = await withDebris({ extrude, renderOrder: 2, layers: 3 }, cover)
    const both = () =>
      [
        [0, -3, 0],
        [2, 0, 0],
      ].map(app.shot().seen)
    const { camera, gl } = app.get()
    expect(both()).toEqual([RED, RED])
    camera.layers.enable(3)
    expect(both()).toEqual([SOIL, SOIL])
    const clipper = isWebGL ? gl : new ClippingGroup().add(land.object)
    if (!isWebGL) app.get().scene.add(clipper)
    clipper.layers?.enable(3)
    clipper.clippingPlanes = [new Plane(new Vector3(0, 0, 1), -1)]
    expect(both()).toEqual([RED, RED])
    clipper.clippingPlanes = []
    land.object.renderOrder = 0
    if (!extrude) expect(both()).toEqual([RED, RED])
  },
)

function Composer({ passes }) {
  let composer
  useFrame(({ gl, scene, camera, size: { width, height } }) => {
    if (!composer) {
      composer = new EffectComposer(
        gl,
        new WebGLRenderTarget(width, height, { type: HalfFloatType, depthTexture: new DepthTexture() }),
      )
      for (const pass of [new RenderPass(scene, camera), ...passes(composer)]) composer.addPass(pass)
    }
    composer.render()
  }, 1)
}

/** Red wherever depth was written. */
function depthPass() {
  const pass = new ShaderPass({
    uniforms: { depth: { value: null } },
    vertexShader: 'varying vec2 at; void main() { at = uv; gl_Position = vec4(position, 1.0); }',
    fragmentShader:
      'uniform sampler2D depth; varying vec2 at; void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0) * step(texture2D(depth, at).r, 0.9999); }',
  })
  watchCalls(pass, 'render', (renderer, write, read) => (pass.uniforms.depth.value = read.depthTexture))
  return [pass]
}

test.runIf(isWebGL).for([
  [{}, false],
  [{ depthWrite: true }, true],
  [{ lit: true }, true],
  [{ extrude: 1 }, true],
  [{ extrude: 1, depthWrite: false }, false],
])('with %o, that an effect finds depth on the land is %s, and never in a hole', async ([props, writes]) => {
  const land = createRef()
  const app = await in3D([
    <DestructibleTerrain key="land" ref={land} src={plain} {...props} />,
    <Composer key="composer" passes={depthPass} />,
  ])
  land.current.carve(circle([0, -2], 1.2))
  expect(
    [
      [3, -2, 0],
      [0, -2, 0],
      [0, 2, 0],
    ].map(app.shot().seen),
  ).toEqual([writes ? RED : AIR, AIR, AIR])
})

test.runIf(isWebGL)('under a composer the land keeps its colour, takes blasts, and blooms', async () => {
  const land = createRef()
  const bloom = new UnrealBloomPass(new Vector2(160, 120), 0, 0.2, 0.8)
  const app = await in3D(
    [
      <DestructibleTerrain key="land" ref={land} src={plain} />,
      <Composer key="composer" passes={() => [bloom, new OutputPass()]} />,
    ],
    { width: 160, height: 120, canvas: { flat: true } },
  )
  app.frame()
  land.current.carve(circle([-3, -2], 1))
  land.current.fill(box([3, 2], 1, 1), { paint: 'white' })
  const colors = () =>
    [
      [0, -2, 0],
      [-3, -2, 0],
      [3, 2.8, 0],
    ]
      .map(app.shot().seen)
      .map(([red]) => red)
  expect(colors()).toEqual([expect.closeTo(SOIL[0], -0.5), 0, 0])
  bloom.strength = 1
  expect(colors()[2]).toBeGreaterThan(60)
})
