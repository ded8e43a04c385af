import { finite, invalid, point } from '../../core/arguments.js'
import { clamp, length, type Point } from '../../core/geometry/point.js'
import { MAX_AMOUNT, MAX_PLACE } from '../../physics/character/limits.js'
import type { Character } from './Character.js'
import type { CharacterControls } from './options.js'

/** Along each axis, in world units a second. */
const MAX_SUM = 2 * MAX_AMOUNT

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
      if (length(by.x, by.y) > MAX_AMOUNT) throw invalid('velocity', `at most ${MAX_AMOUNT} long`, velocity)
      const own = motor.inWorld(motor.velocity)
      const sum = Math.max(Math.abs(own.x + by.x), Math.abs(own.y + by.y))
      if (sum > MAX_SUM) throw invalid('velocity', `at most ${MAX_SUM} when added to the character's own`, sum)
      motor.push(by)
      wake()
    },
    teleport(to) {
      const place = point('point', to)
      for (const axis of ['x', 'y'] as const) {
        if (Math.abs(place[axis]) > MAX_PLACE) throw invalid(`point.${axis}`, `within ±${MAX_PLACE}`, place[axis])
      }
      character.teleport(place)
      wake()
    },
    get grounded() {
      return motor.ground !== null
    },
    get swimming() {
      return character.isSwimming
    },
    get up() {
      return vector(motor.up, 0)
    },
    get velocity() {
      return vector(motor.inWorld({ x: motor.velocity.x + motor.carried.x, y: motor.velocity.y + motor.carried.y }), 0)
    },
    get ground() {
      return motor.ground && { normal: vector(motor.inWorld(motor.ground.normal), 0), material: character.material }
    },
  }
}
