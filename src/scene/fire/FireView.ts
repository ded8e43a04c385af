import { Color, LinearSRGBColorSpace } from 'three'
import type { Point } from '../../core/geometry/point.js'
import type { ParticleMaterial } from '../../render/Backend.js'
import type { LevelFire } from '../../sim/fire/LevelFire.js'
import type { Level } from '../../sim/level/Level.js'
import { MapParticles } from '../effects/MapParticles.js'
import type { PartView } from '../SceneAddition.js'
import type { SceneTerrain } from '../terrain/SceneTerrain.js'
import { kindle, steam } from './flames.js'
import type { FireSettings } from './options.js'
import { Scorching } from './Scorching.js'

/** The seconds between two uploads of the glow. */
const GLOW_EVERY = 1 / 20

/** The most puffs of steam that wait for one frame. */
const MAX_STEAM = 64

/** The flames, smoke, glow and charring of one level. */
export class FireView implements PartView<FireSettings> {
  readonly #particles: MapParticles
  readonly #scorching: Scorching
  readonly #stops: (() => void)[]
  readonly #color = new Color()
  #steam: Point[] = []
  #isStale = true
  #sinceGlow = 0

  constructor(
    private readonly owner: SceneTerrain,
    private readonly fire: LevelFire,
    level: Level,
    material: ParticleMaterial,
  ) {
    this.#particles = new MapParticles(owner, 4096, material)
    this.#scorching = new Scorching(fire.hearths)
    this.#stops = [
      fire.changes.subscribe((news) => {
        if (news) this.#scorching.note(news.hearth, news.key)
        this.#isStale = true
        owner.scene.invalidate()
      }),
      fire.steam.subscribe((at) => this.#steam.length < MAX_STEAM && this.#steam.push(at)),
      // A piece that burns gets a new picture with each bite, which must not be seen cold.
      level.signals.subscribe((signal) => signal === 'updated' && this.#mark(false)),
    ]
  }

  frame(seconds: number, settings: FireSettings): boolean {
    const { fire, owner } = this
    const { burning } = fire.handle
    const glow = burning && (this.#sinceGlow += seconds) >= GLOW_EVERY
    if (glow) this.#sinceGlow = 0
    if (glow || this.#isStale) this.#mark(glow)
    if (burning || this.#steam.length > 0) {
      this.#tint(settings)
      const emit = this.#particles.emitter()
      kindle(emit, fire.hearths.placed(), fire.fluids()?.contents, seconds, settings)
      for (const at of settings.smoke ? this.#steam : []) steam(emit, at)
      this.#steam = []
    }
    return this.#particles.advance(seconds) || (burning && owner.view !== undefined)
  }

  dispose(): void {
    for (const stop of this.#stops) stop()
    this.#scorching.dispose()
    this.#particles.dispose()
  }

  #mark(glow: boolean): void {
    const { view } = this.owner
    this.#isStale = !view
    if (view) this.#scorching.update(view, glow)
  }

  #tint({ color: [red, green, blue] }: FireSettings): void {
    const { view } = this.owner
    const color = Object.assign(this.#color, { r: red, g: green, b: blue })
    if (view?.backend.renderer.outputColorSpace !== LinearSRGBColorSpace) color.convertSRGBToLinear()
    view?.appearance.uniforms.fireColor.value.setFromColor(color)
  }
}
