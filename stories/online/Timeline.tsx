import { Canvas } from '@react-three/fiber'
import { Physics, useBeforePhysicsStep } from '@react-three/rapier'
import { useEffect, useRef, useState } from 'react'
import {
  box,
  DestructibleTerrain,
  generateMap,
  useTerrain,
  type Snapshot,
  type TerrainHandle,
} from 'react-destructible-terrain'

const map = generateMap({ seed: 8, width: 1024, height: 576, style: 'hills' })

const STEPS_IN_A_TURN = 40

const MASTS = [-8, 11.8, -0.5, -10.5, 6.6]
const TREES = [3.8, -13.7, 9.3, -4.3, 1.5]

/** Of every three turns, one builds a mast, one fells it, and one fells a tree. */
function playTurn(land: TerrainHandle, turn: number) {
  const round = Math.floor(turn / 3) % MASTS.length
  const x = [MASTS[round], MASTS[round] + 0.5, TREES[round] + 0.4][turn % 3]
  const ground = land.raycast([x, 1.2], [0, -1])?.point
  if (!ground) return
  if (turn % 3 === 0) land.fill(box([x, ground.y + 1.9], 4.4, 0.55, Math.PI / 2), { paint: '#c4623f' })
  else land.explode(ground, { radius: 1, knockback: 3 })
}

/** While it plays, it calls `onStep` before each step. While it is paused, it shows `still`. */
function Projector({ still, onStep }: { still?: Snapshot; onStep: (land: TerrainHandle) => void }) {
  const land = useTerrain()
  useBeforePhysicsStep(() => land && onStep(land))
  useEffect(() => void (still && land?.restore(still)), [land, still])
  return null
}

const CAMERA = { left: -16, right: 16, top: 9, bottom: -9 }
const FRAME = { aspectRatio: 16 / 9, height: 'auto', maxWidth: 'max(480px, (100vh - 44px) * 16 / 9)', margin: 'auto' }
const BAR = {
  display: 'flex',
  gap: 10,
  alignItems: 'center',
  minHeight: 44,
  padding: '0 12px',
  font: '14px system-ui',
  color: '#fff',
  background: '#1d2740',
}
const BUTTON = { padding: '4px 10px', border: 0, borderRadius: 6, font: 'inherit', background: '#ffd65a' }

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
    <div style={{ background: 'linear-gradient(#58aef0, #dff3ff)' }}>
      <div style={BAR}>
        <span style={{ flex: 1 }}>Drag the slider back through the battle, and play on from there.</span>
        <input
          type="range"
          aria-label="Time"
          max={length}
          value={paused?.step ?? now}
          onChange={(event) => pauseAt(event.target.valueAsNumber)}
        />
        <button style={BUTTON} onClick={() => (paused ? playOn(paused.step % length) : pauseAt(now))}>
          {paused ? 'Play' : 'Pause'}
        </button>
      </div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <Physics paused={paused !== undefined}>
          <DestructibleTerrain ref={land} src={map} islands="detach" />
          <Projector still={paused?.still} onStep={record} />
        </Physics>
      </Canvas>
    </div>
  )
}

export function Timeline({ turns = 15 }) {
  return <Replay key={turns} turns={turns} />
}
