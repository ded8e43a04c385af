import { Canvas } from '@react-three/fiber'
import {
  BallCollider,
  interactionGroups,
  Physics,
  RigidBody,
  useAfterPhysicsStep,
  type RapierRigidBody,
} from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  DestructibleTerrain,
  ExplosionEffects,
  generateMap,
  planar,
  useExplosion,
  useProjectile,
  type Impact,
} from 'react-destructible-terrain'

const map = generateMap({ seed: 3, theme: 'desert', width: 1024, height: 576, style: 'hills' })

interface Shot {
  id: string
  size: number
  position: [number, number, number]
  velocity: [number, number, number]
}

const BIG = 0.35

/** Bombs meet the land, in group 0, but not each other. */
const BOMBS = interactionGroups(1, 0)

function Bomb({ shot, onImpact, onMiss }: { shot: Shot; onImpact: (impact: Impact) => void; onMiss: () => void }) {
  const body = useRef<RapierRigidBody>(null)
  useProjectile(body, { radius: shot.size, onImpact })
  useAfterPhysicsStep(() => body.current && body.current.translation().y < -10 && onMiss())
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
      <mesh position-z={0.1}>
        <circleGeometry args={[shot.size, 24]} />
        <meshBasicMaterial color="#23283a" />
      </mesh>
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
      {/* A terrain lets clicks in the air through, and this catches them. */}
      <mesh
        visible={false}
        onClick={({ point, timeStamp }) =>
          setShots((all) => [
            ...all,
            { id: `${timeStamp}`, size: BIG, position: [point.x, 10, 0], velocity: [0, -8, 0] },
          ])
        }
      >
        <planeGeometry args={[32, 18]} />
      </mesh>
      {shots.map((shot) => (
        <Bomb
          key={shot.id}
          shot={shot}
          onImpact={(impact) => burst(shot, impact)}
          onMiss={() => setShots((all) => all.filter((other) => other !== shot))}
        />
      ))}
    </>
  )
}

const CAMERA = { left: -16, right: 16, top: 9, bottom: -9 }
const FRAME = { aspectRatio: 16 / 9, height: 'auto', maxWidth: 'max(480px, (100vh - 44px) * 16 / 9)', margin: 'auto' }
const BAR = { padding: '13px 12px', font: '14px/18px system-ui', color: '#fff', background: '#1d2740' }

export function ClusterBombs({ bomblets = 6 }) {
  return (
    <div style={{ background: 'linear-gradient(#5d6fc0, #ffd2a0)' }}>
      <div style={BAR}>Click to drop a bomb. It splits, and each piece digs its own crater.</div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <Physics>
          <DestructibleTerrain src={map} islands="detach" />
          <Bombardment bomblets={bomblets} />
          <ExplosionEffects />
        </Physics>
      </Canvas>
    </div>
  )
}
