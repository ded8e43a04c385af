import { transformPoint, transformVector } from '../../core/geometry/affine.js'
import type { Point } from '../../core/geometry/point.js'
import { pixelSize } from '../../core/space.js'
import { UNITS } from '../../core/units.js'
import type { ParticleMaterial } from '../../render/Backend.js'
import { Particles, type Particle } from '../../render/effects/Particles.js'
import type { SceneTerrain } from '../terrain/SceneTerrain.js'

/** In map pixels a second squared. */
const GRAVITY = 640

/** Particles that belong to a terrain, and so have the map's scale and its up. */
export class MapParticles {
  readonly #particles: Particles
  readonly #stop: () => void

  constructor(
    private readonly owner: SceneTerrain,
    capacity: number,
    material: ParticleMaterial,
  ) {
    this.#particles = new Particles(capacity, material)
    this.#particles.mesh.layers = owner.object.layers
    owner.object.add(this.#particles.mesh)
    this.#stop = owner.scene.simulation.shifts.subscribe((offset) => this.#particles.shift(offset))
  }

  /** Returns a function that adds one at a point in clip units. Its other lengths are in map pixels, with y down. */
  emitter(): (at: Point, particle: Omit<Particle, 'x' | 'y' | 'z'>, depth?: number) => void {
    const { level, object, settings } = this.owner
    const { space, z } = level.map()
    const front = (settings.style.extrude / 2) * Math.hypot(...object.matrixWorld.elements.slice(8, 11))
    const pixel = pixelSize(space.fromUnits)
    return (at, particle, depth = 0) => {
      const velocity = transformVector(space.fromUnits, particle.velocityX * UNITS, particle.velocityY * UNITS)
      this.#particles.add({
        ...particle,
        ...transformPoint(space.fromUnits, at.x, at.y),
        z: z + front * (1 - 2 * depth),
        velocityX: velocity.x,
        velocityY: velocity.y,
        radius: particle.radius * pixel,
      })
    }
  }

  /** Returns whether anything is still flying. */
  advance(seconds: number): boolean {
    const { place } = this.owner.level
    return this.#particles.advance(seconds, place?.space ? GRAVITY * pixelSize(place.space.fromUnits) : 0)
  }

  dispose(): void {
    this.#stop()
    this.#particles.mesh.removeFromParent()
    this.#particles.dispose()
  }
}
