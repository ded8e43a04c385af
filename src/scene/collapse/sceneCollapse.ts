import type { ParticleMaterial } from '../../render/Backend.js'
import { LevelCollapse } from '../../sim/collapse/LevelCollapse.js'
import type { CollapseSettings } from '../../sim/collapse/options.js'
import type { Attachment } from '../Attachment.js'
import { SceneAddition } from '../SceneAddition.js'
import type { SceneTerrain } from '../terrain/SceneTerrain.js'
import { CollapseView } from './CollapseView.js'

/** Lets each level of a terrain give way, and shows that. */
export function sceneCollapse(owner: SceneTerrain, material: ParticleMaterial): Attachment<CollapseSettings> {
  return new SceneAddition<LevelCollapse, CollapseSettings>(owner, {
    component: 'TerrainCollapse',
    make: (level, settings) => new LevelCollapse(level, settings),
    configure: (part, settings) => void (part.settings = settings),
    view: (part) => new CollapseView(owner, part, material),
  })
}
