import type { RapierRigidBody } from '@react-three/rapier'
import { useEffect, useRef, type RefObject } from 'react'
import { TerrainError } from '../../core/errors.js'
import { vectorOf } from '../../scene/vector.js'
import { checkProjectile, Projectile } from '../../sim/projectile/Projectile.js'
import type { ShotOptions } from '../../sim/projectile/shot.js'
import { usePhysics } from '../physics/usePhysics.js'
import { current, handleOf, levelBehind } from '../terrain/handles.js'
import type { TerrainHandle } from '../terrain/TerrainHandle.js'
import { useLatest } from '../useLatest.js'
import { useScene } from '../useScene.js'
import type { Impact } from './Impact.js'

/** What a projectile can be told to pass through. */
export type Ignorable =
  RapierRigidBody | TerrainHandle | RefObject<RapierRigidBody | TerrainHandle | null> | null | undefined

export type ProjectileOptions = ShotOptions<Impact, Ignorable>

/**
 * Reports a body's first contact with land, debris or another body, at any speed and even if it starts buried.
 *
 * @example
 * const body = useRef<RapierRigidBody>(null)
 * useProjectile(body, { radius: 0.2, onImpact: ({ point }) => explode(point) })
 */
export function useProjectile(bodyRef: RefObject<RapierRigidBody | null>, options: ProjectileOptions): void {
  const { simulation } = useScene()
  const physics = usePhysics()
  if (!physics) throw new TerrainError('invalid-argument', 'useProjectile needs a <Physics> around it.')
  checkProjectile(options)
  const { enabled = true } = options
  const latestRef = useLatest(options)
  const spent = useRef(false)

  useEffect(() => {
    spent.current &&= enabled
    if (!enabled || spent.current) return
    const projectile = new Projectile(physics, {
      body: () => bodyRef.current,
      radius: () => latestRef.current.radius,
      ignored: () =>
        [latestRef.current.ignore]
          .flat()
          .map((entry) => levelBehind(entry) ?? (current(entry) as RapierRigidBody | null)),
      onStrike({ point, normal, z, material, level, body, collider }) {
        spent.current = true
        const terrain = level && handleOf(level)
        const object = collider ? physics.objectOf(body, collider) : terrain!.object
        latestRef.current.onImpact({
          point: vectorOf(point, z),
          normal: vectorOf(normal, 0),
          material,
          terrain,
          body,
          object,
        })
      },
    })
    simulation.projectiles.add(projectile)
    return () => void simulation.projectiles.delete(projectile)
  }, [enabled, simulation, physics, bodyRef, latestRef])
}
