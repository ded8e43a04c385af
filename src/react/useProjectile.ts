import type { RapierRigidBody } from '@react-three/rapier'
import { useEffect, useRef, type RefObject } from 'react'
import { callable, nonNegative, object } from '../core/arguments.js'
import { TerrainError } from '../core/errors.js'
import { isAlive, type Body } from '../physics/rapier.js'
import { impactAlong, impactByTouch, type Flight, type Impact } from './findImpact.js'
import { useSimulation } from './Simulation.js'
import { useStage } from './Stage.js'
import { useLatest } from './useLatest.js'

type BodyOrRef = RapierRigidBody | RefObject<RapierRigidBody | null> | null | undefined

export interface ProjectileOptions {
  /** In world units. Use that of the body's collider. */
  radius: number
  /** Called once, after the step of the first contact. Removing the body is up to you. */
  onImpact: (impact: Impact) => void
  /** Bodies that do not set it off, such as the shooter. */
  ignore?: BodyOrRef | readonly BodyOrRef[]
  /** Turning it off and on arms it again. @default true */
  enabled?: boolean
}

/** Reports a body's first contact with land, debris or another body, at any speed and even if it starts buried. */
export function useProjectile(bodyRef: RefObject<RapierRigidBody | null>, options: ProjectileOptions): void {
  const stage = useStage()
  const simulation = useSimulation()
  if (!simulation) throw new TerrainError('invalid-argument', 'useProjectile needs a <Physics> around it.')
  const { enabled = true, radius, onImpact } = object('options', options)
  nonNegative('radius', radius)
  callable('onImpact', onImpact)
  const latestRef = useLatest(options)
  const spent = useRef(false)

  useEffect(() => {
    if (!enabled) {
      spent.current = false
      return
    }
    const { world } = simulation
    let start: ReturnType<Body['translation']> | undefined
    let foreseen: Impact | null = null
    const flight = (): Flight | null => {
      const body = bodyRef.current
      if (spent.current || !body || !isAlive(world, body) || !body.isEnabled()) return null
      const ignored = [latestRef.current.ignore]
        .flat()
        .map((entry) => (entry && 'current' in entry ? entry.current : entry))
      return { stage, simulation, body, radius: latestRef.current.radius, ignored }
    }

    // Looking ahead finds the contact before a bounce can hide it.
    const stopLookingAhead = simulation.beforeStep(() => {
      const now = flight()
      start = now?.body.translation()
      if (!now || !start) return
      const { x, y } = now.body.linvel()
      const ahead = now.body.isDynamic() ? { x: start.x + x * world.timestep, y: start.y + y * world.timestep } : start
      foreseen = impactAlong(now, start, ahead)
    })
    const stopLookingBack = simulation.afterStep(() => {
      const now = flight()
      const impact =
        now &&
        (foreseen ?? impactAlong(now, start ?? now.body.translation(), now.body.translation()) ?? impactByTouch(now))
      foreseen = null
      if (!impact) return
      spent.current = true
      latestRef.current.onImpact(impact)
    })
    return () => {
      stopLookingAhead()
      stopLookingBack()
    }
  }, [enabled, stage, simulation, bodyRef, latestRef])
}
