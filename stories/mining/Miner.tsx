import { useFrame } from '@react-three/fiber'
import { BallCollider, RigidBody, useBeforePhysicsStep, type RapierRigidBody } from '@react-three/rapier'
import { useRef, useState } from 'react'
import { groups, useCharacter, type Point, type TerrainHandle } from 'react-destructible-terrain'
import type { Group, PointLight } from 'three'
import { Sprite } from '../stage/art.js'
import { Dynamite } from './Dynamite.js'
import type { Expedition } from './Expedition.js'
import { GRAVITY, RADIUS } from './rules.js'
import { bit, jet, pod } from './sprites.js'
import { useFollowing } from './useFollowing.js'
import { useSteering } from './useSteering.js'
import { drill, heatAt, setTimber } from './work.js'

/** What the jet adds in a second, going up and diving, even in lava; and the speeds at which it stops and a fall is braked. */
const JET = { thrust: 2.6 * GRAVITY, diving: 7 * GRAVITY, fastest: 7, falling: 20 }

/** The drill strikes once in so many steps. */
const STROKE = 3

export function Miner({ land, game }: { land: TerrainHandle; game: Expedition }) {
  const body = useRef<RapierRigidBody>(null)
  const figure = useRef<Group>(null)
  const arm = useRef<Group>(null)
  const flame = useRef<Group>(null)
  const lamp = useRef<PointLight>(null)
  const pose = useRef({ way: { x: 0, y: 0 }, facing: 1, isBiting: false })
  const steps = useRef(0)
  const level = useRef(0)
  const [charge, setCharge] = useState<Point | null>(null)
  const legs = useCharacter(body, { speed: 5, gravity: GRAVITY, stepHeight: 0.35 })
  const steer = useSteering(game)
  useFollowing(land, figure)

  useBeforePhysicsStep(({ timestep }) => {
    if (!body.current) return
    const destination = game.takeDestination()
    if (destination) legs.teleport(land.toWorld(destination))
    const at = body.current.translation()
    const way = steer(at)
    const { y: rise } = legs.velocity
    legs.walk(way.x)
    const thrust = way.y > 0 ? JET.thrust : legs.swimming ? JET.diving : 0
    if (way.y * thrust !== 0 && rise * way.y < JET.fastest) legs.push([0, way.y * thrust * timestep])
    if (rise < -JET.falling) legs.push([0, -JET.falling - rise])
    let { isBiting } = pose.current
    // The miner rides up the face that it bites, so a level tunnel keeps to the height at which it began.
    if (!isBiting || way.y !== 0 || Math.abs(at.y - level.current) > RADIUS / 2) level.current = at.y
    const from = { x: at.x, y: level.current }
    if (steps.current++ % STROKE === 0)
      isBiting = (way.x !== 0 || way.y !== 0) && !game.isAtCamp && drill(land, game, from, way, STROKE * timestep)
    pose.current = { way, facing: way.x || pose.current.facing, isBiting }
    if (game.orders.delete('timber')) setTimber(land, at, pose.current.facing)
    if (game.orders.delete('dynamite')) setCharge((lit) => lit ?? at)
    game.move(land.toMap(at), heatAt(land, at) * timestep)
  })

  useFrame(() => {
    const { way, facing, isBiting } = pose.current
    const shiver = () => (isBiting ? 0.06 * (Math.random() - 0.5) : 0)
    figure.current!.scale.setX(facing)
    figure.current!.position.set(shiver(), shiver(), 0.3)
    arm.current!.rotation.set(0, 0, Math.atan2(way.y, way.y === 0 ? 1 : Math.abs(way.x)))
    flame.current!.scale.setScalar(way.y > 0 ? 0.8 + 0.4 * Math.random() : 0)
    const darkness = Math.min(1, Math.max(0, game.progress.at.y / 300))
    Object.assign(lamp.current!, { distance: game.has('Lamp'), intensity: 8.5 * darkness })
  })

  return (
    <>
      <RigidBody ref={body} type="kinematicPosition" colliders={false}>
        <BallCollider args={[RADIUS]} collisionGroups={groups.character} />
        <pointLight ref={lamp} color="#ffe6bd" decay={0.6} position-z={3.5} />
        <group ref={figure}>
          <group ref={flame} position={[-0.38, -0.2, 0]}>
            <Sprite image={jet()} width={0.36} position={[0, -0.3, -0.02]} />
          </group>
          <group ref={arm}>
            <Sprite image={bit()} width={1.9} position-z={-0.01} />
          </group>
          <Sprite image={pod()} width={1.02} position-z={0} />
        </group>
      </RigidBody>
      {charge && <Dynamite land={land} at={charge} onSpent={() => setCharge(null)} />}
    </>
  )
}
