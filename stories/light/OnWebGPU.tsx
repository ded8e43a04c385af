import { Canvas, useThree, type GLProps } from '@react-three/fiber'
import { Physics, RigidBody } from '@react-three/rapier'
import { useEffect, useState } from 'react'
import {
  box,
  circle,
  DestructibleTerrain,
  ExplosionEffects,
  generateMap,
  planar,
  Terrain,
  TerrainFluids,
  useExplosion,
} from 'react-destructible-terrain/webgpu'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { WebGPURenderer } from 'three/webgpu'

const map = generateMap({ seed: 5, width: 1024, height: 512, style: 'hills', plants: false })

/** With a basin for a lake. This is in map pixels. */
function buildLevel() {
  const terrain = Terrain.fromImage(map, { islands: 'detach', anchors: ['bottom'] })
  terrain.carve(circle([512, 170], 210))
  return terrain.clone()
}

function Land({ extrude }: { extrude: number }) {
  const [terrain] = useState(buildLevel)
  const explode = useExplosion({ radius: 1.5 })
  return (
    <DestructibleTerrain
      src={terrain}
      art={map}
      position-y={3}
      outlineColor="#b98654"
      outlineWidth={2}
      extrude={extrude}
      depth={extrude}
      lit={{ bevel: 4 }}
      castShadow
      receiveShadow
      onReady={(land) => land.fluids?.pour(box([0, 0], 9, 2))}
      onClick={(event) => {
        event.stopPropagation()
        // A drag of the camera ends in a click too.
        if (event.delta < 4) explode(event.point)
      }}
    >
      <TerrainFluids open={['left', 'right', 'bottom']} />
    </DestructibleTerrain>
  )
}

function Orbit() {
  const { get, gl, size } = useThree()
  useEffect(() => {
    const { camera } = get()
    camera.zoom = Math.min(1, size.width / size.height / 1.7)
    camera.updateProjectionMatrix()
    const controls = Object.assign(new OrbitControls(camera, gl.domElement), { minDistance: 10, maxDistance: 90 })
    return () => controls.dispose()
  }, [get, gl, size])
  return null
}

const PAGE = {
  display: 'grid',
  gridTemplate: 'auto minmax(0, 1fr) / 100%',
  height: 'min(100vh, max(56.25vw + 44px, 420px))',
}
const BAR = { padding: '13px 12px', font: '14px/18px system-ui', color: '#fff', background: '#1d2740' }

export function OnWebGPU({ forceWebGL = false, extrude = 3 }) {
  const [backend, setBackend] = useState('')
  const makeRenderer: GLProps = async ({ canvas }) => {
    const renderer = await new WebGPURenderer({
      canvas: canvas as HTMLCanvasElement,
      antialias: true,
      forceWebGL,
    }).init()
    setBackend('isWebGPUBackend' in renderer.backend ? 'WebGPU' : 'its WebGL back end')
    return renderer
  }
  return (
    <div style={PAGE}>
      <div style={BAR}>
        Click to blast, and drag to look around. {backend && `WebGPURenderer is drawing with ${backend}.`}
      </div>
      {/* This renderer tone-maps the whole frame, and `flat` turns that off. */}
      <Canvas
        key={String(forceWebGL)}
        gl={makeRenderer}
        flat
        shadows="percentage"
        camera={{ fov: 30, position: [9, 9, 40] }}
      >
        <color attach="background" args={['#bfe3f5']} />
        <hemisphereLight args={['#dff1ff', '#c9b08c', 1.6]} />
        <directionalLight castShadow intensity={2.2} position={[-18, 24, 20]} shadow-normalBias={0.1}>
          <orthographicCamera attach="shadow-camera" args={[-20, 20, 16, -16, 1, 80]} />
        </directionalLight>
        <Physics>
          <Land extrude={extrude} />
          {[-9, -3, 3, 9].map((x) => (
            <RigidBody key={x} {...planar} colliders="ball" density={0.4} position={[x, 8, 0]}>
              <mesh castShadow>
                <sphereGeometry args={[0.5]} />
                <meshStandardMaterial color="#ff7a45" />
              </mesh>
            </RigidBody>
          ))}
          <ExplosionEffects />
        </Physics>
        <Orbit />
      </Canvas>
    </div>
  )
}
