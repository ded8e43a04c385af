import { Canvas } from '@react-three/fiber'
import {
  BallCollider,
  CuboidCollider,
  Physics,
  RigidBody,
  useBeforePhysicsStep,
  type RapierRigidBody,
} from '@react-three/rapier'
import { useEffect, useRef, useState } from 'react'
import {
  box,
  capsule,
  DestructibleTerrain,
  ExplosionEffects,
  generateMap,
  planar,
  useCharacter,
  useExplosion,
  type TerrainHandle,
} from 'react-destructible-terrain'
import type { Group } from 'three'

const map = generateMap({ seed: 3, width: 1024, height: 576, style: 'hills', plants: false })

interface Props {
  speed: number
  jumpSpeed: number
  gravity: number
}

/** The keys that are down. Reading them causes no render. */
function useKeys() {
  const [keys] = useState(() => new Set<string>())
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    addEventListener(
      'keydown',
      (event) => event.key.startsWith('Arrow') && (keys.add(event.key), event.preventDefault()),
      { signal },
    )
    addEventListener('keyup', (event) => keys.delete(event.key), { signal })
    addEventListener('blur', () => keys.clear(), { signal })
    // In a frame, keys would be dead until a click.
    window.focus()
    return () => listening.abort()
  }, [keys])
  return keys
}

/** The hero's picture: discs, each with its x, y, radius and colour. */
const FACE = [
  [0, 0, 0.54, '#3a2413'],
  [0, 0, 0.47, '#ffb347'],
  [0.02, 0.12, 0.15, '#fff'],
  [0.3, 0.12, 0.13, '#fff'],
  [0.07, 0.11, 0.07, '#222'],
  [0.34, 0.11, 0.06, '#222'],
] as const

function Hero(options: Props) {
  const body = useRef<RapierRigidBody>(null)
  const sprite = useRef<Group>(null)
  const hero = useCharacter(body, options)
  const keys = useKeys()
  useBeforePhysicsStep(() => {
    const way = Number(keys.has('ArrowRight')) - Number(keys.has('ArrowLeft'))
    hero.walk(way)
    if (keys.has('ArrowUp')) hero.jump()
    if (way) sprite.current?.scale.setX(way)
    if (body.current && body.current.translation().y < -12) hero.teleport([-15, 1])
  })
  return (
    <RigidBody ref={body} type="kinematicPosition" colliders={false} position={[-15, 1, 0]}>
      <BallCollider args={[0.5]} />
      <group ref={sprite}>
        {FACE.map(([x, y, radius, color], i) => (
          <mesh key={i} position={[x, y, 0.1 + i / 100]}>
            <circleGeometry args={[radius, 32]} />
            <meshBasicMaterial color={color} />
          </mesh>
        ))}
      </group>
    </RigidBody>
  )
}

function build(land: TerrainHandle) {
  land.fill(capsule([-6, 2.2], [1, 1.6], 0.35), { material: 'ice', paint: '#f0fcff' })
  land.fill(capsule([4, 1.4], [6, 1.4], 0.35), { material: 'rubber' })
  land.fill(box([-12, 2.6], 3, 0.5), { paint: '#c4623f' })
  land.fill(box([11, 3.4], 5, 0.5), { paint: '#c4623f' })
}

function Blasts() {
  const explode = useExplosion({ knockback: 16, reach: 3 })
  return (
    <mesh visible={false} onClick={({ point }) => explode(point)}>
      <planeGeometry args={[32, 18]} />
    </mesh>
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

export function Platformer({ speed = 6, jumpSpeed = 12, gravity = 26 }) {
  return (
    <div style={{ background: 'linear-gradient(#58aef0, #dff3ff)' }}>
      <div style={BAR}>
        <span style={{ flex: 1 }}>Walk and jump with the arrow keys. Click near the hero to throw it.</span>
      </div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <Physics>
          <DestructibleTerrain src={map} onReady={build} />
          <Hero speed={speed} jumpSpeed={jumpSpeed} gravity={gravity} />
          <Crate x={11} y={4.5} />
          <Blasts />
          <ExplosionEffects />
        </Physics>
      </Canvas>
    </div>
  )
}
