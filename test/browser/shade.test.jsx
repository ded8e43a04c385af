import { box, DestructibleTerrain } from 'react-destructible-terrain'
import { float, uniform, vec3, vec4 } from 'three/tsl'
import { expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { expectPageErrors, flatLand, watchCalls } from '../support/mount.jsx'
import { AIR, plain, show } from '../support/picture.jsx'
import { RENDERER } from '../support/renderers.js'

const isWebGL = RENDERER === 'webgl'
const body = (code, head = '') => `${head}\nvoid shade(inout Surface surface, Land land) {\n${code}\n}`
const byte = (linear) =>
  expect.toSatisfy(
    (value) => Math.abs(value - 255 * (linear > 0.0031308 ? 1.055 * linear ** (1 / 2.4) - 0.055 : 12.92 * linear)) <= 3,
  )

test.for([{}, { extrude: 1 }])(
  'shade is told the edge, the scar and the material, and leaves the backdrop: %o',
  async (props) => {
    const shade = {
      glsl: body(
        'surface.color = vec4(land.edge / 16.0, land.scar / 16.0, float(land.material) / 4.0 + land.wear, 1.0);',
      ),
      node: (_, land) => ({
        color: vec4(land.edge.div(16), land.scar.div(16), float(land.material).div(4).add(land.wear), 1),
      }),
    }
    const { app, land } = await show({ src: plain, shade, backdrop: '#123456', ...props })
    land.terrain.fill(box([260, 200], 40, 40), { material: 'ice', over: 'land' })
    land.terrain.carve(box([100, 190], 40, 40))
    const { pixel } = app.shot()
    expect([pixel(200, 60), pixel(100, 190)]).toEqual([AIR, [0x12, 0x34, 0x56, 255]])
    expect([pixel(200, 127), pixel(129, 190), pixel(260, 200)]).toEqual([
      [byte(7.5 / 16), 255, 0, 255],
      [byte(9.5 / 16), byte(9.5 / 16), 0, 255],
      [255, 255, byte(land.terrain.materialNames.indexOf('ice') / 4), 255],
    ])
  },
)

test.for([false, true])(
  'what it gives off shows in the dark, on debris too, and a new value compiles nothing: lit %s',
  async (lit) => {
    const heat = uniform(0.5)
    const node = (_, land) => ({ color: vec4(0, 0, 0, 1), emissive: vec3(heat, land.position.x.div(640), 0) })
    const glsl = body(
      'surface.color.rgb = vec3(0);\nsurface.emissive = vec3(heat, land.position.x / 640.0, 0);',
      'uniform float heat;',
    )
    const src = flatLand({ islands: 'detach' })
    const propsAt = (value) => ({ src, lit, toneMapped: false, shade: { glsl, node, uniforms: { heat: { value } } } })
    const { app, land } = await show(propsAt(0.5), { physics: { paused: true }, canvas: { flat: true } })
    land.fill(box([0, 1], 2, 4))
    land.carve(box([0, 0.5], 3, 0.5))
    const seen = () => [-1, 2].map((y) => app.shot().at(0, y))
    const expected = (red) => Array(2).fill([byte(red), byte(src.width / 2 / 640), 0, 255])
    expect([seen(), land.debris.length]).toEqual([expected(0.5), 1])

    let compiled = 0
    const { gl } = app.get()
    watchCalls(...(isWebGL ? [gl.getContext(), 'compileShader'] : [gl.backend, 'createNodeBuilder']), () => compiled++)
    heat.value = 0.1
    await app.render(<DestructibleTerrain {...propsAt(0.1)} />)
    expect([seen(), compiled]).toEqual([expected(0.1), 0])
  },
)

const MISTAKES = isWebGL
  ? [
      [
        { glsl: body('surface.color = vec4(1.0);\nsurface.colour = vec4(1.0);') },
        /line 4 of its glsl.*colour[^]*surface\.colour = /,
      ],
      [{ glsl: 'void tint(inout Surface surface) {}' }, /must define void shade/],
      [{ glsl: body(''), uniforms: { paint: { value: 1 } } }, /"paint"/],
      [{ glsl: body(''), uniforms: { heat: 1 } }, /shade\.uniforms\.heat/],
      [{ node: () => ({}) }, /no glsl/],
      [{ fragment: '' }, /no field "fragment"/],
    ]
  : [
      [{ node: (surface) => surface.colour.rgb }, /threw/],
      [{ node: (surface) => surface.color }, /must return an object/],
      [{ node: (surface) => ({ colour: surface.color }) }, /"colour"/],
      [{ glsl: body('') }, /no node/],
    ]

test.for(MISTAKES)('a mistake gives one error that names it: %#', async ([shade, cause]) => {
  expectPageErrors()
  await expect(show({ src: plain, shade })).rejects.toThrow(terrainError('invalid-argument', cause))
})
