import { useThree } from '@react-three/fiber'
import { Physics } from '@react-three/rapier'
import { useLayoutEffect, useMemo } from 'react'
import {
  DestructibleTerrain,
  ExplosionEffects,
  generateMap,
  TerrainFluids,
  type TerrainClient,
} from 'react-destructible-terrain'
import { GRAVITY, mapOf, SIZE, TICK_RATE } from '../rules.js'
import { FighterView } from './FighterView.js'
import { Gliding } from './Gliding.js'
import { OurFighter } from './OurFighter.js'
import type { ArenaRoom } from './stayIn.js'
import { useRoomState } from './useRoomState.js'

export function Battlefield({ room, client, seed }: { room: ArenaRoom | null; client: TerrainClient; seed: number }) {
  const art = useMemo(() => generateMap(mapOf(seed)), [seed])
  const { size, get } = useThree()
  useLayoutEffect(() => {
    const { camera } = get()
    camera.zoom = Math.min(size.width / SIZE.width, size.height / SIZE.height)
    camera.position.set(0, (size.height / camera.zoom - SIZE.height) / 2, 20)
    camera.updateProjectionMatrix()
  }, [size, get])

  return (
    <Physics gravity={[0, GRAVITY, 0]} timeStep={1 / TICK_RATE}>
      <DestructibleTerrain follow={client} art={art} width={SIZE.width}>
        <TerrainFluids />
      </DestructibleTerrain>
      <ExplosionEffects />
      {room && <Cast key={room.sessionId} room={room} />}
    </Physics>
  )
}

function Cast({ room }: { room: ArenaRoom }) {
  const { players, rockets } = useRoomState(room, (state) => [...state.players.keys(), ...state.rockets.keys()])
  return (
    <>
      {[...players].map(([id, player]) =>
        id === room.sessionId ? (
          <OurFighter key={id} room={room} player={player} />
        ) : (
          <Gliding key={id} to={player}>
            <FighterView player={player} aim={() => player.aim} />
          </Gliding>
        ),
      )}
      {[...rockets].map(([id, rocket]) => (
        <Gliding key={id} to={rocket}>
          <mesh position-z={0.05}>
            <circleGeometry args={[0.2, 16]} />
            <meshBasicMaterial color="#232946" />
          </mesh>
          <mesh position-z={0.06}>
            <circleGeometry args={[0.1, 12]} />
            <meshBasicMaterial color="#ffa94d" />
          </mesh>
        </Gliding>
      ))}
    </>
  )
}
