// Flames are only for the eye, so they may use chance.
import { CELL, isFuel, NO_LAND, SIDE } from '../../core/fire/fuel.js'
import type { Contents } from '../../core/fluids/Contents.js'
import { transformPoint } from '../../core/geometry/affine.js'
import type { Point } from '../../core/geometry/point.js'
import { UNITS } from '../../core/units.js'
import type { PlacedHearth } from '../../sim/fire/Hearths.js'
import { between, roughly } from '../effects/chance.js'
import type { MapParticles } from '../effects/MapParticles.js'
import type { FireSettings } from './options.js'

type Emit = ReturnType<MapParticles['emitter']>

/** A second: for a burning cell at a surface, for one inside the land, for a pixel of burning fluid, and the most in all. */
const FLAMES = { surface: 2.8, inside: 0.22, fluid: 1.7, most: 3600 }

/** For each flame. */
const EMBERS = 0.05
const PUFFS = 0.07

/** Adds the flames of so many seconds. A fire too large for the pool gets fewer and larger ones. */
export function kindle(
  emit: Emit,
  hearths: readonly PlacedHearth[],
  fluids: Contents | undefined,
  seconds: number,
  settings: FireSettings,
): void {
  const alight = hearths.reduce((sum, { blaze }) => [...blaze.hot].reduce((n, patch) => n + patch.alight, sum), 0)
  const onFluid = fluids ? fluids.flames.length * fluids.grid.cellSize * FLAMES.fluid : 0
  const share = Math.min(1, FLAMES.most / (2 * FLAMES.inside * alight + onFluid))
  const size = Math.min(1.7, share ** -0.35)
  for (const { blaze, toMap } of hearths) {
    for (const patch of blaze.hot) {
      const fuel = blaze.fuelIn(patch.key)
      for (let tries = roughly(SIDE * SIDE * FLAMES.surface * share * seconds); tries > 0; tries--) {
        const index = Math.floor(Math.random() * SIDE * SIDE)
        if (patch.timeAt(index) > blaze.terms.now || !isFuel(fuel[index])) continue
        const [x, y] = [patch.x + (index % SIDE), patch.y + Math.floor(index / SIDE)]
        const isAir = (right: number, down: number) => blaze.fuelAt(x + right, y + down) === NO_LAND
        const isSurface = isAir(0, -1) || isAir(-1, 0) || isAir(1, 0) || isAir(0, 1)
        if (!isSurface && Math.random() * FLAMES.surface > FLAMES.inside) continue
        const at = transformPoint(toMap, (x + Math.random()) * CELL, (y + Math.random()) * CELL)
        flame(emit, at, size * (isSurface ? 1 : 0.75), isSurface ? Math.random() : 0, settings)
      }
    }
  }
  for (let count = roughly(onFluid * share * seconds); count > 0; count--) {
    const { flames, grid } = fluids!
    const { column, height } = flames[Math.floor(Math.random() * flames.length)]
    const x = grid.centerOf(column + between(-0.5, 0.5))
    flame(emit, { x, y: grid.yOf(height) - 2 * UNITS }, 1.1 * size, Math.random(), settings)
  }
}

export function steam(emit: Emit, at: Point): void {
  const grey = between(0.88, 1)
  emit(at, {
    kind: 'wisp',
    velocityX: between(-14, 14),
    velocityY: -between(25, 50),
    radius: between(7, 13),
    life: between(0.7, 1.3),
    color: [grey, grey, grey],
  })
}

function flame(emit: Emit, at: Point, size: number, depth: number, { color: [r, g, b], smoke }: FireSettings): void {
  const color = [r, g, b] as const
  const rise = (least: number, most: number, drift: number) => ({
    velocityX: between(-drift, drift),
    velocityY: -between(least, most),
  })
  const radius = size * between(4.5, 9)
  emit(at, { kind: 'flame', ...rise(22, 48, 6), radius, life: between(0.35, 0.65), color }, depth)
  if (Math.random() < EMBERS)
    emit(at, { kind: 'flame', ...rise(45, 95, 30), radius: between(1, 1.7), life: between(0.8, 1.6), color }, depth)
  if (!smoke || Math.random() > PUFFS) return
  const grey = between(0.16, 0.34)
  const puff = { radius: size * between(11, 19), life: between(1.3, 2.3), color: [grey, grey, grey] as const }
  emit({ x: at.x, y: at.y - 20 * UNITS }, { kind: 'wisp', ...rise(35, 60, 10), ...puff }, depth)
}
