import { Canvas } from '@react-three/fiber'
import { Physics } from '@react-three/rapier'
import { useEffect, useState } from 'react'
import {
  DestructibleTerrain,
  ExplosionEffects,
  TerrainCollapse,
  TerrainFire,
  TerrainFluids,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { Expedition, newProgress } from './Expedition.js'
import { Hud } from './Hud.js'
import { looks } from './looks.js'
import { Miner } from './Miner.js'
import './mining.css'
import { GRAVITY } from './rules.js'
import { forget, recall, store } from './storage.js'
import { Surface } from './Surface.js'
import { FLUIDS, makeWorld } from './world.js'

const SAVE_EVERY_MS = 5000

interface Session {
  land: TerrainHandle
  game: Expedition
  /** A save that could not be opened is not written over. */
  saves: boolean
}

function open(seed: number, land: TerrainHandle): Session {
  try {
    const saved = recall(seed)
    if (saved) land.restore(saved.land)
    return { land, game: new Expedition(saved?.progress ?? newProgress()), saves: true }
  } catch (error) {
    const game = new Expedition(newProgress())
    game.say(`Your save could not be opened, so this game is not saved. ${(error as Error).message}`)
    return { land, game, saves: false }
  }
}

function useAutosave(seed: number, session?: Session): void {
  useEffect(() => {
    if (!session?.saves) return
    const { land, game } = session
    function save() {
      try {
        store(seed, { progress: game.progress, land: land.save() })
      } catch (error) {
        game.say(`The game could not be saved. ${(error as Error).message}`)
      }
    }
    const timer = setInterval(save, SAVE_EVERY_MS)
    document.addEventListener('visibilitychange', save)
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', save)
    }
  }, [seed, session])
}

function Shift({ seed, onRestart }: { seed: number; onRestart: () => void }) {
  const [world] = useState(() => makeWorld(seed))
  const [session, setSession] = useState<Session>()
  useAutosave(seed, session)
  return (
    <div className="mining">
      <Canvas
        orthographic
        flat
        dpr={[0.5, 2]}
        gl={{ antialias: false }}
        camera={{ position: [0, 0, 20], rotation: [0, 0, 0], zoom: 36 }}
      >
        <Physics gravity={[0, -GRAVITY, 0]}>
          <DestructibleTerrain
            src={world}
            looks={looks()}
            backdrop="#33211a"
            lit
            outlineWidth={2}
            debris={{ settleAfter: 1 }}
            onReady={(land) => setSession(open(seed, land))}
          >
            <TerrainFluids kinds={FLUIDS} />
            <TerrainFire burnTime={4} />
            <TerrainCollapse
              delay={2.5}
              shatterSpeed={6}
              onCrack={() => session?.game.say('The roof is cracking. Set a timber, or get clear!')}
            />
          </DestructibleTerrain>
          {session && <Miner land={session.land} game={session.game} />}
          {session && <Surface land={session.land} />}
          <ExplosionEffects shake />
        </Physics>
      </Canvas>
      {session && <Hud land={session.land} game={session.game} onRestart={onRestart} />}
    </div>
  )
}

export function DeepMine({ seed = 1 }) {
  const [round, setRound] = useState(0)
  function restart() {
    forget(seed)
    setRound(round + 1)
  }
  return <Shift key={`${seed} ${round}`} seed={seed} onRestart={restart} />
}
