import type { RapierRigidBody } from '@react-three/rapier'
import type { RefObject } from 'react'
import type { Object3D, Vector3 } from 'three'
import type { Change } from '../core/edit/change.js'
import type { Shape } from '../core/edit/shapes.js'
import type { PointLike } from '../core/geometry/point.js'
import type { TerrainHandle } from './TerrainHandle.js'

/** A body that felt a blast, in world units. */
export interface ExplosionHit {
  body: RapierRigidBody
  /** The `<RigidBody>`'s object, with its `name` and `userData`. */
  object: Object3D | null
  /** The point of the body nearest to the blast. */
  point: Vector3
  /** The way it is pushed, of length 1. */
  direction: Vector3
  /** From the blast to `point`. */
  distance: number
  /** From 1 at the centre to 0 at `reach`, less any cover. */
  strength: number
}

export interface ExplosionOptions {
  /** Of the crater, in world units. @default 1 */
  radius?: number
  /** A crater that is not round, relative to the point. */
  shape?: Shape
  /** Materials whose `hardness` is at most this are removed. @default 1 */
  power?: number
  /** Carves only this terrain: its name, its handle or a ref to that. @default every terrain */
  terrain?: string | TerrainHandle | RefObject<TerrainHandle | null>
  /** `false` only pushes and reports, for a blast whose crater a server has made. @default true */
  carve?: boolean
  /** How far bodies feel it, in world units. @default twice the radius */
  reach?: number
  /** The exponent on 1 − distance / reach. 0 is full strength all the way. @default 1 */
  falloff?: number
  /** The change of speed at full strength, in world units a second, whatever a body weighs. @default 8 */
  knockback?: number
  /** Lets the land, as it was before the blast, shield bodies. @default false */
  cover?: boolean
  /** Once for each dynamic or kinematic body within reach, nearest first, in the next batch. */
  onHit?: (hit: ExplosionHit) => void
  /** After the last `onHit`, also when there was none. */
  onSettled?: (hits: ExplosionHit[]) => void
}

/** What a blast took from the terrains, debris apart. */
export interface Explosion {
  /** In px². */
  area: number
  /** `area` by material. */
  byMaterial: Record<string, number>
  /** One for each terrain that changed. */
  changes: Change[]
}

export type Explode = (point: PointLike, overrides?: ExplosionOptions) => Explosion
