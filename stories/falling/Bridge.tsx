import { Canvas } from '@react-three/fiber'
import { CuboidCollider, Physics, RigidBody } from '@react-three/rapier'
import { useState } from 'react'
import {
  box,
  DestructibleTerrain,
  ExplosionEffects,
  generateMap,
  planar,
  polygon,
  useExplosion,
  type TerrainHandle,
} from 'react-destructible-terrain'

const map = generateMap({ seed: 6, width: 1024, height: 576, style: 'hills' })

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
const girder = pattern([226, 96, 74], (x, y) => (y < 6 || y > 25 || Math.abs(Math.abs(2 * x - 32) - y) < 6 ? 1 : 0.55))

interface Props {
  radius: number
  islands: 'detach' | 'stay'
}

function buildBridge(land: TerrainHandle) {
  // A box would stretch the picture to its height. Over a polygon it repeats.
  for (const x of [-5.5, 4.5])
    land.fill(
      polygon([
        [x, -2],
        [x + 1, -2],
        [x + 1, 3.1],
        [x, 3.1],
      ]),
      { paint: 'stones' },
    )
  land.fill(box([0, 2.6], 10, 0.6), { paint: 'girder' })
}

function Land({ radius, islands }: Props) {
  const explode = useExplosion({ radius, knockback: 3 })
  return (
    <DestructibleTerrain
      src={map}
      islands={islands}
      paints={{ girder, stones }}
      onReady={buildBridge}
      onClick={(event) => {
        event.stopPropagation()
        explode(event.point)
      }}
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
const BUTTON = { padding: '4px 10px', border: 0, borderRadius: 6, font: 'inherit', background: '#ffd65a' }

export function Bridge({ radius = 0.7, islands = 'detach' }: Partial<Props>) {
  const [round, setRound] = useState(0)
  return (
    <div style={{ background: 'linear-gradient(#58aef0, #dff3ff)' }}>
      <div style={BAR}>
        <span style={{ flex: 1 }}>
          Cut the bridge at both ends, or a tree at its trunk. What falls can be blasted again.
        </span>
        <button style={BUTTON} onClick={() => setRound(round + 1)}>
          Rebuild
        </button>
      </div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <Physics key={round}>
          <Land radius={radius} islands={islands} />
          <Crate x={0} y={4} />
          <ExplosionEffects />
        </Physics>
      </Canvas>
    </div>
  )
}
