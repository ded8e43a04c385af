import { UNITS } from '../../units.js'
import type { ColumnGrid } from '../grid/ColumnGrid.js'
import type { Kind, Reaction } from '../options.js'
import type { Recipe } from './Chemistry.js'

/** The columns and the height that count as one place. */
const PLACE = { columns: 16, height: 2 ** 18 }

/** Adds up what has reacted, place by place, until the user is told. It bears on nothing else, and is not saved. */
export class ReactionTally {
  readonly #places = new Map<string, { recipe: Recipe; amount: number; column: number; height: number }>()

  note(recipe: Recipe, column: number, height: number, amount: number): void {
    const key = [
      recipe.lower,
      recipe.upper,
      Math.floor(column / PLACE.columns),
      Math.floor(height / PLACE.height),
    ].join()
    const place = this.#places.get(key) ?? { recipe, amount: 0, column, height }
    const share = amount / (place.amount += amount)
    place.column += (column - place.column) * share
    place.height += (height - place.height) * share
    this.#places.set(key, place)
  }

  /** In map pixels. */
  take(grid: ColumnGrid, kinds: readonly Kind[]): Reaction[] {
    const reactions = Array.from(this.#places.values(), ({ recipe, amount, column, height }): Reaction => ({
      point: { x: (column + 0.5) * grid.cellSize, y: grid.yOf(height) / UNITS },
      kinds: [kinds[recipe.lower].name, kinds[recipe.upper].name],
      area: grid.areaOf(amount),
    }))
    this.#places.clear()
    return reactions
  }
}
