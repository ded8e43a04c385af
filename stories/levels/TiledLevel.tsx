import { useFrame } from '@react-three/fiber'
import { BallCollider, Physics, RigidBody, useBeforePhysicsStep, type RapierRigidBody } from '@react-three/rapier'
import { Suspense, use, useRef, useState } from 'react'
import { DestructibleTerrain, ExplosionEffects, mapSpace, useCharacter, useExplosion } from 'react-destructible-terrain'
import { loadTiled, type LoadedLevel } from 'react-destructible-terrain/levels'
import type { Group } from 'three'
import { Anywhere, Stage, useArrows } from '../stage/Stage.js'
import meadow from './meadow.tmx?url'

interface Spot {
  x: number
  y: number
}

/** The same file twice: once for what the hero walks on, and once for what is behind it. */
const load = () => Promise.all(['Ground', 'Scenery'].map((layer) => loadTiled(meadow, { layers: [layer] })))

/** The objects of one class, in world units. */
function spotsOf({ terrain, objects }: LoadedLevel, type: string): Spot[] {
  const space = mapSpace({ width: terrain.width, height: terrain.height, worldWidth: 32 })
  return objects.filter((object) => object.type === type).map((object) => space.toWorld(object))
}

const touches = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y) < 0.75

/** Discs, each with its x, y, radius and colour. */
function Discs({ discs }: { discs: [x: number, y: number, radius: number, color: string][] }) {
  return discs.map(([x, y, radius, color], i) => (
    <mesh key={i} position={[x, y, i / 100]}>
      <circleGeometry args={[radius, 24]} />
      <meshBasicMaterial color={color} />
    </mesh>
  ))
}

function Coin({ x, y }: Spot) {
  const coin = useRef<Group>(null)
  useFrame(({ clock }) => coin.current?.scale.setX(0.4 + 0.6 * Math.abs(Math.cos(2 * clock.elapsedTime + x / 3))))
  return (
    <group ref={coin} position={[x, y, 0.1]}>
      <Discs
        discs={[
          [0, 0, 0.28, '#8a5208'],
          [0, 0, 0.23, '#ffd23e'],
          [0, 0, 0.14, '#f0a71e'],
          [-0.08, 0.09, 0.05, '#fff8d0'],
        ]}
      />
    </group>
  )
}

function Flag({ x, y, isRaised }: Spot & { isRaised: boolean }) {
  return (
    <group position={[x, y, -0.1]}>
      <mesh position-y={0.35}>
        <planeGeometry args={[0.1, 1.5]} />
        <meshBasicMaterial color="#4d2c1e" />
      </mesh>
      <mesh position={[0.22, 0.78, 0]} scale={[1, 0.8, 1]}>
        <circleGeometry args={[0.36, 3]} />
        <meshBasicMaterial color={isRaised ? '#f0483e' : '#f4f1e6'} />
      </mesh>
    </group>
  )
}

function Hero({ start, home, onMove }: { start: Spot; home: Spot; onMove: (at: Spot) => void }) {
  const body = useRef<RapierRigidBody>(null)
  const face = useRef<Group>(null)
  const hero = useCharacter(body, { speed: 6, jumpSpeed: 12.5, gravity: 26 })
  const arrows = useArrows()
  useBeforePhysicsStep(() => {
    if (!body.current) return
    const way = arrows.way()
    hero.walk(way)
    if (arrows.up()) hero.jump()
    if (way) face.current?.scale.setX(way)
    const at = body.current.translation()
    if (at.y < -12) hero.teleport(home)
    else onMove(at)
  })
  return (
    <RigidBody ref={body} type="kinematicPosition" colliders={false} position={[start.x, start.y, 0]}>
      <BallCollider args={[0.38]} />
      <group ref={face} position-z={0.2}>
        <Discs
          discs={[
            [0, 0, 0.42, '#3a1a3f'],
            [0, 0, 0.36, '#ff7aa8'],
            [0.02, 0.09, 0.12, '#fff'],
            [0.23, 0.09, 0.1, '#fff'],
            [0.06, 0.08, 0.055, '#222'],
            [0.26, 0.08, 0.05, '#222'],
          ]}
        />
      </group>
    </RigidBody>
  )
}

function Blasts({ radius }: { radius: number }) {
  const explode = useExplosion({ radius, knockback: 10 })
  return <Anywhere onClick={({ point }) => explode(point)} />
}

function Meadow({ levels, radius }: { levels: Promise<LoadedLevel[]>; radius: number }) {
  const [ground, scenery] = use(levels)
  const [spawns] = useState(() => spotsOf(ground, 'spawn'))
  const [home, setHome] = useState(spawns[0])
  const [coins, setCoins] = useState(() => spotsOf(ground, 'coin'))

  function visit(at: Spot) {
    if (coins.some((coin) => touches(coin, at))) setCoins((left) => left.filter((coin) => !touches(coin, at)))
    const flag = spawns.find((spawn) => touches(spawn, at))
    if (flag && flag !== home) setHome(flag)
  }

  const left = `${coins.length} ${coins.length === 1 ? 'coin' : 'coins'} left.`
  return (
    <Stage
      pad
      view={[32, 17.6]}
      hint={coins.length > 0 ? `Walk and jump with the arrow keys. Click to dig. ${left}` : 'You have every coin.'}
    >
      <Physics>
        <DestructibleTerrain
          src={scenery.terrain}
          art={scenery.art}
          width={32}
          position-z={-0.5}
          filter="nearest"
          outlineWidth={0}
          colliders={false}
        />
        <DestructibleTerrain
          src={ground.terrain}
          art={ground.art}
          width={32}
          filter="nearest"
          outlineWidth={1.5}
          backdrop
        />
        {spawns.map((spawn, i) => (
          <Flag key={i} {...spawn} isRaised={spawn === home} />
        ))}
        {coins.map((coin) => (
          <Coin key={`${coin.x} ${coin.y}`} {...coin} />
        ))}
        <Hero start={spawns[0]} home={home} onMove={visit} />
        <Blasts radius={radius} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}

export function TiledLevel({ radius = 1.3 }) {
  const [levels] = useState(load)
  return (
    <Suspense>
      <Meadow levels={levels} radius={radius} />
    </Suspense>
  )
}
