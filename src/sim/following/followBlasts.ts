import { runAll } from '../../core/Emitter.js'
import type { HostBlast } from '../../core/Feed.js'
import { transformPoint } from '../../core/geometry/affine.js'
import { pixelSize } from '../../core/space.js'
import { UNITS } from '../../core/units.js'
import { explode } from '../explosion/explode.js'
import type { Level } from '../level/Level.js'
import type { Simulation } from '../Simulation.js'

/** A blast that has waited so many milliseconds for a frame or a step, as in a hidden tab, has been missed. */
export const MISSED_AFTER = 1000

/** Lets the explosions of a level's host show and push here. Their craters come as edits. Returns a function that stops that. */
export function followBlasts(simulation: Simulation, level: Level): (() => void) | undefined {
  let waiting: { blast: HostBlast; heard: number }[] = []
  const fresh = () => waiting.filter(({ heard }) => performance.now() - heard < MISSED_AFTER)

  function playWaiting(): void {
    const due = fresh()
    waiting = []
    runAll(due.map((each) => () => play(simulation, level, each.blast)))
  }

  return level.terrain.model.role.feed?.blasts.subscribe((blast) => {
    if (!level.isRunning) return
    if (waiting.length === 0) simulation.afterBatches([], playWaiting)
    waiting = [...fresh(), { blast, heard: performance.now() }]
  })
}

function play(simulation: Simulation, level: Level, blast: HostBlast): void {
  if (!level.isRunning) return
  const { x, y, radius, reach, knockback, falloff, cover } = blast
  const { fromUnits } = level.space()
  const scale = pixelSize(fromUnits) / UNITS
  explode(
    { simulation, physics: level.physics, only: [level], describe: () => null, pushesAtOnce: true },
    transformPoint(fromUnits, x, y),
    {
      radius: radius * scale,
      reach: reach * scale,
      knockback: knockback * scale,
      falloff,
      cover,
      carve: false,
    },
  )
}
