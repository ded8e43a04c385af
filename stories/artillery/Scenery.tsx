import { useFrame } from '@react-three/fiber'
import { useMemo, useRef } from 'react'
import { Shape, type Group } from 'three'
import { disc, drawing, shape, Sprite } from '../stage/art.js'
import type { Match } from './Match.js'
import { SEA_LEVEL } from './rules.js'

const cloud = drawing(320, 128, (pen) =>
  shape(
    pen,
    disc(60, 90, 34) + disc(115, 68, 48) + disc(185, 58, 54) + disc(250, 84, 40) + 'M60 84v40h190V84z',
    '#f6fbff',
  ),
)

/** A strip whose top edge repeats every `period` units. */
function Band({
  period,
  height,
  color,
  opacity = 1,
}: {
  period: number
  height: number
  color: string
  opacity?: number
}) {
  const outline = useMemo(() => {
    const band = new Shape().moveTo(90, -60).lineTo(-90, -60)
    for (let x = -90; x <= 90; x += period / 48) {
      const phase = (2 * Math.PI * x) / period
      band.lineTo(x, height * (Math.sin(phase) + 0.45 * Math.sin(2 * phase + 1) + 0.2 * Math.sin(3 * phase)))
    }
    return band
  }, [period, height])
  return (
    <mesh>
      <shapeGeometry args={[outline]} />
      <meshBasicMaterial color={color} opacity={opacity} transparent depthWrite={false} />
    </mesh>
  )
}

const WAVES = [
  { z: -1, rise: 0.75, speed: 0.5, color: '#5ab4e6', opacity: 1 },
  { z: 1, rise: 0.1, speed: -0.8, color: '#2f93d6', opacity: 0.8 },
  { z: 2, rise: -0.7, speed: 1.1, color: '#1f72ba', opacity: 0.9 },
]

/** Far hills, clouds that drift with the wind, and the sea. */
export function Scenery({ match }: { match: Match }) {
  const far = useRef<Group>(null)
  const clouds = useRef<Group>(null)
  const sea = useRef<Group>(null)
  useFrame(({ camera, clock }, delta) => {
    far.current?.position.set(0.6 * camera.position.x, 0.4 * camera.position.y, 0)
    for (const { position } of clouds.current?.children ?? [])
      position.x = ((position.x + 0.25 * match.wind * delta + 135) % 90) - 45
    sea.current?.children.forEach(({ position }, i) => {
      position.x = (clock.elapsedTime * WAVES[i].speed) % 6
      position.y += (match.water + WAVES[i].rise - position.y) * Math.min(1, 2 * delta)
    })
  })
  return (
    <>
      <group ref={far}>
        <group ref={clouds}>
          {[6.5, 4, 8.5, 5.5, 3, 7.5, 5].map((y, i) => (
            <Sprite key={i} image={cloud()} width={4 + (i % 3) * 1.4} position={[13 * i - 42, y, -5]} />
          ))}
        </group>
        <group position={[0, -2.5, -4]}>
          <Band period={34} height={2.4} color="#b4dcf0" />
        </group>
        <group position={[9, -6, -3]}>
          <Band period={23} height={1.5} color="#98cce0" />
        </group>
      </group>
      <group ref={sea}>
        {WAVES.map(({ z, rise, color, opacity }) => (
          <group key={z} position={[0, SEA_LEVEL + rise, z]}>
            <Band period={6} height={0.13} color={color} opacity={opacity} />
          </group>
        ))}
      </group>
    </>
  )
}
