import { finite, invalid, point } from '../../core/arguments.js'
import { clamp, length, type Point } from '../../core/geometry/point.js'
import type { Character } from './Character.js'
import type { CharacterControls } from './options.js'

/** In world units a second. More would overflow Rapier's 32-bit floats. */
const MAX_PUSH = 1e6

/** `wake` asks for a step, where those are made on demand. */
export function controlsOf<Vector>(
  character: Character,
  vector: (point: Point, z: number) => Vector,
  wake: () => void,
): CharacterControls<Vector> {
  const { motor } = character
  return {
    walk(amount) {
      motor.walking = clamp(finite('amount', amount), -1, 1)
      if (amount !== 0) wake()
    },
    jump() {
      motor.jump()
      wake()
    },
    push(velocity) {
      const by = point('velocity', velocity)
      if (length(by.x, by.y) > MAX_PUSH) throw invalid('velocity', `at most ${MAX_PUSH} long`, velocity)
      motor.push(by)
      wake()
    },
    teleport(to) {
      character.teleport(point('point', to))
      wake()
    },
    get grounded() {
      return motor.ground !== null
    },
    get velocity() {
      return vector({ x: motor.velocity.x + motor.carried.x, y: motor.velocity.y + motor.carried.y }, 0)
    },
    get ground() {
      return motor.ground && { normal: vector(motor.ground.normal, 0), material: character.material }
    },
  }
}
