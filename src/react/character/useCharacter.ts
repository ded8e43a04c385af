import type { RapierRigidBody } from '@react-three/rapier'
import { useEffect, useInsertionEffect, useState, type RefObject } from 'react'
import type { Vector3 } from 'three'
import { object } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import { readOptions } from '../../core/optionTable.js'
import { vectorOf } from '../../scene/vector.js'
import { Character } from '../../sim/character/Character.js'
import { controlsOf } from '../../sim/character/controls.js'
import { CHARACTER_OPTIONS, type CharacterControls, type CharacterOptions } from '../../sim/character/options.js'
import { usePhysics } from '../physics/usePhysics.js'
import { useScene } from '../useScene.js'

/**
 * Drives a kinematic body that has a ball or a capsule collider, as a platformer's hero. The result is stable, and
 * reading it causes no render.
 *
 * @example
 * const hero = useCharacter(body, { speed: 5 })
 * useBeforePhysicsStep(() => hero.walk(stick.x))
 */
export function useCharacter(
  bodyRef: RefObject<RapierRigidBody | null>,
  options: CharacterOptions = {},
): CharacterControls<Vector3> {
  const { simulation } = useScene()
  const physics = usePhysics()
  if (!physics) throw new TerrainError('invalid-argument', 'useCharacter needs a <Physics> around it.')
  const settings = readOptions(CHARACTER_OPTIONS, object('options', options))
  const [{ character, controls }] = useState(() => {
    const character = new Character(physics, settings, (body) => simulation.characterOf(body))
    return { character, controls: controlsOf(character, vectorOf, () => simulation.wake(physics)) }
  })
  useInsertionEffect(() => character.configure(() => bodyRef.current, settings))
  useEffect(() => {
    character.start()
    simulation.characters.add(character)
    simulation.wake(character.physics)
    return () => {
      simulation.characters.delete(character)
      character.stop()
    }
  }, [simulation, character])
  return controls
}
