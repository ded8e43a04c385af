// What a piece of debris can be, from the carve that frees it on. It is never loose again once it has been placed.
import type { Affine } from '../../core/geometry/affine.js'
import type { Space } from '../../core/space.js'
import type { DebrisBody } from '../../physics/debris/DebrisBody.js'
import type { Motion } from '../../physics/pose.js'
import type { Body } from '../../physics/rapier.js'

/** Where a piece is, and so where the parts that split off it start. */
export interface Carrier {
  /** How the world sees the piece's land. */
  space: Space
  z: number
  /** Its own motion, or the body that it is still a part of. */
  moves: Omit<Motion, 'pose'> | { with: Body | null }
}

/** Before its first batch, it goes along with what it came from. */
export interface Loose {
  readonly name: 'loose'
  readonly carrier: () => Carrier
}

/** It has a frame of its own, and no body: its level is stopped or has no physics, or it has gone. */
export interface Parked {
  readonly name: 'parked'
  /** From clip units to its frame. */
  readonly baked: Affine
  readonly motion: Motion
  readonly wasLive: boolean
}

/** It is a body in the world. */
export interface Live {
  readonly name: 'live'
  readonly baked: Affine
  readonly physics: DebrisBody
}

export type Placed = Parked | Live
export type Phase = Loose | Placed

export const STILL = { velocity: { x: 0, y: 0 }, spin: 0 }

export function motionIn(phase: Placed): Motion {
  return phase.name === 'live' ? phase.physics.motion : phase.motion
}
