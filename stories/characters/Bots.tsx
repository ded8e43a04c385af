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
  type PathPoint,
  type Point,
} from 'react-destructible-terrain'
import { Matrix4, Vector3, type Group, type InstancedMesh } from 'three'
import { Anywhere, Stage } from '../stage/Stage.js'
import { critter, disc, drawing, level, shape, Sprite } from '../stage/art.js'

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

/** What is left of a bot's path. */
interface Route {
  from: Point
  points: PathPoint[]
  /** Whether the last search found no way. */
  isLost?: boolean
  /** Seconds since it was found. */
  age: number
}

const MAX_DOTS = 400
const SPACING = 0.35

/** Draws a route as dots: jumps and falls as curves, and digs in bold. */
function Trail({ routeRef, color }: { routeRef: RefObject<Route>; color: string }) {
  const dots = useRef<InstancedMesh>(null)
  useFrame(() => {
    const { from, points } = routeRef.current
    const matrix = new Matrix4()
    let [count, along] = [0, 0]
    // From the far end, so that the dots stay in their places.
    for (let i = points.length - 1; i >= 0; i--) {
      const [start, { x, y, action }] = [points[i - 1] ?? from, points[i]]
      const length = Math.hypot(x - start.x, y - start.y)
      const bulge = action === 'jump' ? 4 + Math.abs(y - start.y) : action === 'fall' ? start.y - y : 0
      for (; along < length && count < MAX_DOTS; along += SPACING) {
        const [t, size] = [along / length, action === 'dig' ? 1.7 : 1]
        matrix
          .makeScale(size, size, 1)
          .setPosition(x + (start.x - x) * t, y + (start.y - y) * t + bulge * t * (1 - t), 0.05)
        dots.current!.setMatrixAt(count++, matrix)
      }
      along -= length
    }
    dots.current!.count = count
    dots.current!.instanceMatrix.needsUpdate = true
  })
  return (
    <instancedMesh ref={dots} args={[undefined, undefined, MAX_DOTS]} frustumCulled={false} renderOrder={1}>
      <circleGeometry args={[0.08, 12]} />
      <meshBasicMaterial color={color} transparent />
    </instancedMesh>
  )
}

const puzzled = drawing(64, 64, (pen) => {
  shape(pen, disc(32, 30, 27), '#fff', '#20222e')
  shape(pen, 'M22 24a10 10 0 1 1 15 8q-5 3 -5 7M32 48v1', 'transparent', '#d4503c', 6)
})

/** It looks where it is going, and shows when it has no way. */
function Figure({ name, routeRef }: { name: keyof typeof PICTURES; routeRef: RefObject<Route> }) {
  const [face, bubble] = [useRef<Group>(null), useRef<Group>(null)]
  useFrame(() => {
    const { from, points, isLost } = routeRef.current
    if (points.length > 0 && Math.abs(points[0].x - from.x) > 0.2)
      face.current!.scale.setX(Math.sign(points[0].x - from.x))
    bubble.current!.scale.setScalar(isLost ? 1 : 0)
  })
  return (
    <>
      <group ref={face}>
        <Sprite image={PICTURES[name]()} width={1.1} />
      </group>
      <group ref={bubble} position={[0.4, 1, 0.1]}>
        <Sprite image={puzzled()} width={0.8} />
      </group>
    </>
  )
}

interface BotProps {
  target: RefObject<Vector3>
  x: number
  /** How near to the target it stops, so that each has a place of its own. */
  distance: number
}

function routeOf(from: Point, points: PathPoint[] | null, distance: number): Route {
  const end = points?.at(-1)
  const isThere = end && Math.hypot(end.x - from.x, end.y - from.y) < distance
  return { from, points: isThere ? [] : (points ?? []), isLost: !points, age: 0 }
}

function Walker({ target, x, distance, digCost }: BotProps & { digCost?: number }) {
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
      Object.assign(
        route,
        routeOf(at, findPath(land, at, target.current, { radius: RADIUS, ...WALKING, digCost }), distance),
      )
    }
    const end = route.points.at(-1)
    if (end && legs.grounded && Math.hypot(end.x - at.x, end.y - at.y) < distance) route.points = []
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
      land.withDebris.carve(capsule(start, ahead, RADIUS + 0.08))
    }
  })
  return (
    <>
      <RigidBody ref={body} type="kinematicPosition" colliders={false} collisionGroups={BOTS} position={[x, 5, 0]}>
        <BallCollider args={[RADIUS]} />
        <Figure name={digCost ? 'digger' : 'jumper'} routeRef={routeRef} />
      </RigidBody>
      <Trail routeRef={routeRef} color={digCost ? '#8a4dff' : '#ff8c1a'} />
    </>
  )
}

/** It needs no physics, because its path never touches the land. */
function Flier({ target, x, distance }: BotProps) {
  const land = useTerrain()
  const group = useRef<Group>(null)
  const routeRef = useRef<Route>({ from: { x, y: 7 }, points: [], age: Infinity })
  useFrame((_, delta) => {
    const [at, route] = [group.current!.position, routeRef.current]
    if (land && (route.age += delta) > 0.3) {
      const above = target.current.clone().setY(target.current.y + 1.2)
      const goal = land.sweep(target.current, above, RADIUS) ? target.current : above
      Object.assign(route, routeOf(at, findPath(land, at, goal, { radius: RADIUS }), distance))
    }
    const next = route.points[0] && new Vector3(route.points[0].x, route.points[0].y)
    const share = next ? (4 * delta) / at.distanceTo(next) : 0
    if (next) route.from = at.lerp(next, Math.min(1, share))
    if (share >= 1) route.points.shift()
  })
  return (
    <>
      <group ref={group} position={[x, 7, 0]}>
        <Figure name="flier" routeRef={routeRef} />
      </group>
      <Trail routeRef={routeRef} color="#0aa5b8" />
    </>
  )
}

export function Bots({ digCost = 3 }) {
  const target = useRef(new Vector3(13, 4))
  const [round, setRound] = useState(0)
  const aim = ({ point }: { point: Vector3 }) => target.current.copy(point)
  return (
    <Stage
      hint="Point anywhere, also into a cave. Orange jumps, purple digs too, and blue flies. One with no way shows a question mark."
      controls={<button onClick={() => setRound(round + 1)}>Rebuild</button>}
    >
      <Physics key={round}>
        <DestructibleTerrain src={level({ seed: 6 })} islands="detach" debris={{ settleAfter: 0.5 }} />
        <ExplosionEffects />
        <Walker target={target} x={-14} distance={1.3} />
        <Walker target={target} x={-12} distance={0.2} digCost={digCost} />
        <Flier target={target} x={-13} distance={0.2} />
        <Anywhere onPointerMove={aim} onPointerDown={aim} />
      </Physics>
    </Stage>
  )
}
