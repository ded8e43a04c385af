import { Canvas } from '@react-three/fiber'
import { BallCollider, CuboidCollider, Physics, RigidBody } from '@react-three/rapier'
import { useState } from 'react'
import {
  capsule,
  circle,
  DestructibleTerrain,
  generateMap,
  planar,
  Terrain,
  useExplosion,
  type Change,
} from 'react-destructible-terrain'

const map = generateMap({ seed: 3, width: 1024, height: 576, style: 'hills' })

/** A picture that repeats, in shades of one colour. A paint can as well be a URL. */
function pattern(color: number[], shade: (x: number, y: number) => number) {
  const pixel = (i: number) => [...color.map((value) => value * shade(i % 32, i >> 5)), 255]
  return {
    width: 32,
    height: 32,
    data: Uint8ClampedArray.from(Array.from({ length: 1024 }, (_, i) => pixel(i)).flat()),
  }
}
const stones = pattern([150, 156, 170], (x, y) => ((x + (y & 16)) % 32 < 2 || y % 16 < 2 ? 0.62 : 1 - (y % 16) / 110))
const gold = pattern(
  [255, 208, 64],
  (x, y) => 0.86 + 0.14 * Math.sin((Math.PI * (x + y)) / 8) * Math.cos((Math.PI * (x - y)) / 16),
)

function quarry() {
  const terrain = Terrain.fromImage(map, { materials: { gold: { hardness: 3 } } })
  terrain.fill(capsule([60, 130], [300, 170], 11), { material: 'ice', paint: '#e2f8ff' })
  terrain.fill(capsule([800, 220], [940, 220], 11), { material: 'rubber', paint: '#f0609e' })
  terrain.fill(capsule([0, 570], [1024, 570], 42), { material: 'rock', over: 'all', paint: 'stones' })
  terrain.fill(circle([250, 430], 52), { material: 'rock', over: 'land', paint: 'stones' })
  terrain.fill(capsule([400, 400], [480, 450], 20), { material: 'gold', over: 'land', paint: 'gold' })
  terrain.fill(capsule([480, 450], [600, 430], 15), { material: 'gold', over: 'land', paint: 'gold' })
  return terrain.clone()
}

function Land({ power, onChange }: { power: number; onChange: (change: Change) => void }) {
  const [terrain] = useState(quarry)
  const explode = useExplosion({ radius: 1.6, power })
  return (
    <DestructibleTerrain
      src={terrain}
      art={map}
      paints={{ stones, gold }}
      onChange={onChange}
      onClick={(event) => explode(event.point)}
    />
  )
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
const BAR = {
  display: 'flex',
  gap: 10,
  alignItems: 'center',
  minHeight: 44,
  padding: '0 12px',
  font: '14px system-ui',
  color: '#fff',
  background: '#1d2740',
}

export function Materials({ power = 1 }) {
  const [mined, setMined] = useState(0)
  return (
    <div style={{ background: 'linear-gradient(#58aef0, #dff3ff)' }}>
      <div style={BAR}>
        <span style={{ flex: 1 }}>Ice is slippery, rubber bounces and rock never breaks. Gold needs a power of 3.</span>
        <output>Gold mined: {Math.round(mined)} px²</output>
      </div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <Physics>
          <Land power={power} onChange={({ byMaterial }) => setMined((sum) => sum + byMaterial.gold)} />
          <Crate x={-13.5} y={6} />
          <Ball x={11} y={7} />
          <Net />
        </Physics>
      </Canvas>
    </div>
  )
}
