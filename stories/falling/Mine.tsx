import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  box,
  capsule,
  DestructibleTerrain,
  ExplosionEffects,
  fieldTerrain,
  noise,
  TerrainCollapse,
  type TerrainHandle,
} from 'react-destructible-terrain'
import type { Vector3 } from 'three'
import { Drag, Stage, Tools } from '../stage/Stage.js'
import { textured, turf } from '../stage/strata.js'

const rough = noise(4, { octaves: 2 })

/** A hill of about 130,000 px² on three pillars, which need 70 px between them. This is in map pixels. */
function buildMine() {
  const hill = (x: number, y: number) => y - Math.min(440, 130 + Math.abs((x - 512) / 92) ** 3.6 + 22 * rough(x / 170))
  const fromPillar = (x: number) => Math.min(...[282, 512, 742].map((middle) => Math.abs(x - middle)))
  return fieldTerrain(hill, {
    width: 1024,
    height: 576,
    caves: (x, y) => Math.min(48 - Math.abs(y - 392 - 4 * rough(x / 70, 3)), fromPillar(x) - 22 - (y - 392) ** 2 / 130),
    veins: { stone: (x, y) => y - 270 - 25 * rough(x / 200, 7) },
    materials: { soil: { maxLoad: 900 }, stone: { maxLoad: 2000 }, timber: { maxLoad: 5000 } },
    islands: 'detach',
    anchors: ['bottom'],
  })
}

/** Stands a beam between the floor and the roof. Returns whether there is room for one. */
function prop(land: TerrainHandle, at: Vector3) {
  const [floor, roof] = [-1, 1].map((way) => land.raycast(at, [0, way], 5)?.point.y)
  if (floor === undefined || roof === undefined || land.isSolid(at)) return false
  land.fill(box([at.x, (floor + roof) / 2], 0.4, roof - floor + 0.6), { material: 'timber' })
  return true
}

const HINT = 'Drag to dig the pillars thin. When they crack, be quick with a beam.'

export function Mine({ delay = 3 }) {
  const [terrain] = useState(buildMine)
  const land = useRef<TerrainHandle>(null)
  const [tool, setTool] = useState<'Dig' | 'Beam'>('Dig')
  const [hint, setHint] = useState(HINT)

  function work(from: Vector3, to: Vector3, seconds: number) {
    if (tool === 'Dig') land.current?.withDebris.carve(capsule(from, to, 0.35))
    else if (seconds === 0 && land.current) setHint(prop(land.current, to) ? HINT : 'A beam needs a floor and a roof.')
  }
  function rebuild() {
    land.current?.reset()
    setHint(HINT)
  }
  function warn() {
    setHint('The roof is going! Click in the gallery to set a beam.')
    setTool('Beam')
  }

  return (
    <Stage
      hint={hint}
      controls={
        <>
          <Tools names={['Dig', 'Beam']} tool={tool} onChoose={setTool} />
          <button onClick={rebuild}>Rebuild</button>
        </>
      }
    >
      <Physics>
        <DestructibleTerrain
          ref={land}
          src={terrain}
          looks={{ soil: turf(), stone: textured('stone', { outlineColor: '#333849' }), timber: textured('wood') }}
          outlineWidth={2}
          onChange={({ by }) => by === 'collapse' && setHint('It has come down. Rebuild, and prop it sooner.')}
        >
          <TerrainCollapse delay={delay} shatterSpeed={3} onCrack={warn} />
        </DestructibleTerrain>
        <Drag onStroke={work} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
