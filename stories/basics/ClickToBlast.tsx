import { Canvas } from '@react-three/fiber'
import { BallCollider, CuboidCollider, Physics, RigidBody } from '@react-three/rapier'
import {
  DestructibleTerrain,
  generateMap,
  planar,
  useExplosion,
  type DestructibleTerrainProps,
} from 'react-destructible-terrain'

// In your game this can be the URL of an image with a transparent sky.
const map = generateMap({ seed: 4, width: 1024, height: 576, style: 'hills' })

type Props = DestructibleTerrainProps & { radius?: number; knockback?: number }

function Land({ radius = 1.6, knockback = 8, ...terrain }: Props) {
  const explode = useExplosion({ radius, knockback })
  return <DestructibleTerrain src={map} islands="detach" onClick={(event) => explode(event.point)} {...terrain} />
}

function Crate({ x, y }: { x: number; y: number }) {
  return (
    <RigidBody {...planar} ccd colliders={false} position={[x, y, 0]}>
      <CuboidCollider args={[0.45, 0.45, 0.45]} />
      {['#7a4a1e', '#e8ad5e'].map((color, i) => (
        <mesh key={color} position-z={0.1 + i / 10}>
          <planeGeometry args={[0.92 - 0.22 * i, 0.92 - 0.22 * i]} />
          <meshBasicMaterial color={color} />
        </mesh>
      ))}
    </RigidBody>
  )
}

function Ball({ x, y }: { x: number; y: number }) {
  return (
    <RigidBody {...planar} ccd colliders={false} restitution={0.4} position={[x, y, 0]}>
      <BallCollider args={[0.4]} />
      {['#e8453c', '#fff4e0'].map((color, i) => (
        <mesh key={color} position-z={0.1}>
          <circleGeometry args={[0.41, 16, i * Math.PI, Math.PI]} />
          <meshBasicMaterial color={color} />
        </mesh>
      ))}
    </RigidBody>
  )
}

/** Drops what has fallen out of the world back in. */
function Net() {
  return (
    <CuboidCollider
      sensor
      args={[500, 10, 1]}
      position={[0, -22, 0]}
      onIntersectionEnter={({ other: { rigidBody } }) => {
        rigidBody?.setTranslation({ x: 24 * (Math.random() - 0.5), y: 10, z: 0 }, true)
        rigidBody?.setLinvel({ x: 0, y: 0, z: 0 }, true)
      }}
    />
  )
}

const CAMERA = { left: -16, right: 16, top: 9, bottom: -9 }
const FRAME = { aspectRatio: 16 / 9, height: 'auto', maxWidth: 'max(480px, (100vh - 44px) * 16 / 9)', margin: 'auto' }
const BAR = { padding: '13px 12px', font: '14px/18px system-ui', color: '#fff', background: '#1d2740' }

export function ClickToBlast(props: Props) {
  return (
    <div style={{ background: 'linear-gradient(#58aef0, #dff3ff)' }}>
      <div style={BAR}>Click the land.</div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <Physics>
          <Land {...props} />
          {[-11, -6, -1, 4, 9].map((x) => [<Crate key="crate" x={x} y={8} />, <Ball key="ball" x={x + 2.5} y={8.5} />])}
          <Net />
        </Physics>
      </Canvas>
    </div>
  )
}
