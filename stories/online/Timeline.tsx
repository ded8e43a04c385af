import { Physics, useBeforePhysicsStep } from '@react-three/rapier'
import { useEffect, useRef, useState } from 'react'
import {
  box,
  DestructibleTerrain,
  ExplosionEffects,
  useTerrain,
  type Snapshot,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { girder, level } from '../stage/art.js'
import { Stage } from '../stage/Stage.js'

const STEPS_IN_A_TURN = 40

const MASTS = [-8, 11.8, -0.5, -10.5, 6.6]
const TREES = [3.8, -13.7, 9.3, -4.3, 1.5]

/** Of every three turns, one builds a mast, one fells it, and one fells a tree. */
function playTurn(land: TerrainHandle, turn: number) {
  const round = Math.floor(turn / 3) % MASTS.length
  const x = [MASTS[round], MASTS[round] + 0.5, TREES[round] + 0.4][turn % 3]
  const ground = land.raycast([x, 1.2], [0, -1])?.point
  if (!ground) return
  if (turn % 3 === 0) land.fill(box([x, ground.y + 1.9], 4.4, 0.55, Math.PI / 2), { paint: 'girder' })
  else land.explode(ground, { radius: 1, knockback: 3 })
}

/** While it plays, it calls `onStep` before each step. While it is paused, it shows `still`. */
function Projector({ still, onStep }: { still?: Snapshot; onStep: (land: TerrainHandle) => void }) {
  const land = useTerrain()
  useBeforePhysicsStep(() => land && onStep(land))
  useEffect(() => void (still && land?.restore(still)), [land, still])
  return null
}

function Replay({ turns }: { turns: number }) {
  const land = useRef<TerrainHandle>(null)
  // One from before each step. Snapshots share all the land that a step left alone.
  const [film] = useState<Snapshot[]>([])
  const [now, setNow] = useState(0)
  const [paused, setPaused] = useState<{ step: number; still: Snapshot }>()
  // The last pieces get time to land.
  const length = (turns + 4) * STEPS_IN_A_TURN

  function record(land: TerrainHandle) {
    const step = film.length
    if (step > length) return
    film.push(land.snapshot())
    if (step % STEPS_IN_A_TURN === 0 && step < turns * STEPS_IN_A_TURN) playTurn(land, step / STEPS_IN_A_TURN)
    setNow(step)
    if (step === length) pauseAt(step)
  }
  function pauseAt(wanted: number) {
    const step = Math.min(wanted, film.length - 1)
    setPaused({ step, still: film[step] })
  }
  function playOn(from: number) {
    land.current?.restore(film[from])
    film.splice(from)
    setPaused(undefined)
  }

  return (
    <Stage
      sky="dusk"
      hint="Drag the slider back through the battle, and play on from there."
      controls={
        <>
          <input
            type="range"
            aria-label="Time"
            max={length}
            value={paused?.step ?? now}
            onChange={(event) => pauseAt(event.target.valueAsNumber)}
          />
          <output aria-live="off">{((paused?.step ?? now) / 60).toFixed(1)} s</output>
          <button onClick={() => (paused ? playOn(paused.step % length) : pauseAt(now))}>
            {paused ? 'Play' : 'Pause'}
          </button>
        </>
      }
    >
      <Physics paused={paused !== undefined}>
        <DestructibleTerrain ref={land} src={level({ seed: 8 })} paints={{ girder: girder() }} islands="detach" />
        <Projector still={paused?.still} onStep={record} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}

export function Timeline({ turns = 15 }) {
  return <Replay key={turns} turns={turns} />
}
