import { createRef } from 'react'
import { box, circle, DestructibleTerrain } from 'react-destructible-terrain'
import { DataTexture, EquirectangularReflectionMapping } from 'three'
import { expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { flatLand } from '../support/mount.jsx'
import { plain, SOIL } from '../support/picture.jsx'
import { in3D } from '../support/scene3D.jsx'
import { imageOf, silhouette } from '../support/scenes.js'
import { STYLE_OPTIONS } from '../../src/scene/terrain/settings.js'

const solid = silhouette(320, 240, () => true)
const near = (color) => color.map((value) => expect.closeTo(value, -0.7))

function environment() {
  const { data } = imageOf(64, 32, (x, y) => [4 * x, 8 * y, 200, 255])
  return Object.assign(new DataTexture(new Uint8Array(data), 64, 32), {
    mapping: EquirectangularReflectionMapping,
    needsUpdate: true,
  })
}

const LIGHTS = {
  'ambient and hemisphere': (
    <>
      <ambientLight intensity={0.5} />
      <hemisphereLight args={['#8af', '#f80', 2]} />
    </>
  ),
  directional: <directionalLight position={[2, 3, 4]} intensity={3} />,
  point: <pointLight position={[1, 0, 3]} intensity={30} />,
  spot: <spotLight position={[0, 1, 6]} intensity={90} angle={0.7} penumbra={1} />,
  environment: <primitive object={environment()} attach="environment" />,
}

test.for([0, 1])('lit land with extrude=%i is shaded as a MeshStandardMaterial is, in every light', async (extrude) => {
  const finish = { roughness: 0.45, metalness: 0.3 }
  const ours = <DestructibleTerrain src={solid} extrude={extrude} lit={finish} />
  const theirs = (
    <mesh position-z={extrude / 2}>
      <planeGeometry args={[10, 7.5]} />
      <meshStandardMaterial color={`rgb(${SOIL.slice(0, 3)})`} {...finish} />
    </mesh>
  )
  const apps = [await in3D(null, { width: 96, height: 72 }), await in3D(null, { width: 96, height: 72 })]
  for (const [name, light] of Object.entries(LIGHTS)) {
    const colors = []
    for (const [i, app] of apps.entries()) {
      await app.render(
        <>
          {light}
          {[ours, theirs][i]}
          <fog attach="fog" args={['#fff', 8, 30]} />
        </>,
      )
      app.lookFrom([3, 2, 9])
      colors.push(
        [
          [0, 0, 0],
          [2, 1, 0],
          [-3, -2, 0],
        ].map(app.shot().seen),
      )
    }
    expect(colors[0], name).toEqual(colors[1].map(near))
    expect(colors[0][0][0], name).toBeGreaterThan(70)
  }
})

test.for([
  ['a sun', 0, <directionalLight key="sun" castShadow position={[0, 0, 9]} intensity={3} shadow-normalBias={0.02} />],
  ['a sun', 1, <directionalLight key="sun" castShadow position={[0, 0, 9]} intensity={3} shadow-normalBias={0.02} />],
  ['a lamp', 0, <pointLight key="lamp" castShadow position={[0, 0, 9]} intensity={400} shadow-normalBias={0.05} />],
])(
  'light from %s falls through a hole in the frame in which it is made, with extrude=%i',
  async ([, extrude, light]) => {
    const land = createRef()
    const app = await in3D([
      light,
      <DestructibleTerrain
        key="land"
        ref={land}
        src={solid}
        lit
        extrude={extrude}
        backdrop="white"
        backdropZ={-4}
        castShadow
        receiveShadow
      />,
      <mesh key="shade" castShadow position={[-2, 2, 2]}>
        <boxGeometry />
        <meshBasicMaterial colorWrite={false} depthWrite={false} />
      </mesh>,
    ])
    const brightness = (eye, points) => app.lookFrom(eye) ?? points.map(app.shot().seen).map(([red]) => red > 60)
    const onBackdrop = () =>
      brightness(
        [12, 0, -1.5],
        [
          [0, 0, -4],
          [0, 2.5, -4],
        ],
      )
    expect(onBackdrop()).toEqual([false, false])
    land.current.carve(circle([0, 0], 1))
    expect(onBackdrop()).toEqual([true, false])
    expect(
      brightness(
        [0, 0, 10],
        [
          [-2.3, 2.3, extrude / 2],
          [3, 2, extrude / 2],
        ],
      ),
    ).toEqual([false, true])
  },
)

test.for([0, 1])(
  'a bevel turns the edges to the light, and leaves the middle flat, with extrude=%i',
  async (extrude) => {
    const land = createRef()
    const app = await in3D([
      <directionalLight key="above" position={[0, 5, 3]} intensity={3} />,
      <DestructibleTerrain
        key="land"
        ref={land}
        src={plain}
        lit={{ bevel: 12 }}
        extrude={extrude}
        outlineWidth={0}
        scale-x={-1}
      />,
    ])
    land.current.carve(box([2, -2], 2, 1))
    const shot = app.shot()
    const [top, middle, deep, underside, floor] = [
      [-2, -0.1],
      [-2, -0.5],
      [-2, -2],
      [2, -1.4],
      [2, -2.6],
    ].map((at) => shot.seen([...at, extrude / 2])[0])
    expect([top > middle + 15, Math.abs(middle - deep) < 3, underside < middle - 30, floor > middle + 15]).toEqual([
      true,
      true,
      true,
      true,
    ])
  },
)

test('a normal map leans the land: red to the right, green up', async () => {
  const normalMap = imageOf(320, 240, (x, y) =>
    y < 120 ? [x < 160 ? 40 : 215, 128, 220, 255] : [128, x < 160 ? 40 : 215, 220, 255],
  )
  const app = await in3D([
    <directionalLight key="sun" position={[4, 4, 3]} intensity={3} />,
    <DestructibleTerrain key="land" src={solid} lit={{ normalMap }} />,
  ])
  const [left, right, down, up] = [
    [-2, 2, 0],
    [2, 2, 0],
    [-2, -2, 0],
    [2, -2, 0],
  ]
    .map(app.shot().seen)
    .map(([red]) => red)
  expect([right > left + 50, up > down + 50]).toEqual([true, true])
})

test.for([
  [0, -2],
  [3, undefined],
])(
  'with extrude=%i and backdropZ=%s, a character stands in a tunnel, before the backdrop and behind the land',
  async ([extrude, backdropZ]) => {
    const terrain = flatLand()
    terrain.carve(box([320, 224], 128, 64))
    const app = await in3D([
      <DestructibleTerrain key="land" src={terrain} extrude={extrude} backdropZ={backdropZ} backdrop="blue" />,
      <mesh key="hero" position={[2, -2, -1]}>
        <planeGeometry args={[4, 1]} />
        <meshBasicMaterial color="#f00" toneMapped={false} transparent />
      </mesh>,
    ])
    const seen = [
      [-1, -2, -1],
      [1, -2, -1],
      [3.5, -2, -1],
    ].map(app.shot().seen)
    expect(seen).toEqual([
      [0, 0, 255, 255],
      [255, 0, 0, 255],
      [150, 101, 59, 255],
    ])
  },
)

test.for([
  ['invalid-argument', 'extrude', -1],
  ['invalid-argument', 'lit', 'yes'],
  ['invalid-argument', 'lit', { roughness: 2 }],
  ['limit-exceeded', 'lit', { bevel: 17 }],
  ['invalid-argument', 'backdropZ', NaN],
  ['invalid-argument', 'sides', 'oklch(1 2)'],
  ['invalid-argument', 'fog', 1],
])('%s names %s for %o', ([code, name, value]) => {
  expect(() => STYLE_OPTIONS[name](value)).toThrow(terrainError(code, name))
})
