import { useFrame } from '@react-three/fiber'
import { useBeforePhysicsStep, useRapier } from '@react-three/rapier'
import { useRef, useSyncExternalStore } from 'react'
import { DestructibleTerrain, ExplosionEffects, type Pixels } from 'react-destructible-terrain'
import { girder } from '../stage/art.js'
import { AimGuide } from './AimGuide.js'
import { computerTurn } from './computer.js'
import type { Match } from './Match.js'
import { Scenery } from './Scenery.js'
import { FlyingShot, ShotSprite } from './ShotView.js'
import { SoldierView } from './SoldierView.js'
import { Trigger } from './Trigger.js'
import { useFollowCamera } from './useFollowCamera.js'

/** All that is inside the canvas. */
export function Battlefield({ match, map, speed }: { match: Match; map: Pixels; speed: number }) {
  useSyncExternalStore(match.subscribe, match.version)
  useFollowCamera(match)

  // <Physics> steps once a frame by itself. This adds the rest when the game runs faster.
  const { step } = useRapier()
  useFrame((_, delta) => match.pace(speed) > 1 && step(delta * (match.pace(speed) - 1)))

  const computer = useRef<{ turn: number; moves: Generator<void> }>(null)
  useBeforePhysicsStep(({ timestep }) => {
    if (match.phase === 'aiming' && !match.isHumanTurn) {
      if (computer.current?.turn !== match.turn) computer.current = { turn: match.turn, moves: computerTurn(match) }
      computer.current.moves.next()
    }
    match.tick(timestep)
  })

  const { battery } = match
  return (
    <>
      <Scenery match={match} />
      <DestructibleTerrain
        src={map}
        islands="detach"
        paints={{ girder: girder() }}
        debris={{ killDistance: 3 }}
        onReady={(land) => match.start(land)}
      />
      {match.soldiers.map((soldier) => (
        <SoldierView key={soldier.name} match={match} soldier={soldier} health={soldier.health} />
      ))}
      {battery.shots.map((shot) => (
        <group key={shot.id}>
          {!shot.boring && <FlyingShot battery={battery} shot={shot} />}
          <ShotSprite shot={shot} />
        </group>
      ))}
      <AimGuide match={match} />
      <ExplosionEffects shake />
      <Trigger match={match} />
    </>
  )
}
