import { length } from '../../core/geometry/point.js'
import type { Particles } from '../../render/effects/Particles.js'
import type { Blast } from '../../sim/Simulation.js'
import { between, roughly } from './chance.js'
import type { Dirt } from './dirt.js'

/** Clods of dirt for each square world unit of land, and the most for one carve. */
const CLODS_PER_AREA = 16
const MAX_CLODS = 220

export function throwDirt(particles: Particles, { center, z, area, thrown, sample }: Dirt, amount: number): void {
  let clods = roughly(Math.min(MAX_CLODS, area * CLODS_PER_AREA) * amount)
  const force = thrown ? 3 + 3 * Math.min(3, Math.sqrt(area)) : 1
  for (let tries = 12 * clods; tries > 0 && clods > 0; tries--) {
    const clod = sample()
    if (!clod) continue
    clods--
    const { x, y } = clod.at
    const outward = between(0.15, 0.8) * (force / (length(x - center.x, y - center.y) || 1))
    particles.add({
      kind: 'dirt',
      x,
      y,
      z,
      velocityX: (x - center.x) * outward,
      velocityY: (y - center.y) * outward * 0.5 + force * between(0.3, 0.95),
      radius: 0.05 + 0.14 * Math.random() ** 2.5,
      life: between(0.7, 1.4),
      color: clod.color,
    })
  }
}

export function ignite(particles: Particles, blast: Blast, smoke: boolean, flash: boolean): void {
  const { center, z, radius, levels } = blast
  const isUnderWater = levels.some(({ parts }) => parts.get('fluids')?.handle.at(center))
  const scatter = (speed: number) => {
    const angle = between(0, 2 * Math.PI)
    return { ...center, z, velocityX: Math.cos(angle) * speed, velocityY: Math.sin(angle) * speed }
  }
  for (let i = smoke && isUnderWater ? 40 : 0; i > 0; i--) {
    const bubble = { radius: radius * between(0.03, 0.11), life: between(0.5, 1), color: [0.9, 0.97, 1] as const }
    const flight = scatter(radius * between(0.3, 1.5))
    particles.add({ kind: 'wisp', ...flight, velocityY: flight.velocityY / 2 + radius / 2, ...bubble })
  }
  for (let i = smoke && !isUnderWater ? 14 : 0; i > 0; i--) {
    const grey = between(0.5, 0.78)
    particles.add({
      kind: 'smoke',
      ...scatter(radius * between(0.6, 2.6)),
      radius: radius * between(0.26, 0.46),
      life: between(0.7, 1.2),
      color: [grey, grey * 0.97, grey * 0.95],
    })
  }
  if (!flash) return
  for (let i = 0; i < 10; i++) {
    particles.add({
      kind: 'spark',
      ...scatter(radius * between(4, 8)),
      radius: radius * 0.045,
      life: between(0.25, 0.45),
      color: [1, 0.85, 0.4],
    })
  }
  particles.add({ kind: 'flash', ...scatter(0), radius: radius * 1.45, life: 0.2, color: [1, 0.72, 0.25] })
}
