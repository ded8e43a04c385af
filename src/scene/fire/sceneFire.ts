import type { ParticleMaterial } from '../../render/Backend.js'
import { fireFor } from '../../sim/fire/fireFor.js'
import type { LevelFire } from '../../sim/fire/LevelFire.js'
import type { Attachment } from '../Attachment.js'
import { SceneAddition } from '../SceneAddition.js'
import type { SceneTerrain } from '../terrain/SceneTerrain.js'
import { FireView } from './FireView.js'
import type { FireSettings } from './options.js'

/** Lets each level of a terrain burn, and shows that. */
export function sceneFire(owner: SceneTerrain, material: ParticleMaterial): Attachment<FireSettings> {
  return new SceneAddition<LevelFire, FireSettings>(owner, {
    component: 'TerrainFire',
    make: fireFor,
    configure: (fire, settings) => fire.configure(settings),
    view: (fire, level) => new FireView(owner, fire, level, material),
  })
}
