import { useEffect, useReducer } from 'react'
import { TerrainMinimap, type TerrainHandle } from 'react-destructible-terrain'
import type { Expedition } from './Expedition.js'
import { ORE_COLORS } from './looks.js'
import { ORES } from './rules.js'
import { Shop } from './Shop.js'

const HELP =
  'Steer with the arrow keys, or hold a finger where you want to go. Drill down for ore, and sell it at the camp.'

/** It renders by its own clock, so that playing renders nothing else. */
export function Hud({ land, game, onRestart }: { land: TerrainHandle; game: Expedition; onRestart: () => void }) {
  const [, refresh] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    const timer = setInterval(refresh, 150)
    return () => clearInterval(timer)
  }, [])
  const { at, coins, cargo, face } = game.progress
  const center = land.toWorld(at)
  const news = game.news || (face || at.y > 60 ? '' : HELP)

  return (
    <div className="hud" onClick={refresh}>
      <div className="panel gauges">
        <b>{Math.max(0, Math.round(at.y / 32))} m deep</b>
        <span>{coins} coins</span>
        <label>
          Hull <meter value={game.hull} low={0.4} optimum={1} />
        </label>
        <label>
          Hold <progress value={game.sacks} max={game.has('Hold')} />
        </label>
        {ORES.filter((ore) => cargo[ore] >= 0.5).map((ore) => (
          <span key={ore}>
            <i style={{ background: ORE_COLORS[ore] }} /> {Math.round(cargo[ore])} {ore}
          </span>
        ))}
      </div>
      <div className="panel map">
        <TerrainMinimap
          source={land}
          view={{ center, width: 80 }}
          markers={[{ position: center, color: '#ffffff', label: 'You' }]}
          colors={ORE_COLORS}
          resolution={200}
          style={{ width: '100%' }}
        />
      </div>
      <div className="foot">
        <p className="panel" role="status" hidden={!news}>
          {news}
        </p>
        {game.isAtCamp && <Shop game={game} />}
        <div className="tools">
          {game.isAtCamp ? (
            <button onClick={() => confirm('Fill in the mine, and start again?') && onRestart()}>New game</button>
          ) : (
            <>
              <button onClick={() => game.orders.add('timber')}>
                Timber <kbd>T</kbd>
              </button>
              <button onClick={() => game.orders.add('dynamite')}>
                Dynamite <kbd>B</kbd>
              </button>
            </>
          )}
          <button disabled={game.isAtCamp && !face} onClick={() => game.winch()}>
            {game.isAtCamp ? 'Winch down' : 'Winch up'} <kbd>H</kbd>
          </button>
        </div>
      </div>
    </div>
  )
}
