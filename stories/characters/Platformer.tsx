import { BallCollider, Physics, RigidBody, useBeforePhysicsStep, type RapierRigidBody } from '@react-three/rapier'
import { useRef } from 'react'
import {
  box,
  capsule,
  DestructibleTerrain,
  ExplosionEffects,
  useCharacter,
  useExplosion,
  type TerrainHandle,
} from 'react-destructible-terrain'
import type { Mesh } from 'three'
import { Anywhere } from '../stage/Anywhere.js'
import { critter, girder } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Sprite } from '../stage/Sprite.js'
import { Stage } from '../stage/Stage.js'
import { Crate } from '../stage/toys.js'
import { useKeys } from '../stage/useKeys.js'

const picture = critter('#ffb347', '#5b7d3a')

interface Props {
  speed: number
  jumpSpeed: number
  gravity: number
}

function Hero(options: Props) {
  const body = useRef<RapierRigidBody>(null)
  const sprite = useRef<Mesh>(null)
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
      <Sprite ref={sprite} image={picture()} width={1.2} />
    </RigidBody>
  )
}

function build(land: TerrainHandle) {
  land.fill(capsule([-6, 2.2], [1, 1.6], 0.35), { material: 'ice', paint: '#f0fcff' })
  land.fill(capsule([4, 1.4], [6, 1.4], 0.35), { material: 'rubber' })
  land.fill(box([-12, 2.6], 3, 0.5), { paint: 'girder' })
  land.fill(box([11, 3.4], 5, 0.5), { paint: 'girder' })
}

function Blasts() {
  const explode = useExplosion({ knockback: 16, reach: 3 })
  return <Anywhere onClick={({ point }) => explode(point)} />
}

export function Platformer(props: Props) {
  return (
    <Stage hint="Walk and jump with the arrow keys. Click near the hero to throw it.">
      <Physics>
        <DestructibleTerrain src={level({ seed: 3 })} paints={{ girder: girder() }} onReady={build} />
        <Hero {...props} />
        <Crate position={[11, 4.5, 0]} />
        <Blasts />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
