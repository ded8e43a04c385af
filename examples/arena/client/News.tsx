import type { ArenaRoom } from './stayIn.js'
import { useRoomState } from './useRoomState.js'

export function News({ room }: { room: ArenaRoom }) {
  const { news } = useRoomState(room, (state) => [...state.news])
  return (
    <div className="news" role="log">
      {[...news].slice(-3).map((text, i) => (
        <p key={i} className="panel">
          {text}
        </p>
      ))}
    </div>
  )
}
