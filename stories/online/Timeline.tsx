import { Canvas } from '@react-three/fiber'
import { Physics, useAfterPhysicsStep } from '@react-three/rapier'
import { useState } from 'react'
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

function Recorder({ onStep }: { onStep: (land: TerrainHandle) => void }) {
  const land = useTerrain()
  useAfterPhysicsStep(() => land && onStep(land))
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
    <div style={{ background: 'linear-gradient(#58aef0, #dff3ff)' }}>
      <div style={BAR}>
        <span style={{ flex: 1 }}>Drag the slider back through the battle, and play on from there.</span>
        <input
          type="range"
          aria-label="Time"
          max={length}
          value={now}
          onChange={(event) => scrub(event.target.valueAsNumber)}
        />
        <button style={BUTTON} onClick={playing ? () => scrub(now) : playOn}>
          {playing ? 'Pause' : 'Play'}
        </button>
      </div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <Physics paused={!playing}>
          <DestructibleTerrain ref={setLand} src={map} islands="detach" />
          <Recorder onStep={record} />
        </Physics>
      </Canvas>
    </div>
  )
}

export function Timeline({ turns = 15 }) {
  return <Replay key={turns} turns={turns} />
}
