import { useFrame, useThree } from '@react-three/fiber'
import {
  CuboidCollider,
  interactionGroups,
  Physics,
  RigidBody,
  useBeforePhysicsStep,
  useRapier,
  type RapierRigidBody,
} from '@react-three/rapier'
import { useEffect, useRef, useState } from 'react'
import {
  box,
  DestructibleTerrain,
  ExplosionEffects,
  generateMap,
  planar,
  polygon,
  Terrain,
  TerrainCollapse,
  useExplosion,
  useTerrain,
} from 'react-destructible-terrain'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { Stage } from '../stage/Stage.js'

const art = generateMap({ seed: 3, width: 1024, height: 576, style: 'islands', plants: false })

/** Courses of pale stone, 64 by 32 px, that repeat. */
const masonry = { width: 64, height: 32, data: new Uint8Array(64 * 32 * 4) }
for (let i = 0; i < 64 * 32; i++) {
  const [x, y] = [(i + (i >> 10) * 16) % 64, i >> 6]
  const shade = x % 32 < 2 || y % 16 < 2 ? 0.74 : 1 - 0.06 * (((x >> 5) + 2 * (y >> 4)) % 3)
  masonry.data.set([232 * shade, 218 * shade, 190 * shade, 255], 4 * i)
}

/** Islands with a stone bridge between them. This is in map pixels. */
function buildLevel() {
  const terrain = Terrain.fromImage(art, {
    islands: 'detach',
    anchors: ['bottom'],
    materials: { soil: { maxLoad: 1200 }, object: { maxLoad: 500 } },
  })
  const arch = Array.from({ length: 25 }, (_, i) => [
    470 + 68 * Math.cos((i * Math.PI) / 24),
    424 - 68 * Math.sin((i * Math.PI) / 24),
  ])
  const span = polygon([[402, 576], [330, 576], [330, 326], [610, 326], [610, 576], [538, 576], ...arch])
  terrain.fill(span, { material: 'object', paint: 'masonry' })
  terrain.fill(box([458, 322], 290, 12), { material: 'object', paint: '#c4623f' })
  return terrain.clone()
}

function Land({ terrain, extrude, bevel }: { terrain: Terrain; extrude: number; bevel: number }) {
  const { rapier } = useRapier()
  const explode = useExplosion({
    radius: 1.4,
    knockback: 4,
    // A pine stands until a blast uproots it.
    onHit({ body, direction }) {
      if (!body.isKinematic()) return
      body.setBodyType(rapier.RigidBodyType.Dynamic, true)
      body.setLinvel(direction.multiplyScalar(4), true)
    },
  })
  return (
    <DestructibleTerrain
      src={terrain}
      art={art}
      paints={{ masonry }}
      extrude={extrude}
      depth={extrude}
      lit={{ roughness: 0.9, bevel }}
      outlineColor="#a8764a"
      outlineWidth={2}
      castShadow
      receiveShadow
      onClick={(event) => {
        event.stopPropagation()
        // A drag of the camera ends in a click too.
        if (event.delta < 4) explode(event.point)
      }}
    >
      <TerrainCollapse shatterSpeed={7} />
    </DestructibleTerrain>
  )
}

/** They meet the land, in group 0, but not each other. */
const PINES = interactionGroups(1, 0)

/** Only its picture is at `z`. A new `position` would put the body back where it started. */
function Pine({ x, y, z, size }: { x: number; y: number; z: number; size: number }) {
  const { rapier } = useRapier()
  const land = useTerrain()
  const body = useRef<RapierRigidBody>(null)
  // It goes with the ground that it stands on.
  useBeforePhysicsStep(() => {
    if (land && body.current?.isKinematic() && !land.isSolid([x, y - 0.25]))
      body.current.setBodyType(rapier.RigidBodyType.Dynamic, true)
  })
  return (
    <RigidBody ref={body} {...planar} type="kinematicPosition" colliders={false} position={[x, y, 0]}>
      <CuboidCollider args={[0.4 * size, 1.1 * size, 0.4]} position={[0, 1.25 * size, 0]} collisionGroups={PINES} />
      <group position-z={z} scale={size}>
        <mesh castShadow position-y={0.2}>
          <cylinderGeometry args={[0.13, 0.18, 0.8, 7]} />
          <meshStandardMaterial color="#6b4528" flatShading />
        </mesh>
        {[0, 1, 2].map((tier) => (
          <mesh key={tier} castShadow receiveShadow position-y={1.05 + 0.55 * tier} rotation-y={tier}>
            <coneGeometry args={[0.85 - 0.2 * tier, 1.1, 7]} />
            <meshStandardMaterial color={['#2c7a4b', '#358c52', '#44a05a'][tier]} flatShading />
          </mesh>
        ))}
      </group>
    </RigidBody>
  )
}

