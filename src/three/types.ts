import type { Euler, Object3D, Vector3Like } from 'three'
import type { Fluids } from '../core/fluids/Fluids.js'
import type { Body } from '../physics/rapier.js'
import type { TerrainFireProps } from '../scene/fire/options.js'
import type { TerrainFluidsProps } from '../scene/fluids/options.js'
import type { SceneDebris, SceneHandle } from '../scene/handle/SceneHandle.js'
import type { GlslShade } from '../scene/terrain/looks.js'
import type { SceneOptions } from '../scene/terrain/SceneOptions.js'
import type { CollapseOptions } from '../sim/collapse/options.js'
import type { TerrainWorld } from '../sim/world/TerrainWorld.js'
import type { WorldPosition } from '../sim/world/types.js'

/** A piece of land that has become a body. */
export type ObjectDebris = SceneDebris<Body>

/** Acts on a `TerrainObject`, and goes wherever a handle from `game.add` does. After `dispose`, edits do nothing and queries miss. */
export interface ObjectHandle extends SceneHandle<Body> {
  /** Sets the group's position, and its angle about z. A z or an angle that is left out stays as it is. */
  moveTo(position: WorldPosition, angle?: number): void
  /** Disposes the `TerrainObject`. */
  remove(): void
}

/** What is simply set on the group. */
export interface GroupProps extends Partial<
  Pick<Object3D, 'visible' | 'castShadow' | 'receiveShadow' | 'renderOrder' | 'userData'>
> {
  position?: WorldPosition
  /** In radians. Bodies meet only land that is turned about z. */
  rotation?: readonly [x: number, y: number, z: number] | Euler
  scale?: number | readonly [x: number, y: number, z: number] | Vector3Like
}

/** What `set` takes: the component's props, and its children as options. */
export interface TerrainObjectProps<Shade = GlslShade>
  extends SceneOptions<Shade, ObjectDebris, ObjectHandle>, GroupProps {
  /** Gives the land liquids and grains: their options, or a `Fluids` of this terrain that you own. @default none */
  fluids?: Fluids | TerrainFluidsProps
  /** Lets materials with a `burnSpeed` burn. @default none */
  fire?: TerrainFireProps
  /** Lets materials with a `maxLoad` give way, and debris shatter. It needs `islands: 'detach'`. @default none */
  collapse?: CollapseOptions
}

export interface TerrainObjectOptions<Shade = GlslShade> extends Omit<TerrainObjectProps<Shade>, 'src'> {
  /** Gives the land colliders and debris. @default none */
  game?: TerrainWorld
}
