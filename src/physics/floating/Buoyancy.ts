import type { Contents } from '../../core/fluids/Contents.js'
import { isNearFluid } from '../../core/fluids/queries.js'
import { TICKS_A_SECOND } from '../../core/ticks.js'
import { compose, scaling, transformAll, transformPoint, transformVector } from '../../core/geometry/affine.js'
import { length, type Point } from '../../core/geometry/point.js'
import { pixelSize, type Space } from '../../core/space.js'
import { UNITS } from '../../core/units.js'
import type { Sighting } from '../bodies/Census.js'
import { reachesSlab } from '../bodies/footprint.js'
import { frameOf, reachOf, silhouetteOf } from '../bodies/Silhouette.js'
import type { Body, World } from '../rapier.js'
import { submersionOf } from './submersion.js'

/** Fluid as it stands in the world. */
export interface Medium {
  contents: Contents
  space: Space
  z: number
  depth: number
  isDebris(body: Body): boolean
}

/** What the fluid does to one body, in world units. */
interface Lift {
  /** The mass of the fluid that it displaces. */
  displaced: number
  share: number
  viscosity: number
  center: Point
  current: Point
}

/** Debris has Rapier's density of 1, at which it would hang in water. Here it counts as this, like sand. */
const DEBRIS_DENSITY = 1.6

/** How fast a floating body takes on the fluid's speed, as a rate for a second: in water, and more in what creeps. */
const DRAG = { water: 3, viscous: 24 }

/** A sleeping body wakes when what it displaces has changed by this share of its mass. */
const WAKING = 0.04

/**
 * It is kept awake each time that has changed by this share in all, and it has moved so many map pixels. A jammed body
 * trembles and creeps, and what it displaces jumps as a corner crosses a cell's edge, but that does not add up to both.
 */
const RISING = { share: 0.01, pixels: 0.25 }

/** Floats and slows the dynamic bodies of a world. It uses impulses, because a body's forces are its owner's. */
export class Buoyancy {
  /** What each body displaced when it was last awake, as a share of its mass. */
  readonly #displaced = new WeakMap<Body, number>()
  /** The same, and its place, when it was last kept awake. */
  readonly #keptAwake = new WeakMap<Body, { displaced: number; at: Point }>()

  /** `onPlunge` hears of a body that has just fallen in. */
  constructor(private readonly onPlunge: (center: Point, radius: number, speed: number) => void) {}

  isAfloat(body: Body): boolean {
    return (this.#displaced.get(body) ?? 0) > 0
  }

  /** After a step. */
  step(world: World, medium: Medium, bodies: readonly Sighting[]): void {
    for (const { body, at } of bodies) {
      const lift = this.#liftOn(body, at, medium)
      const before = this.#displaced.get(body)
      if (!lift && before === 0) continue
      const now = lift ? lift.displaced / body.mass() : 0
      if (body.isSleeping() && Math.abs(now - (before ?? 0)) < WAKING) continue
      // Rapier would put a body to sleep that is still rising slowly.
      if (body.isSleeping() || this.#isRising(body, now, at, medium.space)) {
        body.wakeUp()
        this.#keptAwake.set(body, { displaced: now, at: { x: at.x, y: at.y } })
      }
      this.#displaced.set(body, now)
      if (lift && before === 0) this.onPlunge(lift.center, reachOf(body), -body.linvel().y)
      if (lift) carry(world, body, lift)
    }
  }

  #isRising(body: Body, displaced: number, { x, y }: Point, space: Space): boolean {
    const last = this.#keptAwake.get(body)
    if (Math.abs(displaced - (last?.displaced ?? 0)) <= RISING.share) return false
    return !last || length(x - last.at.x, y - last.at.y) > RISING.pixels * pixelSize(space.fromUnits)
  }

  #liftOn(body: Body, { x, y }: Point, { contents, space, z, depth, isDebris }: Medium): Lift | null {
    const onMap = transformPoint(space.toUnits, x, y)
    const reach = reachOf(body) / pixelSize(space.fromUnits)
    if (!isNearFluid(contents, onMap.x / UNITS, onMap.y / UNITS, reach) || !(body.mass() > 0)) return null

    const toMap = compose(compose(scaling(1 / UNITS), space.toUnits), frameOf(body))
    let [all, under, displaced, thickness, momentX, momentY, flow] = [0, 0, 0, 0, 0, 0, 0]
    for (const { collider, outline, volume, isBall } of silhouetteOf(body).parts) {
      all += volume
      const part = submersionOf(contents, transformAll(toMap, outline))
      if (!part || !reachesSlab(collider, z, depth)) continue
      under += volume * part.share
      displaced += volume * part.weight
      thickness += volume * part.share * part.viscosity
      // Pressure cannot turn a ball, which beside a wall would spin for ever.
      const middle = isBall && collider.translation()
      const across = middle ? transformPoint(space.toUnits, middle.x, middle.y).x / UNITS : part.center.x
      momentX += volume * part.weight * across
      momentY += volume * part.weight * part.center.y
      flow += volume * part.share * part.speed
    }
    if (!(displaced > 0)) return null
    return {
      displaced: isDebris(body) ? (displaced / all) * (body.mass() / DEBRIS_DENSITY) : displaced,
      share: under / all,
      viscosity: thickness / under,
      center: transformPoint(space.fromUnits, (momentX / displaced) * UNITS, (momentY / displaced) * UNITS),
      current: transformVector(space.fromUnits, (flow / under) * UNITS * TICKS_A_SECOND, 0),
    }
  }
}

/** Drag is taken implicitly, which keeps a very light body from being shot out. */
function carry(world: World, body: Body, { displaced, share, viscosity, center, current }: Lift): void {
  const { gravity, timestep } = world
  const mass = body.mass()
  const rate = (DRAG.water + DRAG.viscous * viscosity) * Math.max(displaced / mass, share / 2)
  const kept = 1 / (1 + rate * timestep)
  const push = -displaced * body.gravityScale() * timestep
  body.applyImpulseAtPoint(
    { x: gravity.x * push, y: gravity.y * push, z: 0 },
    { ...center, z: body.worldCom().z },
    false,
  )
  // Rapier adds gravity in parts, so a body that stays where it is starts each step with this much of it, reversed.
  const parts = world.numSolverIterations + body.additionalSolverIterations()
  const fall = (timestep * body.gravityScale() * (parts + 1)) / (2 * parts)
  const [rest, now, spin] = [
    { x: current.x - gravity.x * fall, y: current.y - gravity.y * fall },
    body.linvel(),
    body.angvel(),
  ]
  const slowed = (speed: number, to: number) => (to - speed) * (1 - kept) * mass
  body.applyImpulse({ x: slowed(now.x, rest.x), y: slowed(now.y, rest.y), z: slowed(now.z, 0) }, false)
  body.setAngvel({ x: spin.x * kept, y: spin.y * kept, z: spin.z * kept }, false)
}
