import { TerrainMinimap } from 'react-destructible-terrain'
import type { Match } from './Match.js'
import { FLOOD_TURN, MAX_WIND, TEAMS } from './rules.js'

/** The top of the screen: health, the turn, the wind and the minimap. */
export function Scoreboard({ match }: { match: Match }) {
  const { active, soldiers, phase } = match
  const isYours = match.computers.length === 1 && active?.team !== match.computers[0]
  const wind = Math.round((100 * match.wind) / MAX_WIND)
  return (
    <div className="scoreboard">
      <div className="panel teams">
        {TEAMS.map(({ name, color }, team) => {
          const health = soldiers.reduce((sum, soldier) => sum + (soldier.team === team ? soldier.health : 0), 0)
          return (
            <div key={name} className="team" style={{ color }}>
              <span>
                {name}
                {match.computers.length === 1 && <small>{match.computers[0] === team ? 'CPU' : 'You'}</small>}
              </span>
              <span
                className="bar"
                role="meter"
                aria-label={`Health of the ${name}`}
                aria-valuenow={health}
                aria-valuemin={0}
                aria-valuemax={300}
              >
                <i style={{ width: `${health / 3}%` }} />
              </span>
            </div>
          )
        })}
      </div>
      <div className="panel turn" style={{ visibility: phase === 'over' ? 'hidden' : undefined }}>
        <b className="clock">{phase === 'aiming' ? Math.max(0, Math.ceil(match.secondsLeft)) : '–'}</b>
        <div>
          <div role="status" style={{ color: TEAMS[active?.team ?? 0].color }}>
            {active ? `${isYours ? 'Your turn: ' : ''}${active.name}${isYours ? '' : "'s turn"}` : 'Loading'}
            {match.turn > FLOOD_TURN && ', water rising'}
          </div>
          <div className="wind">
            Wind
            <span
              className="bar"
              role="meter"
              aria-label="Wind, positive to the right"
              aria-valuenow={wind}
              aria-valuemin={-100}
              aria-valuemax={100}
            >
              <i style={{ marginLeft: `${50 + Math.min(0, wind) / 2}%`, width: `${Math.abs(wind) / 2}%` }} />
            </span>
            <span aria-hidden>{wind < 0 ? '←' : '→'}</span>
          </div>
        </div>
      </div>
      <TerrainMinimap
        // A click leaves the focus where it is, or the arrow keys would steer the map's cursor.
        onMouseDown={(event) => event.preventDefault()}

        className="panel minimap"
        source={match.land}
        colors={{ soil: '#c9955c', object: '#e2604a' }}
        markers={soldiers.map(({ position, team, name }) => ({
          position,
          color: TEAMS[team].color,
          label: name,
          size: name === active?.name ? 9 : 6,
        }))}
        onPick={(point) => match.lookAt(point)}
      />
    </div>
  )
}
