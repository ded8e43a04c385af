import { useFrame } from '@react-three/fiber'
import { createRef } from 'react'
import { box, circle, DestructibleTerrain, ExplosionEffects, Terrain, TerrainFluids } from 'react-destructible-terrain'
import { MeshBasicMaterial, MeshNormalMaterial } from 'three'
import { BokehPass } from 'three/addons/postprocessing/BokehPass.js'
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js'
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js'
import { describe, expect, test } from 'vitest'
import { runDown } from '../support/fluidScenes.js'
import { differences, mount } from '../support/mount.jsx'
import { isWebGL } from '../support/renderers.js'
import { in3D, mismatches } from '../support/scene3D.jsx'
import { rectangle } from '../support/scenes.js'

/** 10 by 7.5 units, with its surface at y = 0. */
const plain = (options) => Terrain.fromPolygons([rectangle(0, 120, 320, 240)], { width: 320, height: 240, ...options })

function digPuddle(land) {
  land.carve(circle([-3, 0], 1))
  land.fluids.pour(box([-3, -0.6], 1, 0.8))
  runDown(land.fluids.model)
}

describe('variance shadows, for which three also draws what only receives', () => {
  test.for([{}, { backdrop: true, backdropZ: -1 }, { extrude: 1, backdrop: true }])(
    'light passes the air and the holes of land with %o, and its puddle',
    async (props) => {
      const land = createRef()
      const app = await in3D(
        [
          <directionalLight key="sun" castShadow position={[0, 0, 9]} intensity={3} shadow-bias={-0.001} />,
          <DestructibleTerrain key="land" ref={land} src={plain()} lit castShadow receiveShadow {...props}>
            <TerrainFluids />
          </DestructibleTerrain>,
          <mesh key="wall" receiveShadow position-z={-6}>
            <planeGeometry args={[12, 10]} />
            <meshStandardMaterial />
          </mesh>,
        ],
        { width: 160, height: 120, canvas: { shadows: 'variance' } },
      )
      digPuddle(land.current)
      land.current.carve(circle([2, -2], 1))
      app.lookFrom([14, 0, -2], 80)
      const { seen } = app.shot()
      const [air, overPuddle, hole, solid] = [
        [2, 2],
        [-3, 1],
        [2, -2],
        [-1, -2],
      ].map((at) => seen([...at, -6])[0] > 60)
      expect({ air, overPuddle, hole, solid }).toEqual({ air: true, overPuddle: true, hole: true, solid: false })
    },
  )
})

describe('a pass with a material of its own', () => {
  function overridden(app, material = new MeshNormalMaterial()) {
    app.get().scene.overrideMaterial = material
    const shot = app.shot()
    app.get().scene.overrideMaterial = null
    return { ...shot, width: 320, height: 240 }
  }
  const isDrawn = (pixel) => pixel[3] > 127

  test.for([{}, { lit: true }, { backdrop: true }, { backdrop: true, backdropZ: -1 }, { backdrop: true, extrude: 1 }])(
    'sees the shape of land with %o and of its debris, through edits',
    async (props) => {
      const land = createRef()
      const draft = plain({ islands: 'detach' })
      draft.fill(box([40, 200], 60, 60), { material: 'object', over: 'land' })
      const app = await mount(<DestructibleTerrain ref={land} src={draft.clone()} {...props} />, {
        physics: { paused: true },
      })
      for (const edit of [
        () => {},
        () => land.current.carve(circle([-3, -2], 1.2)),
        () => land.current.fill(box([2, 1], 2, 3)),
        () => land.current.carve(box([2, 0.5], 3, 0.5)),
      ]) {
        edit()
        const before = app.shot()
        const { wrong, count } = mismatches(overridden(app), before, isDrawn, 1)
        expect([wrong.length, count > 30_000, differences(before, app.shot())]).toEqual([0, true, 0])
      }
    },
  )

  test('sees the normal of a plane, from before and from behind', async () => {
    const app = await in3D([
      <DestructibleTerrain key="land" src={plain()} scale-x={-1} />,
      <mesh key="box" position-y={2}>
        <boxGeometry args={[2, 2, 0.1]} />
      </mesh>,
    ])
    for (const z of [10, -10]) {
      app.lookFrom([3, 1, z])
      const { seen } = overridden(app)
      expect(seen([0, -2, 0])).toEqual(seen([0, 2, 0]))
    }
  })

  test('sees no water and no particles, which write no depth', async () => {
    const land = createRef()
    const app = await mount(
      [
        <DestructibleTerrain key="land" ref={land} src={plain()}>
          <TerrainFluids />
        </DestructibleTerrain>,
        <ExplosionEffects key="effects" />,
      ],
      { physics: false },
    )
    digPuddle(land.current)
    land.current.explode([3, -2], { radius: 0.5 })
    app.frame(2)
    const { at } = overridden(app)
    expect([at(-3, -0.8), at(-3, 1), at(0, 0.5), at(0, -1)].map(isDrawn)).toEqual([false, false, false, true])
    expect(isDrawn(app.shot().at(-3, -0.8))).toBe(true)
  })

  test("sees the shape also where it swaps each mesh's material", async () => {
    const app = await mount(<DestructibleTerrain src={plain()} lit />, { physics: false })
    app.frame()
    app.get().scene.traverse((mesh) => mesh.isMesh && (mesh.material = new MeshBasicMaterial()))
    const { at } = app.shot()
    expect([at(0, 1), at(0, -1)].map(isDrawn)).toEqual([false, true])
  })

  test.runIf(isWebGL)("three's BokehPass blurs what is behind the air of land that is in focus", async () => {
    const composed = {}
    const Composed = () => useFrame(() => composed.by.render(), 1)
    const app = await in3D([
      <Composed key="composed" />,
      <DestructibleTerrain key="land" src={plain()} />,
      <mesh key="far" position={[0, 6, -30]}>
        <planeGeometry args={[6, 6]} />
        <meshBasicMaterial color="#f00" toneMapped={false} />
      </mesh>,
    ])
    const { gl, scene, camera } = app.get()
    const composer = (composed.by = new EffectComposer(gl))
    composer.addPass(new RenderPass(scene, camera))
    composer.addPass(new BokehPass(scene, camera, { focus: 10, aperture: 0.01, maxblur: 0.05 }))
    const [red] = app.shot().seen([3.4, 6, -30])
    expect(red).toBeGreaterThan(20)
    composer.dispose()
  })
})
