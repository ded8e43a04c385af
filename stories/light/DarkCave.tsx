import { useFrame, type ThreeEvent } from '@react-three/fiber'
import { Physics } from '@react-three/rapier'
import { useMemo, useRef, useState, type RefObject } from 'react'
import {
  DestructibleTerrain,
  ExplosionEffects,
  generateMap,
  useExplosion,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { RepeatWrapping, Texture, type Group, type PointLight, type Vector3 } from 'three'
import { Anywhere, Stage } from '../stage/Stage.js'
import { rockBumps, rockWall } from './rock.js'

const map = generateMap({ seed: 2, width: 1024, height: 576, style: 'caverns', theme: 'snow', plants: false })

const THICKNESS = 3

interface Props {
  radius: number
  torch: number
  roughness: number
}

function Torch({ ref, intensity }: { ref: RefObject<Group | null>; intensity: number }) {
  const light = useRef<PointLight>(null)
  useFrame(({ clock: { elapsedTime: time } }) => {
    light.current!.intensity = intensity * (1 + 0.06 * Math.sin(time * 11) + 0.04 * Math.sin(time * 23))
  })
  return (
    <group ref={ref}>
      <pointLight ref={light} castShadow color="#ffb066" decay={1.5} shadow-normalBias={0.08} shadow-radius={3} />
      {/* In front of the slab, so that its face glows too. */}
      <pointLight color="#ffa050" intensity={intensity / 1.5} decay={1.6} position-z={5} />
      <mesh scale={[1, 1.7, 1]}>
        <sphereGeometry args={[0.17]} />
        <meshBasicMaterial color="#fff1b8" toneMapped={false} />
      </mesh>
      <mesh position-y={-0.65}>
        <cylinderGeometry args={[0.1, 0.05, 0.8]} />
        <meshBasicMaterial color="#5a3417" />
      </mesh>
    </group>
  )
}

function Crystals({ at, color }: { at: Vector3; color: string }) {
  return (
    <group position={[at.x, at.y - 0.4, -0.3]}>
      <pointLight color={color} intensity={9} decay={1.7} position={[0, 0.9, 0.9]} />
      {[-0.5, 0.05, 0.55].map((lean, i) => (
        <mesh
          key={lean}
          position={[-0.5 * lean, 0, 0.25 * i]}
          rotation={[0, i, lean]}
          scale={[0.2, i === 1 ? 1.1 : 0.7, 0.2]}
        >
          <octahedronGeometry />
          <meshStandardMaterial color={color} emissive={color} emissiveIntensity={0.9} flatShading />
        </mesh>
      ))}
    </group>
  )
}

/** The backdrop fills in where rock has been blasted away. This is for where there never was any. */
function FarWall() {
  const wall = useMemo(() => {
    const texture = Object.assign(new Texture(rockWall()), { wrapS: RepeatWrapping, wrapT: RepeatWrapping })
    texture.repeat.set(4, 2.25)
    texture.offset.y = -2.25
    texture.needsUpdate = true
    return texture
  }, [])
  return (
    <mesh receiveShadow position-z={-THICKNESS / 2 - 0.02}>
      <planeGeometry args={[32, 18]} />
      <meshStandardMaterial map={wall} />
    </mesh>
  )
}

function Cave({ radius, torch, roughness }: Props) {
  const [places, setPlaces] = useState<Vector3[]>([])
  const land = useRef<TerrainHandle>(null)
  const held = useRef<Group>(null)
  const flash = useRef<PointLight>(null)
  const explode = useExplosion({ radius, knockback: 3 })
  useFrame((_, seconds) => void (flash.current!.intensity *= Math.exp(-4 * Math.min(seconds, 0.1))))

  function blast(event: ThreeEvent<MouseEvent>) {
    event.stopPropagation()
    explode(event.point)
    flash.current!.position.set(event.point.x, event.point.y, 2.4)
    flash.current!.intensity = 260 * radius
    // Crystals that have lost their ground go with it.
    setPlaces((all) => all.filter((at) => land.current!.isSolid([at.x, at.y - 0.8])))
  }

  function furnish(handle: TerrainHandle) {
    setPlaces(handle.spawnPoints({ count: 4, radius: 0.4 }))
    const [middle] = handle.spawnPoints({ count: 12, radius: 0.8 }).sort((a, b) => a.length() - b.length())
    held.current!.position.set(middle.x, middle.y + 0.8, 0.9)
  }

  function carry({ point }: ThreeEvent<PointerEvent>) {
    if (!land.current!.sweep(point, point, 0.3)) held.current!.position.set(point.x, point.y, 0.9)
  }

  return (
    <>
      <DestructibleTerrain
        ref={land}
        src={map}
        islands="detach"
        extrude={THICKNESS}
        depth={THICKNESS}
        lit={{ roughness, bevel: 8, normalMap: rockBumps() }}
        sides={rockWall()}
        backdrop={rockWall()}
        outlineColor="#8a8298"
        outlineWidth={2}
        castShadow
        receiveShadow
        onReady={furnish}
        onClick={blast}
      />
      <Anywhere position-z={0.9} onPointerMove={carry} />
      <Torch ref={held} intensity={torch} />
      <pointLight ref={flash} color="#ffd9a0" intensity={0} decay={1.7} />
      {places.map((at) => (
        <Crystals key={at.x} at={at} color={at.x < 0 ? '#39d9ff' : '#d56bff'} />
      ))}
    </>
  )
}

export function DarkCave({ radius = 1.3, torch = 60, roughness = 0.7 }) {
  return (
    <Stage
      hint="Move the pointer to carry the torch. Click the rock to blast it."
      camera={{ fov: 36, near: 1, position: [0, 0, 28] }}
    >
      <color attach="background" args={['#05060c']} />
      <ambientLight color="#5566aa" intensity={1.1} />
      <FarWall />
      <Physics>
        <Cave radius={radius} torch={torch} roughness={roughness} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
