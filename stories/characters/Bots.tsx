import { useFrame } from '@react-three/fiber'
import {
  BallCollider,
  interactionGroups,
  Physics,
  RigidBody,
  useBeforePhysicsStep,
  type RapierRigidBody,
} from '@react-three/rapier'
import { useRef, useState, type RefObject } from 'react'
import {
  capsule,
  DestructibleTerrain,
  ExplosionEffects,
  findPath,
  useCharacter,
  useTerrain,
} from 'react-destructible-terrain'
import { Vector3, type Group } from 'three'
import { Anywhere } from '../stage/Anywhere.js'
import { critter } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Sprite } from '../stage/Sprite.js'
import { Stage } from '../stage/Stage.js'
import { Trail, type Route } from './Trail.js'

const RADIUS = 0.45
const LEGS = { speed: 5, jumpSpeed: 14, gravity: 22 }
const AIRTIME = (2 * LEGS.jumpSpeed) / LEGS.gravity
const WALKING = {
  move: 'walk',
  jumpHeight: (LEGS.jumpSpeed * AIRTIME) / 4,
  jumpDistance: LEGS.speed * AIRTIME,
} as const
/** They meet the land, in group 0, and pass through each other. */
const BOTS = interactionGroups(14, [0])
const PICTURES = {
  jumper: critter('#ffb347', '#5b7d3a'),
  digger: critter('#c9a2ff', '#ffd23f'),
  flier: critter('#7fe0e8', '#f4faff'),
}

interface BotProps {
  target: RefObject<Vector3>
  x: number
}

function Walker({ target, x, digCost }: BotProps & { digCost?: number }) {
  const land = useTerrain()
  const body = useRef<RapierRigidBody>(null)
  const legs = useCharacter(body, LEGS)
  const routeRef = useRef<Route>({ from: { x, y: 0 }, points: [], age: Infinity })

  useBeforePhysicsStep(({ timestep }) => {
    const at = body.current?.translation()
    if (!land || !at) return
    if (at.y < -12) legs.teleport([x, 7])
    const route = routeRef.current
    route.age += timestep
    // It looks again twice a second, but finishes a tunnel first.
    if (legs.grounded && route.age > (route.points[0]?.action === 'dig' ? 3 : 0.5)) {
      const points = findPath(land, at, target.current, { radius: RADIUS, ...WALKING, digCost }) ?? []
      Object.assign(route, { from: at, points, age: 0 })
    }
    const [next] = route.points
    legs.walk(next ? (next.x - at.x) / (LEGS.speed * timestep) : 0)
    if (!next) return
    const away = Math.hypot(next.x - at.x, next.y - at.y)
    if (next.action === 'dig' ? away < RADIUS : legs.grounded && Math.abs(next.x - at.x) < 0.1 && away < RADIUS) {
      route.from = route.points.shift()!
    } else if (next.action === 'jump' && legs.grounded && Math.abs(route.from.x - at.x) < 0.2) legs.jump()
    else if (next.action === 'dig') {
      // A little ahead along the tunnel's line, and a little wider than the bot.
      const [start, end] = [route.from, next].map((point) => new Vector3(point.x, point.y))
      const ahead = end.clone().lerp(start, Math.max(0, away - 0.5) / start.distanceTo(end))
      land.carve(capsule(start, ahead, RADIUS + 0.08))
    }
  })
  return (
    <>
      <RigidBody ref={body} type="kinematicPosition" colliders={false} collisionGroups={BOTS} position={[x, 5, 0]}>
        <BallCollider args={[RADIUS]} />
        <Sprite image={(digCost ? PICTURES.digger : PICTURES.jumper)()} width={1.1} />
      </RigidBody>
      <Trail routeRef={routeRef} color={digCost ? '#8a4dff' : '#ff8c1a'} />
    </>
  )
}

/** It needs no physics, because its path never touches the land. */
function Flier({ target, x }: BotProps) {
  const land = useTerrain()
  const group = useRef<Group>(null)
  const routeRef = useRef<Route>({ from: { x, y: 7 }, points: [], age: Infinity })
  useFrame((_, delta) => {
    const [at, route] = [group.current!.position, routeRef.current]
    if (land && (route.age += delta) > 0.3) {
      Object.assign(route, { points: findPath(land, at, target.current, { radius: RADIUS }) ?? [], age: 0 })
    }
    const next = route.points[0] && new Vector3(route.points[0].x, route.points[0].y)
    const share = next ? (4 * delta) / at.distanceTo(next) : 0
    if (next) route.from = at.lerp(next, Math.min(1, share))
    if (share >= 1) route.points.shift()
  })
  return (
    <>
      <group ref={group} position={[x, 7, 0]}>
        <Sprite image={PICTURES.flier()} width={1.1} />
      </group>
      <Trail routeRef={routeRef} color="#0aa5b8" />
    </>
  )
}

export function Bots({ digCost }: { digCost: number }) {
  const target = useRef(new Vector3(13, 4))
  const [round, setRound] = useState(0)
  const aim = ({ point }: { point: Vector3 }) => target.current.copy(point)
  return (
    <Stage
      hint="Point anywhere, also into a cave. Orange jumps, purple digs too, and blue flies."
      controls={<button onClick={() => setRound(round + 1)}>Rebuild</button>}
    >
      <Physics key={round}>
        <DestructibleTerrain src={level({ seed: 6 })} islands="detach" debris={{ max: 0 }} />
        <ExplosionEffects />
        <Walker target={target} x={-14} />
        <Walker target={target} x={-12} digCost={digCost} />
        <Flier target={target} x={-13} />
        <Anywhere onPointerMove={aim} onPointerDown={aim} />
      </Physics>
    </Stage>
  )
}
