import { Group, type Camera } from 'three'
import { object } from '../core/arguments.js'
import { TerrainError } from '../core/errors.js'
import { PlainTerrain } from './PlainTerrain.js'
import type { RendererKit } from './RendererKit.js'
import type { ObjectHandle, TerrainObjectOptions, TerrainObjectProps } from './types.js'

/** All of a `TerrainObject` but `load`, for either renderer. */
export abstract class TerrainGroup<Renderer extends object, Shade extends object> extends Group {
  /** @internal */
  plain!: PlainTerrain

  /** It stays the same across levels. */
  get handle(): ObjectHandle {
    return this.plain.handle
  }

  /**
   * Changes some props, and leaves the others. `undefined` restores a default. Those that name nothing to load hold on
   * return. Another `src` starts another level.
   */
  set(props: TerrainObjectProps<Shade>): Promise<void> {
    return this.plain.set(props)
  }

  /** Call it in each frame, after the game has advanced and before you render. */
  update(renderer: Renderer, camera: Camera): void {
    this.plain.update(renderer, camera)
  }

  /** Takes it out of its scene and its game, and frees what it made. */
  override dispose(): void {
    this.plain.dispose()
    // Older releases of three have none.
    super.dispose?.()
  }

  override clone(): never {
    throw new TerrainError('invalid-argument', 'A TerrainObject cannot be cloned. Load another.')
  }

  /** @internal */
  protected async open(
    kit: RendererKit,
    src: TerrainObjectProps['src'],
    options: TerrainObjectOptions<Shade>,
  ): Promise<this> {
    const { game, ...props } = object('options', options)
    this.plain = new PlainTerrain(this, game, kit)
    try {
      await this.plain.set({ ...props, src })
      return this
    } catch (error) {
      this.dispose()
      throw error
    }
  }
}
