import { useCallback, useSyncExternalStore } from 'react'
import type { ArenaState } from '../state.js'
import type { ArenaRoom } from './stayIn.js'

/** The room's state, which changes in place. The component renders again only when `summary` gives other JSON. */
export function useRoomState(room: ArenaRoom, summary: (state: ArenaState) => unknown): ArenaState {
  const subscribe = useCallback(
    (listener: () => void) => {
      room.onStateChange(listener)
      return () => room.onStateChange.remove(listener)
    },
    [room],
  )
  useSyncExternalStore(subscribe, () => JSON.stringify(summary(room.state)))
  return room.state
}
