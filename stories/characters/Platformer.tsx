import { BallCollider, Physics, RigidBody, useBeforePhysicsStep, type RapierRigidBody } from '@react-three/rapier'
import { useRef } from 'react'
import {
  box,
  capsule,
  DestructibleTerrain,
  ExplosionEffects,
  useCharacter,
  useExplosion,
  type CharacterOptions,
  type TerrainHandle,
} from 'react-destructible-terrain'
import type { Group } from 'three'
import { bricks, Crate, critter, ice, level, Sprite } from '../stage/art.js'
import { Anywhere, Stage, useArrows } from '../stage/Stage.js'

const picture = critter('#ffb347', '#5b7d3a')

function Hero(options: CharacterOptions) {
  const body = useRef<RapierRigidBody>(null)
  const sprite = useRef<Group>(null)
  const hero = useCharacter(body, options)
  const arrows = useArrows()
  useBeforePhysicsStep(() => {
    if (!body.current || !sprite.current) return
    hero.walk(arrows.way())
    if (arrows.up()) hero.jump()
    const { x, y } = body.current.translation()
    if (y < -12) hero.teleport([-15, 1])
    // It stretches in the air, and waddles on the ground.
    const stretch = hero.grounded ? 1 : 1 + Math.min(0.2, Math.abs(hero.velocity.y) / 60)
    sprite.current.scale.set((arrows.way() || Math.sign(sprite.current.scale.x)) / stretch, stretch, 1)
    sprite.current.rotation.set(0, 0, hero.grounded && arrows.way() ? 0.15 * Math.sin(4 * x) : 0)
  })
  return (
    <RigidBody ref={body} type="kinematicPosition" colliders={false} position={[-15, 1, 0]}>
      <BallCollider args={[0.5]} />
      <group ref={sprite}>
        <Sprite image={picture()} width={1.2} />
      </group>
    </RigidBody>
  )
}

function build(land: TerrainHandle) {
  land.fill(capsule([-6, 2.2], [1, 1.6], 0.35), { material: 'ice' })
  land.fill(capsule([4, 1.4], [6, 1.4], 0.35), { material: 'rubber' })
  for (const [x, y, width] of [[-12, 2.6, 3], [11, 3.4, 5]]) land.fill(box([x, y], width, 0.75), { material: 'object' }) // prettier-ignore
}

function Blasts() {
  const explode = useExplosion({ knockback: 16, reach: 3 })
  return <Anywhere onClick={({ point }) => explode(point)} />
}

export function Platformer({ speed = 6, jumpSpeed = 12, gravity = 26 }) {
  const looks = {
    ice: ice(),
    rubber: { color: '#e0479e', topping: { color: '#ff9fd2', width: 5 }, outlineColor: '#8c1f5e' },
    object: { texture: bricks(), size: 48, topping: { color: '#69b843', width: 6 } },
  }
  return (
    <Stage
      pad
      hint="Walk and jump with the arrow keys. Ice slides and rubber bounces. Click near the hero to throw it."
    >
      <Physics>
        <DestructibleTerrain src={level({ seed: 3, plants: false })} islands="detach" looks={looks} onReady={build} />
        <Hero speed={speed} jumpSpeed={jumpSpeed} gravity={gravity} />
        <Crate position={[11, 4.5, 0]} />
        <Blasts />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
