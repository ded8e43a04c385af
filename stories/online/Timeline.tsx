import { Physics, useAfterPhysicsStep } from '@react-three/rapier'
import { useState } from 'react'
import { box, DestructibleTerrain, useTerrain, type Snapshot, type TerrainHandle } from 'react-destructible-terrain'
import { girder } from '../stage/art.js'
import { level } from '../stage/maps.js'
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

function Recorder({ onStep }: { onStep: (land: TerrainHandle) => void }) {
  const land = useTerrain()
  useAfterPhysicsStep(() => land && onStep(land))
  return null
}

function Replay({ turns }: { turns: number }) {
  const [land, setLand] = useState<TerrainHandle | null>(null)
  // One for each step. Snapshots share all the land that a step left alone.
  const [film] = useState<Snapshot[]>([])
  const [now, setNow] = useState(0)
  const [playing, setPlaying] = useState(true)
  // The last pieces get time to land.
  const length = (turns + 4) * STEPS_IN_A_TURN

  function record(handle: TerrainHandle) {
    const step = film.length
    if (step > length) return setPlaying(false)
    film.push(handle.snapshot())
    if (step % STEPS_IN_A_TURN === 0 && step < turns * STEPS_IN_A_TURN) playTurn(handle, step / STEPS_IN_A_TURN)
    setNow(step)
  }
  function scrub(to: number) {
    const step = Math.min(to, film.length - 1)
    setPlaying(false)
    setNow(step)
    land?.restore(film[step])
  }
  function playOn() {
    if (now === length) scrub(0)
    film.splice(now % length)
    setPlaying(true)
  }

  return (
    <Stage
      hint="Drag the slider back through the battle, and play on from there."
      controls={
        <>
          <label>
            Time
            <input type="range" max={length} value={now} onChange={(event) => scrub(event.target.valueAsNumber)} />
          </label>
          <button onClick={playing ? () => scrub(now) : playOn}>{playing ? 'Pause' : 'Play'}</button>
        </>
      }
    >
      <Physics paused={!playing}>
        <DestructibleTerrain ref={setLand} src={level({ seed: 8 })} islands="detach" paints={{ girder: girder() }} />
        <Recorder onStep={record} />
      </Physics>
    </Stage>
  )
}

export function Timeline({ turns }: { turns: number }) {
  return <Replay key={turns} turns={turns} />
}
