import { Canvas } from '@react-three/fiber'
import { Physics } from '@react-three/rapier'
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react'
import { generateMap, type MapTheme } from 'react-destructible-terrain'
import './artillery.css'
import { Battlefield } from './Battlefield.js'
import { Controls } from './Controls.js'
import { Match } from './Match.js'
import { GRAVITY, MAP } from './rules.js'
import { Scoreboard } from './Scoreboard.js'
import { useKeyboard } from './useKeyboard.js'

const COMPUTERS = { 'you against the computer': [1], 'two players': [], 'two computers': [0, 1] }

const TIPS = {
  'too weak': 'Press where you aim, hold to charge, and let go.',
  'no room': 'There is no room for a girder there.',
}

export interface ArtilleryProps {
  seed: number
  theme: MapTheme
  players: keyof typeof COMPUTERS
  /** How fast all but a person's turn runs. 1 is real time. */
  speed: number
  /** Hears of each new match. */
  onMatch?: (match: Match) => void
}

export function Artillery({ seed = 11, ...given }: Partial<ArtilleryProps>) {
  const props = { theme: 'meadow', players: 'you against the computer', speed: 1, ...given } as const
  const [round, setRound] = useState(0)
  // In a frame, keys would be dead until a click.
  useEffect(() => window.focus(), [])
  return (
    <Round
      key={[seed, round, props.theme, props.players].join()}
      {...props}
      seed={seed + round}
      onRematch={() => setRound(round + 1)}
    />
  )
}

function Round({ seed, theme, players, speed, onMatch, onRematch }: ArtilleryProps & { onRematch: () => void }) {
  const map = useMemo(() => generateMap({ seed, theme, ...MAP }), [seed, theme])
  const [match] = useState(() => new Match(seed, COMPUTERS[players]))
  useSyncExternalStore(match.subscribe, match.version)
  useKeyboard(match)
  useEffect(() => void onMatch?.(match), [match, onMatch])

  return (
    <div className="artillery">
      <Canvas orthographic flat camera={{ position: [0, 0, 20] }}>
        <Physics gravity={[0, -GRAVITY, 0]}>
          <Battlefield match={match} map={map} speed={speed} />
        </Physics>
      </Canvas>
      <Scoreboard match={match} />
      {match.isHumanTurn && (match.refusal || match.turn === 1) && (
        <p className="panel tip">{TIPS[match.refusal ?? 'too weak']}</p>
      )}
      <Controls match={match} />
      {match.phase === 'over' && (
        <div className="panel result" role="alertdialog" aria-label="The match is over">
          <b style={{ color: match.winner?.color }}>{match.winner ? `The ${match.winner.name} win!` : 'A draw!'}</b>
          <button autoFocus onClick={onRematch}>
            Rematch
          </button>
        </div>
      )}
    </div>
  )
}
