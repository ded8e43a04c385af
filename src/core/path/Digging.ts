import { length, type Point } from '../geometry/point.js'
import { resistsAt, type Rules } from '../rules.js'
import type { FreeSpace } from './FreeSpace.js'
import type { Obstacles } from './freeSpans.js'
import { hardLand } from './obstacles.js'
import type { Traveller } from './options.js'
import { STEP } from './PathGrid.js'

/** Where a traveller has room if it digs up to some health, and what a length costs there. */
export interface Grade {
  free: FreeSpace
  cost: number
}

/** What digging costs: by the toughest material that the traveller's body would touch. A health of up to 1 counts as none. */
export class Digging {
  /** The cheapest first. Each has all the room of those before it. */
  readonly grades: readonly Grade[]
  /** That of the last. */
  readonly soft: FreeSpace

  constructor(
    rules: Rules,
    { cost, power }: NonNullable<Traveller['dig']>,
    spaceAmong: (regionOf: Obstacles['regionOf']) => FreeSpace,
  ) {
    const resists = resistsAt(rules, power)
    const healths = rules.materials.map(({ health = 1 }, material) =>
      resists(material) ? Infinity : Math.max(1, health),
    )
    this.grades = [...new Set([1, ...healths.filter(Number.isFinite)])]
      .sort((a, b) => a - b)
      .map((most) => ({ free: spaceAmong(hardLand((material) => healths[material] > most)), cost: cost * most }))
    this.soft = this.grades.at(-1)!.free
  }

  costBetween(from: Point, to: Point): number {
    const { grades } = this
    const far = length(to.x - from.x, to.y - from.y)
    if (grades.length === 1) return grades[0].cost * far
    const steps = Math.ceil(far / STEP) || 1
    let sum = 0
    for (let i = 0.5; i < steps; i++) {
      const [x, y] = [from.x + ((to.x - from.x) * i) / steps, from.y + ((to.y - from.y) * i) / steps]
      sum += (grades.find(({ free }) => free.spanAt(Math.round(x / STEP), y)) ?? grades.at(-1)!).cost
    }
    return (sum * far) / steps
  }
}
