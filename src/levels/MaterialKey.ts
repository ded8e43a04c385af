import { invalid, object, oneOf } from '../core/arguments.js'
import type { Rules } from '../core/rules.js'

/** An index into the terrain's materials, or `null` for air. */
export type Filling = number | null

/** Tells which material the words of a level file stand for. */
export class MaterialKey {
  readonly #names: string[]
  readonly #legend = new Map<string, Filling>()

  constructor(legend: Record<string, string | null>, rules: Rules) {
    this.#names = rules.materials.map(({ name }) => name)
    if (Array.isArray(object('legend', legend)) || legend instanceof Map)
      throw invalid('legend', 'a plain object', legend)
    for (const [key, name] of Object.entries(legend))
      this.#legend.set(key, name === null ? null : this.#indexOf(`legend[${JSON.stringify(key)}], unless null,`, name))
  }

  /**
   * For a thing with these `labels` and this `material` property, or `undefined` where neither says anything.
   * `place` names the thing in an error.
   */
  find(labels: readonly string[], property?: unknown, place = ''): Filling | undefined {
    const hasProperty = property !== undefined && property !== null && property !== ''
    const listed = [...labels, ...(hasProperty ? [String(property)] : [])].find((key) => this.#legend.has(key))
    if (listed !== undefined) return this.#legend.get(listed)
    if (hasProperty) return this.#indexOf(`${place}: the property material, unless the legend lists it,`, property)
    return labels.map((label) => this.#names.indexOf(label)).find((index) => index >= 0)
  }

  #indexOf(what: string, name: unknown): number {
    return this.#names.indexOf(oneOf(what, name, this.#names, 'unknown-material'))
  }
}

/** The first choice that says anything. The rest is soil. */
export function firstFilling(...choices: (() => Filling | undefined)[]): Filling {
  for (const choose of choices) {
    const filling = choose()
    if (filling !== undefined) return filling
  }
  return 0
}
