import { BallCollider, Physics, RigidBody, useBeforePhysicsStep, type RapierRigidBody } from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  DestructibleTerrain,
  ExplosionEffects,
  noise,
  tileTerrain,
  useCharacter,
  useExplosion,
} from 'react-destructible-terrain'
import type { Group } from 'three'
import { critter, ice, Sprite } from '../stage/art.js'
import { Stage, useArrows } from '../stage/Stage.js'

const ROWS = `
  ................................
  ................................
  ................................
  ...........................BBBB.
  ................................
  ......................____......
  .....BBBB.......................
  .............iiiiii.............
  ............................/###
  .........._..........BB..../####
  ......................B.../##g##
  .../##L...............B../###gg#
  ../####L....../#L.....B./#######
  ########L..../###rr#############
  ####gg################ccccccc###
  ###ggg######cccccccccccc#ccc####
  ##########ccccc######ggg########
  RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR
`

// prettier-ignore
const build = () => tileTerrain(ROWS, {
  materials: { brick: {}, gold: {} },
  islands: 'detach',
  legend: {
    '#': 'soil', B: 'brick', g: 'gold', i: 'ice', r: 'rubber', R: 'rock',
    c: { cave: true },
    '/': { polygon: [[0, 1], [1, 0], [1, 1]] },
    L: { polygon: [[0, 0], [1, 1], [0, 1]] },
    _: { material: 'brick', polygon: [[0, 0], [1, 0], [1, 0.5], [0, 0.5]] },
  },
})

/** A grey picture of 128×128 px, for a look to tint. */
function texture(lightAt: (x: number, y: number) => number) {
  const channel = (_: unknown, i: number) => (i % 4 === 3 ? 255 : 255 * lightAt((i >> 2) % 128, i >> 9))
  return { width: 128, height: 128, data: Uint8ClampedArray.from({ length: 4 * 128 * 128 }, channel) }
}

const grain = noise(1, { octaves: 3 })
const mirrored = (value: number) => Math.abs(value - 63.5)
const earth = texture((x, y) => 0.86 + 0.16 * grain(mirrored(x) / 12, mirrored(y) / 7))
const wall = texture((x, y) => (y % 16 < 2 || (x + (y & 16)) % 32 < 2 ? 0.6 : 0.92 + 0.1 * grain(x / 5, y / 5)))
const LOOKS = {
  soil: { texture: earth, color: '#a9713f', topping: { color: '#6fbf3c', width: 9 }, outlineColor: '#4a2a17' },
  brick: { texture: wall, color: '#d9694a', outlineColor: '#5c2618' },
  gold: { texture: earth, color: '#ffd23f', emissive: '#302000' },
  rubber: { color: '#e0479e', outlineColor: '#8c1f5e' },
  rock: { texture: wall, color: '#6b7188' },
}

const picture = critter('#ffb347', '#5b7d3a')

function Hero({ jumpSpeed }: { jumpSpeed: number }) {
  const body = useRef<RapierRigidBody>(null)
  const sprite = useRef<Group>(null)
  const hero = useCharacter(body, { speed: 7, jumpSpeed, gravity: 30 })
  const arrows = useArrows()
  useBeforePhysicsStep(() => {
    const way = arrows.way()
    hero.walk(way)
    if (arrows.up()) hero.jump()
    if (way) sprite.current?.scale.setX(way)
    if (body.current && body.current.translation().y < -12) hero.teleport([-15, -3])
  })
  return (
    <RigidBody ref={body} type="kinematicPosition" colliders={false} position={[-15, -3, 0]}>
      <BallCollider args={[0.45]} />
      <group ref={sprite}>
        <Sprite image={picture()} width={1.08} />
      </group>
    </RigidBody>
  )
}

function Land() {
  const [level] = useState(build)
  const explode = useExplosion({ radius: 1.2 })
  return (
    <DestructibleTerrain
      src={level}
      looks={{ ...LOOKS, ice: ice() }}
      backdrop
      onClick={({ point }) => explode(point)}
    />
  )
}

export function TypedLevel({ jumpSpeed = 14 }) {
  return (
    <Stage pad hint="Walk and jump with the arrow keys. Click to dig down to the cave.">
      <Physics>
        <Land />
        <Hero jumpSpeed={jumpSpeed} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
