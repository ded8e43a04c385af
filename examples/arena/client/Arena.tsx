import { Canvas } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import { useJoinTerrain, useTerrainState } from 'react-destructible-terrain'
import { roomChannel } from 'react-destructible-terrain/colyseus'
import type { MapInfo } from '../rules.js'
import { Battlefield } from './Battlefield.js'
import { News } from './News.js'
import { Scores } from './Scores.js'
import { stayIn, type ArenaRoom, type Visit } from './stayIn.js'
import { TouchPad } from './TouchPad.js'

const HELP = matchMedia('(pointer: coarse)').matches
  ? 'Tap where you want to fire.'
  : 'A and D walk, W jumps. Point and click to fire.'

export function Arena({ visit }: { visit: Visit }) {
  const [{ room, problem }, setPlace] = useState<{ room: ArenaRoom | null; problem?: string }>({ room: null })
  useEffect(() => stayIn(visit, (room, problem) => setPlace({ room, problem })), [visit])
  const { client, info, status } = useJoinTerrain(room && roomChannel(room))
  const checksum = useTerrainState(client?.terrain ?? null, (terrain) => terrain.checksum())
  const waiting = problem ? `Cannot join: ${problem}` : info ? 'Reconnecting…' : 'Joining…'

  return (
    <main data-checksum={checksum}>
      <Canvas orthographic flat camera={{ rotation: [0, 0, 0] }}>
        {client && info !== undefined && <Battlefield room={room} client={client} seed={(info as MapInfo).seed} />}
      </Canvas>
      <p className="panel" role="status">
        {status === 'live' ? HELP : waiting}
      </p>
      {room && <Scores room={room} />}
      {room && <News room={room} />}
      <TouchPad />
    </main>
  )
}
