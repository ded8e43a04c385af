import type { Point } from '../../core/geometry/point.js'
import type { Level } from '../level/Level.js'
import type { Simulation } from '../Simulation.js'

/** Moves a running level, and all in its world but other terrains, so that a point becomes the origin. */
export function recenter(simulation: Simulation, level: Level, { x, y }: Point): void {
  const { physics } = level
  const offset = { x: 0 - x, y: 0 - y }
  const levels = simulation.levels.filter((other) => other === level || (physics && other.physics === physics))
  // A shockwave that still waits is in the old coordinates.
  for (const each of levels) simulation.flush(each)
  physics?.shift(offset, simulation.isTerrainBody)
  level.shift(offset)
  for (const each of [...simulation.characters, ...simulation.projectiles])
    if (each.physics === physics) each.shift(offset)
  for (const { debris, signals } of levels) {
    debris.bodies.refresh()
    signals.emit('updated')
  }
  simulation.shifts.emit(offset)
}
