import { transformPoint } from '../../core/geometry/affine.js'
import { pixelSize } from '../../core/space.js'
import { UNITS } from '../../core/units.js'
import { explode } from '../explosion/explode.js'
import type { Level } from '../level/Level.js'
import type { Simulation } from '../Simulation.js'

/** Lets the explosions of a level's host show and push here. Their craters come as edits. Returns a function that stops that. */
export function followBlasts(simulation: Simulation, level: Level): (() => void) | undefined {
  return level.terrain.model.feed?.blasts.subscribe(({ x, y, radius, reach, knockback, falloff, cover }) => {
    if (!level.isRunning) return
    const { fromUnits } = level.space()
    const scale = pixelSize(fromUnits) / UNITS
    explode(
      { simulation, physics: level.physics, only: [level], describe: () => null },
      transformPoint(fromUnits, x, y),
      {
        ...{ radius: radius * scale, reach: reach * scale, knockback: knockback * scale },
        ...{ falloff, cover, carve: false },
      },
    )
  })
}
