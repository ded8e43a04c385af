import { BallCollider, interactionGroups, Physics, RigidBody, type RapierRigidBody } from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  DestructibleTerrain,
  ExplosionEffects,
  planar,
  useExplosion,
  useProjectile,
  type Impact,
} from 'react-destructible-terrain'
import { Anywhere } from '../stage/Anywhere.js'
import { bomb } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Sprite } from '../stage/Sprite.js'
import { Stage } from '../stage/Stage.js'

interface Shot {
  id: string
  size: number
  position: [number, number, number]
  velocity: [number, number, number]
}

const BIG = 0.35

/** Bombs meet the land, in group 0, but not each other. */
const BOMBS = interactionGroups(1, 0)

function Bomb({ shot, onImpact }: { shot: Shot; onImpact: (impact: Impact) => void }) {
  const body = useRef<RapierRigidBody>(null)
  useProjectile(body, { radius: shot.size, onImpact })
  return (
    <RigidBody
      ref={body}
      {...planar}
      colliders={false}
      collisionGroups={BOMBS}
      position={shot.position}
      linearVelocity={shot.velocity}
    >
      <BallCollider args={[shot.size]} />
      <Sprite image={bomb()} width={2 * shot.size} />
    </RigidBody>
  )
}

function Bombardment({ bomblets }: { bomblets: number }) {
  const explode = useExplosion({ knockback: 0 })
  const [shots, setShots] = useState<Shot[]>([{ id: 'first', size: BIG, position: [-6, 9, 0], velocity: [0, -4, 0] }])

  function burst(shot: Shot, { point, normal }: Impact) {
    explode(point, { radius: 4.5 * shot.size })
    const pieces = Array.from({ length: shot.size === BIG ? bomblets : 0 }, (_, i): Shot => {
      const position = point.clone().addScaledVector(normal, 0.3).toArray()
      return {
        id: `${shot.id}/${i}`,
        size: 0.17,
        position,
        velocity: [8 * ((i + 0.5) / bomblets - 0.5), 8 + (i % 3), 0],
      }
    })
    setShots((all) => [...all.filter((other) => other !== shot), ...pieces])
  }

  return (
    <>
      <Anywhere
        onClick={({ point, timeStamp }) =>
          setShots((all) => [
            ...all,
            { id: `${timeStamp}`, size: BIG, position: [point.x, 10, 0], velocity: [0, -8, 0] },
          ])
        }
      />
      {shots.map((shot) => (
        <Bomb key={shot.id} shot={shot} onImpact={(impact) => burst(shot, impact)} />
      ))}
    </>
  )
}

export function ClusterBombs({ bomblets }: { bomblets: number }) {
  return (
    <Stage hint="Click to drop a bomb. It splits, and each piece digs its own crater." sky="dusk">
      <Physics>
        <DestructibleTerrain src={level({ seed: 3, theme: 'desert' })} />
        <Bombardment bomblets={bomblets} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
