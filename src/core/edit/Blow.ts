import { padBounds, type Bounds } from '../geometry/bounds.js'
import { difference, intersection } from '../geometry/clip.js'
import { checkCrossingsWith } from '../geometry/crossings.js'
import { grow } from '../geometry/grow.js'
import { partNear } from '../geometry/rework.js'
import { regionArea, type Region } from '../geometry/ring.js'
import type { Chunk } from '../land/chunk.js'
import { addAreas, materialRegion, partOf, type Materials, type MaterialTest } from '../land/layers.js'
import { materialTest, resistsAt, type Rules } from '../rules.js'
import { CHUNK_UNITS, INVISIBLE, ROUNDING, UNITS } from '../units.js'
import { strike } from '../wear/strike.js'
import { storedDamage, storedHealth, unworn, withWear } from '../wear/wear.js'
import type { CarveEdit } from './edit.js'

/** What a carve does to each material, and what it has done so far. Areas are in square clip units. */
export class Blow {
  /** By material. */
  readonly removed: number[]
  damaged = 0
  resisted = 0
  /** Whether a material is left just as it is. */
  readonly spares: MaterialTest
  readonly #isTooHard: MaterialTest
  readonly #damage: number

  constructor(
    private readonly rules: Rules,
    { power, only, damage = 1 }: CarveEdit,
  ) {
    const [resists, mayTouch] = [resistsAt(rules, power), only ? materialTest(rules, 'only', only) : () => true]
    this.removed = rules.materials.map(() => 0)
    this.spares = (material) => resists(material) || !mayTouch(material)
    this.#isTooHard = (material) => resists(material) && mayTouch(material)
    this.#damage = storedDamage(damage)
  }

  /**
   * Deals the damage of a shape to the chunk in `bounds`, whose layers within the shape's `reach` are `materials`. Returns the
   * worn chunk, what is left of the shape to cut out, and the materials that the cut must leave.
   */
  land(chunk: Chunk, bounds: Bounds, shape: Region, reach: Bounds, materials: Materials) {
    const isTough = (material: number) =>
      !this.spares(material) && storedHealth(this.rules.materials[material]) > this.#damage
    const present = [...new Set([0, ...materials.map(({ label }) => label)])]
    if (!present.some((material) => isTough(material) || this.#isTooHard(material)))
      return { chunk, shape, spares: this.spares }

    const near = partNear(chunk.land, reach)
    checkCrossingsWith(near, shape)
    const areas = this.removed.map(() => 0)
    addAreas(areas, materials, near, shape)
    let hit: Region | undefined
    const hitOf = (test: MaterialTest) =>
      areas.some((area, material) => area > 0 && test(material))
        ? partOf((hit ??= intersection(near, shape)), materials, test)
        : []
    const tooHard = areas.reduce((sum, area, material) => (this.#isTooHard(material) ? sum + area : sum), 0)
    // So little may be a hairline that rounding left, which only its outline tells.
    this.resisted += tooHard > INVISIBLE * CHUNK_UNITS ? tooHard : regionArea(hitOf(this.#isTooHard))
    const holding = new Set<number>()
    let [worn, cutter] = [chunk, shape]
    for (const material of present.filter(isTough)) {
      const isOwn = (other: number) => other === material
      const hurt = hitOf(isOwn)
      holding.add(material)
      if (hurt.length === 0) continue
      const before = chunk.wear.find((layer) => isOwn(layer.material)) ?? unworn(material)
      const amounts = { damage: this.#damage, health: storedHealth(this.rules.materials[material]) }
      const { wear, broken } = strike(before, bounds, shape, hurt, amounts)
      worn = withWear(worn, [...worn.wear.filter((layer) => layer !== before), wear])
      if (broken !== 'none') holding.delete(material)
      else if (wear !== before) this.damaged += regionArea(hurt)
      if (typeof broken === 'string') continue
      this.damaged += regionArea(difference(hurt, broken))
      const standing = difference(materialRegion(materials, isOwn, padBounds(reach, UNITS)), broken)
      cutter = difference(cutter, grow(standing, ROUNDING))
    }
    return { chunk: worn, shape: cutter, spares: (material: number) => this.spares(material) || holding.has(material) }
  }
}
