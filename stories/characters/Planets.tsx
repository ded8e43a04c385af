import { BallCollider, Physics, RigidBody, useBeforePhysicsStep, type RapierRigidBody } from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  DestructibleTerrain,
  ExplosionEffects,
  fieldTerrain,
  noise,
  useCharacter,
  type Point,
  type TerrainHandle,
} from 'react-destructible-terrain'
import type { Group } from 'three'
import { critter, earth, Sprite, stones } from '../stage/art.js'
import { Anywhere, Stage, useArrows } from '../stage/Stage.js'

/** In world units. */
const PLANETS = [
  { x: -6, y: -0.5, radius: 5.2 },
  { x: 7.2, y: 1.5, radius: 3.6 },
]
const heightOver = (planet: (typeof PLANETS)[number], { x, y }: Point) =>
  Math.hypot(x - planet.x, y - planet.y) - planet.radius
const nearest = (at: Point) => PLANETS.reduce((a, b) => (heightOver(a, at) < heightOver(b, at) ? a : b))

/** Away from the planet whose surface is nearest. */
const up = (at: Point) => ({ x: at.x - nearest(at).x, y: at.y - nearest(at).y })

const bumps = noise(2)
function buildPlanets() {
  const depth = (x: number, y: number) => {
    const at = { x: x / 32 - 16, y: 9 - y / 32 }
    return 0.25 * bumps(x / 90, y / 90) - heightOver(nearest(at), at)
  }
  return fieldTerrain(depth, {
    width: 1024,
    height: 576,
    // A core that no blast removes, so that there is always something to stand on.
    veins: { stone: (x, y) => depth(x, y) - 1.6, rock: (x, y) => depth(x, y) - 2.7 },
    materials: { stone: {} },
    islands: 'detach',
    anchors: [],
  })
}

const picture = critter('#e9eefc', '#4d7fe0')

function Hero({ jumpSpeed }: { jumpSpeed: number }) {
  const body = useRef<RapierRigidBody>(null)
  const sprite = useRef<Group>(null)
  const hero = useCharacter(body, { up, jumpSpeed, gravity: 20, speed: 5 })
  const arrows = useArrows()
  useBeforePhysicsStep(() => {
    hero.walk(arrows.way())
    if (arrows.up()) hero.jump()
    if (arrows.way()) sprite.current?.scale.setX(arrows.way())
  })
  return (
    <RigidBody ref={body} type="kinematicPosition" colliders={false} position={[-6, 6, 0]}>
      <BallCollider args={[0.45]} />
      <group ref={sprite}>
        <Sprite image={picture()} width={1.1} />
      </group>
    </RigidBody>
  )
}

/** The world has no gravity of its own, so debris is pulled as the hero is. */
function Pull({ land }: { land: TerrainHandle }) {
  useBeforePhysicsStep(({ timestep }) => {
    for (const { body } of land.debris) {
      const { x, y } = up(body.worldCom())
      const pull = (-12 * timestep * body.mass()) / (Math.hypot(x, y) || 1)
      if (!body.isSleeping()) body.applyImpulse({ x: pull * x, y: pull * y, z: 0 }, false)
    }
  })
  return null
}

export function Planets({ jumpSpeed = 11 }) {
  const [terrain] = useState(buildPlanets)
  const [land, setLand] = useState<TerrainHandle | null>(null)
  const looks = {
    soil: { texture: earth(), topping: { color: '#6fcf5a', width: 10, maxSlope: Math.PI } },
    stone: { texture: stones(), size: 48 },
    rock: { texture: stones(), size: 36, color: '#ff9040', emissive: '#8a2404' },
  }
  return (
    <Stage
      pad
      sky="space"
      hint="Walk round with the arrow keys, and jump across the gap. Click to blast."
      controls={<button onClick={() => land?.reset()}>Rebuild</button>}
    >
      <Physics gravity={[0, 0, 0]}>
        <DestructibleTerrain ref={setLand} src={terrain} looks={looks} outlineWidth={3} debris={{ settleAfter: 1 }} />
        <Hero jumpSpeed={jumpSpeed} />
        {land && <Pull land={land} />}
        <Anywhere onClick={({ point }) => land?.explode(point, { radius: 1.2, knockback: 9 })} />
        <ExplosionEffects gravity={0} />
      </Physics>
    </Stage>
  )
}
