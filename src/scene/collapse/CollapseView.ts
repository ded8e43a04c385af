import type { Fracture } from '../../core/collapse/Collapse.js'
import { length } from '../../core/geometry/point.js'
import { chunkAt } from '../../core/land/land.js'
import { TICKS_A_SECOND } from '../../core/ticks.js'
import { UNITS } from '../../core/units.js'
import type { ParticleMaterial } from '../../render/Backend.js'
import { CrackMesh } from '../../render/cracks/CrackMesh.js'
import { colorAt } from '../../render/land/colorAt.js'
import type { LevelCollapse } from '../../sim/collapse/LevelCollapse.js'
import type { CollapseSettings } from '../../sim/collapse/options.js'
import { between, roughly } from '../effects/chance.js'
import { MapParticles } from '../effects/MapParticles.js'
import type { PartView } from '../SceneAddition.js'
import type { SceneTerrain } from '../terrain/SceneTerrain.js'
import { crackRings } from './crackRings.js'

/** In the terrain's own units. Enough to sort a crack in front of the land. */
const LIFT = 0.004

/** The crumbs that a neck sheds in a second, and those more for each pixel of its width. */
const CRUMBS = { neck: 24, pixel: 1.2 }

/** The cracks of one level's necks, and the dust that trickles from them. */
export class CollapseView implements PartView<CollapseSettings> {
  readonly #cracks = new CrackMesh()
  readonly #particles: MapParticles

  constructor(
    private readonly owner: SceneTerrain,
    private readonly part: LevelCollapse,
    material: ParticleMaterial,
  ) {
    this.#particles = new MapParticles(owner, 1024, material)
    this.#cracks.mesh.layers = owner.object.layers
    owner.object.add(this.#cracks.mesh)
  }

  frame(seconds: number, { delay }: CollapseSettings): boolean {
    const { fractures } = this.part.collapse
    if (fractures.length > 0 || this.#cracks.mesh.visible) this.#show(fractures, seconds, delay * TICKS_A_SECOND)
    return this.#particles.advance(seconds) || fractures.length > 0
  }

  dispose(): void {
    this.#cracks.dispose()
    this.#particles.dispose()
  }

  #show(fractures: readonly Fracture[], seconds: number, ticks: number): void {
    const { level, settings, object } = this.owner
    const rings = fractures.flatMap((fracture) => crackRings(fracture, Math.min(1, (fracture.age + 1) / (ticks + 1))))
    this.#cracks.mesh.renderOrder = object.renderOrder
    this.#cracks.show(rings, level.locate().local, settings.style.extrude / 2 + LIFT)
    for (const fracture of fractures) this.#shed(fracture, seconds)
  }

  #shed({ lines }: Fracture, seconds: number): void {
    const { level, view } = this.owner
    const { land, rules } = level.shown
    const emit = this.#particles.emitter()
    for (const [from, to] of lines) {
      const rate = CRUMBS.neck + (CRUMBS.pixel * length(to.x - from.x, to.y - from.y)) / UNITS
      for (let count = roughly(rate * seconds); view && count > 0; count--) {
        const along = Math.random()
        const at = { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along }
        const color = colorAt(chunkAt(land, at.x, at.y), rules, view.appearance, at.x / UNITS, at.y / UNITS)
        if (!color) continue
        const outward = Math.sign(to.x - from.x) * (along - 0.5)
        const flight = { velocityX: 110 * outward + between(-25, 25), velocityY: between(-50, 10), color }
        emit(at, { kind: 'dirt', ...flight, radius: between(0.9, 2.2), life: between(0.4, 0.8) })
        if (Math.random() > 0.35) continue
        const [r, g, b] = color.map((value) => 0.45 + value / 2)
        const drift = { velocityX: 60 * outward + between(-12, 12), velocityY: between(0, 22) }
        emit(at, { kind: 'wisp', ...drift, radius: between(6, 11), life: between(0.6, 1.1), color: [r, g, b] })
      }
    }
  }
}
