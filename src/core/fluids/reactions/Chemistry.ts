import { clamp } from '../../geometry/point.js'
import { materialIndex, type Rules } from '../../rules.js'
import type { Pool } from '../grid/Shaft.js'
import type { Kind } from '../options.js'

/** Two kinds that react. They become a `kind`, land of a `material`, or with neither nothing. */
export interface Recipe {
  lower: number
  upper: number
  kind?: number
  material?: string
}

/** A kind that eats land, and the ticks between its bites. */
export interface Solvent {
  kind: number
  every: number
}

/** The ticks between two growths of a crust. */
export const CRUST_EVERY = 8

/** The kinds' tables, by their indices. */
export class Chemistry {
  readonly recipes: Recipe[] = []
  readonly solvents: Solvent[] = []
  /** For each kind: the ticks that it must lie calm before it may sleep, so that it has had its turn. */
  readonly patience: number[]

  constructor(private readonly kinds: readonly Kind[]) {
    this.patience = kinds.map(() => 0)
    const indexOf = (name: string) => kinds.findIndex((kind) => kind.name === name)
    kinds.forEach(({ reacts, dissolves }, kind) => {
      for (const [name, product] of Object.entries(reacts)) {
        const [lower, upper] = [kind, indexOf(name)].sort((a, b) => a - b)
        if (this.recipeFor(lower, upper)) continue
        this.recipes.push({
          lower,
          upper,
          ...(product && 'kind' in product ? { kind: indexOf(product.kind) } : product),
        })
        this.patience[lower] = Math.max(this.patience[lower], 2 * CRUST_EVERY)
      }
      const speed = Math.max(0, ...Object.values(dissolves))
      if (speed === 0) return
      // Bites of about a pixel look smooth. Deeper than three, a column would not hold enough to pay for them.
      const every = Math.min(Math.round(180 / speed), clamp(Math.round(60 / speed), 8, 60))
      this.solvents.push({ kind, every })
      this.patience[kind] = Math.max(this.patience[kind], every + 1)
    })
  }

  recipeFor(lower: number, upper: number): Recipe | undefined {
    return this.recipes.find((recipe) => recipe.lower === lower && recipe.upper === upper)
  }

  /** Throws for a table that names a material which the terrain does not have. */
  checkMaterials(rules: Rules): void {
    for (const { name, reacts, dissolves } of this.kinds) {
      for (const material of Object.keys(dissolves))
        materialIndex(rules, material, `Each key of kinds.${name}.dissolves`)
      for (const [other, product] of Object.entries(reacts)) {
        const path = `kinds.${name}.reacts.${other}`
        if (product && 'material' in product) materialIndex(rules, product.material, `${path}.material`)
        const made = this.kinds.find((kind) => product && 'kind' in product && kind.name === product.kind)
        if (made?.grains) materialIndex(rules, made.material, `The material of the grains in ${path}`)
      }
    }
  }
}

/** Whether the two kinds of a recipe lie right on each other in a pool. */
export function meet({ amounts }: Pool, { lower, upper }: Recipe): boolean {
  if (amounts[lower] === 0 || amounts[upper] === 0) return false
  for (let between = lower + 1; between < upper; between++) if (amounts[between] > 0) return false
  return true
}
