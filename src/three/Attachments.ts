import { Fluids } from '../core/fluids/Fluids.js'
import type { Terrain } from '../core/Terrain.js'
import type { Attachment } from '../scene/Attachment.js'
import { sceneCollapse } from '../scene/collapse/sceneCollapse.js'
import { fireSettingsOf } from '../scene/fire/options.js'
import { sceneFire } from '../scene/fire/sceneFire.js'
import { fluidsSettingsOf } from '../scene/fluids/options.js'
import { SceneFluids } from '../scene/fluids/SceneFluids.js'
import { isPlaceholder } from '../scene/terrain/followed.js'
import type { SceneTerrain } from '../scene/terrain/SceneTerrain.js'
import { checkCollapsible } from '../sim/collapse/LevelCollapse.js'
import { checkCollapseOptions } from '../sim/collapse/options.js'
import { checkOwner } from '../sim/fluids/LevelFluids.js'
import type { RendererKit } from './RendererKit.js'
import type { TerrainObjectProps } from './types.js'

export type AttachmentSettings = ReturnType<typeof attachmentSettingsOf>

export function attachmentSettingsOf({ fluids, fire, collapse }: TerrainObjectProps<object>) {
  return {
    fluids: fluids === undefined ? fluids : fluidsSettingsOf(fluids instanceof Fluids ? { fluids } : fluids),
    fire: fire === undefined ? fire : fireSettingsOf(fire),
    collapse: collapse === undefined ? collapse : checkCollapseOptions(collapse),
  }
}

/** Throws what `configure` would, before anything has changed. */
export function checkAttachments({ fluids, collapse }: AttachmentSettings, terrain: Terrain): void {
  if (fluids?.source instanceof Fluids) checkOwner(fluids.source, terrain.model)
  if (collapse && !isPlaceholder(terrain)) checkCollapsible(terrain.model.state.rules)
}

/** What would be the component's children. */
export class Attachments {
  readonly #present = new Map<keyof AttachmentSettings, { attachment: Attachment<unknown>; hide?: () => void }>()

  constructor(
    private readonly owner: SceneTerrain,
    private readonly kit: RendererKit,
  ) {}

  configure({ fluids, fire, collapse }: AttachmentSettings): void {
    const { owner, kit } = this
    this.#keep('fluids', fluids, () => new SceneFluids(owner, kit.fluidMaterial))
    this.#keep('fire', fire, () => sceneFire(owner, kit.particleMaterial))
    this.#keep('collapse', collapse, () => sceneCollapse(owner, kit.particleMaterial))
  }

  /** Call it only once there is a renderer. */
  frame(seconds: number): void {
    for (const each of this.#present.values()) {
      each.hide ??= each.attachment.show()
      each.attachment.frame(seconds)
    }
  }

  /** Frees their pictures until the next frame. */
  hide(): void {
    for (const each of this.#present.values()) {
      each.hide?.()
      each.hide = undefined
    }
  }

  dispose(): void {
    this.configure({ fluids: undefined, fire: undefined, collapse: undefined })
  }

  #keep<Settings>(name: keyof AttachmentSettings, settings: Settings | undefined, make: () => Attachment<Settings>) {
    const present = this.#present.get(name)
    if (settings !== undefined) {
      const kept = present ?? { attachment: make() }
      this.#present.set(name, kept)
      return kept.attachment.configure(settings)
    }
    present?.hide?.()
    present?.attachment.release()
    this.#present.delete(name)
  }
}
