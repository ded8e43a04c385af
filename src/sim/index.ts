export type { Rapier } from '../physics/rapier.js'
export type * from './shared.js'
export { TerrainWorld } from './world/TerrainWorld.js'
export type * from './world/types.js'

// The core's types that those name.
export type {
  Bounds,
  CarveOptions,
  Change,
  Edit,
  FillOptions,
  FluidKind,
  Fluids,
  FluidsOptions,
  Hit,
  Island,
  Point,
  PointLike,
  Reaction,
  ReactionProduct,
  Shape,
  Snapshot,
  SpawnOptions,
  SurfaceOptions,
  SweepHit,
  Terrain,
  Up,
} from '../core/index.js'
