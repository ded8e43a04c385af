import { COLORS } from '../rules.js'
import type { ArenaState } from '../state.js'
import type { ArenaRoom } from './stayIn.js'
import { useRoomState } from './useRoomState.js'

const rowsOf = ({ players }: ArenaState) =>
  [...players]
    .map(([id, { name, seat, score, health }]) => ({ id, name, seat, score, health }))
    .sort((a, b) => b.score - a.score)

export function Scores({ room }: { room: ArenaRoom }) {
  const rows = rowsOf(useRoomState(room, rowsOf))
  return (
    <table className="panel scores">
      <thead>
        <tr>
          <th>Player</th>
          <th>Health</th>
          <th>Score</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, seat, score, health }) => (
          <tr key={id} aria-current={id === room.sessionId}>
            <th>
              <span style={{ color: COLORS[seat % COLORS.length] }}>●</span> {name}
            </th>
            <td>{health}</td>
            <td>{score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