/** Pines on the gentlest ground that the hills have, at several depths. */
function Wood({ terrain, extrude }: { terrain: Terrain; extrude: number }) {
  const [places] = useState(() =>
    terrain.spawnPoints({ count: 30, radius: 14 }).filter(({ x, y }) => Math.abs(x - 458) > 160 && y > 200 && y < 350),
  )
  return places.map(({ x, y }, i) => (
    <Pine
      key={i}
      x={(x - 512) / 32}
      y={(274 - y) / 32}
      z={(((i * 3) % 5) - 2) * 0.16 * extrude}
      size={0.85 + (i % 3) * 0.2}
    />
  ))
}

function Orbit({ sway }: { sway: boolean }) {
  const { camera, gl } = useThree()
  const dragged = useRef(false)
  useEffect(() => {
    const controls = new OrbitControls(camera, gl.domElement)
    Object.assign(controls, { minDistance: 8, maxDistance: 90, maxPolarAngle: 1.6 })
    controls.target.set(0.6, -1.2, 0)
    controls.addEventListener('start', () => (dragged.current = true))
    controls.update()
    return () => controls.dispose()
  }, [camera, gl])
  useFrame(({ camera, clock }) => {
    if (!sway || dragged.current) return
    const angle = 0.35 * Math.cos(clock.elapsedTime / 6)
    camera.position.set(38 * Math.sin(angle), 7, 38 * Math.cos(angle))
    camera.lookAt(0.6, -1.2, 0)
  })
  return null
}

export function Diorama({ extrude = 4, bevel = 5, sun = 40, orbit = true }) {
  const [terrain, setTerrain] = useState(buildLevel)
  const [round, setRound] = useState(0)
  const rebuild = () => {
    setTerrain(buildLevel)
    setRound(round + 1)
  }
  const turn = (sun * Math.PI) / 180
  return (
    <Stage
      hint="Click to blast. Weaken the bridge or undercut a hill, and it falls. Drag to look around."
      controls={<button onClick={rebuild}>Rebuild</button>}
      camera={{ fov: 30, near: 1, far: 400, position: [13, 7, 36] }}
    >
      <color attach="background" args={['#bfe3f5']} />
      <fog attach="fog" args={['#bfe3f5', 48, 130]} />
      <hemisphereLight args={['#dff1ff', '#c9b08c', 1.7]} />
      <directionalLight
        castShadow
        color="#fff0d0"
        intensity={3.4}
        position={[-30 * Math.sin(turn), 30 * Math.cos(turn), 20]}
        shadow-mapSize={[2048, 2048]}
        shadow-normalBias={0.06}
        shadow-radius={2}
      >
        <orthographicCamera attach="shadow-camera" args={[-24, 24, 20, -20, 1, 90]} />
      </directionalLight>
      <mesh receiveShadow rotation-x={-Math.PI / 2} position-y={-7.6}>
        <circleGeometry args={[300]} />
        <meshStandardMaterial color="#1590c8" roughness={0.55} />
      </mesh>
      <Physics key={round}>
        <Land terrain={terrain} extrude={extrude} bevel={bevel} />
        <Wood terrain={terrain} extrude={extrude} />
        <ExplosionEffects />
      </Physics>
      <Orbit sway={orbit} />
    </Stage>
  )
}
