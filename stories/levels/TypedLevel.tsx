import { Canvas } from '@react-three/fiber'
import { BallCollider, Physics, RigidBody, useBeforePhysicsStep, type RapierRigidBody } from '@react-three/rapier'
import { useEffect, useRef, useState } from 'react'
import {
  DestructibleTerrain,
  ExplosionEffects,
  noise,
  tileTerrain,
  useCharacter,
  useExplosion,
} from 'react-destructible-terrain'
import type { Group } from 'three'

const ROWS = `
  ................................
  ................................
  ................................
  ...........................BBBB.
  ................................
  ......................____......
  .....BBBB.......................
  .............iiiiii.............
  ............................/###
  .........._..........BB..../####
  ......................B.../##g##
  .../##L...............B../###gg#
  ../####L....../#L.....B./#######
  ########L..../###rr#############
  ####gg################ccccccc###
  ###ggg######cccccccccccc#ccc####
  ##########ccccc######ggg########
  RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR
`

// prettier-ignore
const level = tileTerrain(ROWS, {
  materials: { brick: {}, gold: {} },
  legend: {
    '#': 'soil', B: 'brick', g: 'gold', i: 'ice', r: 'rubber', R: 'rock',
    c: { cave: true },
    '/': { polygon: [[0, 1], [1, 0], [1, 1]] },
    L: { polygon: [[0, 0], [1, 1], [0, 1]] },
    _: { material: 'brick', polygon: [[0, 0], [1, 0], [1, 0.5], [0, 0.5]] },
  },
})

/** A grey picture of 128×128 px, for a look to tint. */
function texture(lightAt: (x: number, y: number) => number) {
  const channel = (_: unknown, i: number) => (i % 4 === 3 ? 255 : 255 * lightAt((i >> 2) % 128, i >> 9))
  return { width: 128, height: 128, data: Uint8ClampedArray.from({ length: 4 * 128 * 128 }, channel) }
}

const grain = noise(1, { octaves: 3 })
const mirrored = (value: number) => Math.abs(value - 63.5)
const earth = texture((x, y) => 0.86 + 0.16 * grain(mirrored(x) / 12, mirrored(y) / 7))
const wall = texture((x, y) => (y % 16 < 2 || (x + (y & 16)) % 32 < 2 ? 0.6 : 0.92 + 0.1 * grain(x / 5, y / 5)))
const LOOKS = {
  soil: { texture: earth, color: '#a9713f', topping: { color: '#6fbf3c', width: 9 }, outlineColor: '#4a2a17' },
  brick: { texture: wall, color: '#d9694a', outlineColor: '#5c2618' },
  gold: { texture: earth, color: '#ffd23f', emissive: '#302000' },
  ice: { texture: earth, color: '#e8fbff' },
  rubber: { color: '#e0479e' },
  rock: { texture: wall, color: '#6b7188' },
}

/** The hero's picture: discs, each with its x, y, radius and colour. */
const FACE = [
  [0, 0, 0.48, '#3a2413'],
  [0, 0, 0.42, '#ffb347'],
  [0.02, 0.1, 0.13, '#fff'],
  [0.26, 0.1, 0.11, '#fff'],
  [0.06, 0.1, 0.06, '#222'],
  [0.3, 0.1, 0.05, '#222'],
] as const

function Hero({ jumpSpeed }: { jumpSpeed: number }) {
  const body = useRef<RapierRigidBody>(null)
  const sprite = useRef<Group>(null)
  const hero = useCharacter(body, { speed: 7, jumpSpeed, gravity: 30 })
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
  useBeforePhysicsStep(() => {
    const way = Number(keys.has('ArrowRight')) - Number(keys.has('ArrowLeft'))
    hero.walk(way)
    if (keys.has('ArrowUp')) hero.jump()
    if (way) sprite.current?.scale.setX(way)
    if (body.current && body.current.translation().y < -12) hero.teleport([-15, -3])
  })
  return (
    <RigidBody ref={body} type="kinematicPosition" colliders={false} position={[-15, -3, 0]}>
      <BallCollider args={[0.45]} />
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

function Land() {
  const explode = useExplosion({ radius: 1.2 })
  return <DestructibleTerrain src={level} looks={LOOKS} backdrop onClick={({ point }) => explode(point)} />
}

const CAMERA = { left: -16, right: 16, top: 9, bottom: -9 }
const FRAME = { aspectRatio: 16 / 9, height: 'auto', maxWidth: 'max(480px, (100vh - 44px) * 16 / 9)', margin: 'auto' }
const BAR = { padding: '13px 12px', font: '14px/18px system-ui', color: '#fff', background: '#1d2740' }

export function TypedLevel({ jumpSpeed = 14 }) {
  return (
    <div style={{ background: 'linear-gradient(#58aef0, #dff3ff)' }}>
      <div style={BAR}>Walk and jump with the arrow keys. Click to dig down to the cave.</div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <Physics>
          <Land />
          <Hero jumpSpeed={jumpSpeed} />
          <ExplosionEffects />
        </Physics>
      </Canvas>
    </div>
  )
}
