import { Canvas, type GLProps } from '@react-three/fiber'
import { Physics, RigidBody } from '@react-three/rapier'
import { useState, type CSSProperties } from 'react'
import {
  box,
  DestructibleTerrain,
  ExplosionEffects,
  generateMap,
  planar,
  TerrainFluids,
  useExplosion,
} from 'react-destructible-terrain/webgpu'
import { WebGPURenderer } from 'three/webgpu'

const map = generateMap({ seed: 5, width: 1024, height: 512, style: 'hills', plants: false })

function Land({ extrude }: { extrude: number }) {
  const explode = useExplosion({ radius: 1.5 })
  return (
    <DestructibleTerrain
      src={map}
      position-y={3}
      islands="detach"
      extrude={extrude}
      depth={extrude}
      lit={{ bevel: 4 }}
      castShadow
      receiveShadow
      onReady={(land) => land.fluids?.pour(box([0, 6], 12, 2))}
      onClick={(event) => explode(event.point)}
    >
      <TerrainFluids />
    </DestructibleTerrain>
  )
}

const HINT: CSSProperties = {
  position: 'absolute',
  top: 10,
  left: 10,
  marginRight: 10,
  padding: '7px 12px',
  borderRadius: 9,
  font: '14px system-ui',
  color: '#fff',
  background: '#1d2740',
}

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
    <div style={{ position: 'relative', height: 'min(100vh, max(56.25vw, 420px))' }}>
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
      </Canvas>
      {backend && <div style={HINT}>Click the land to blast it. WebGPURenderer is drawing with {backend}.</div>}
    </div>
  )
}
