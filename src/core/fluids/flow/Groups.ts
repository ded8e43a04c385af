/** Sorts the numbers from 0 up to a count into groups, as they are joined in pairs. */
export class Groups {
  readonly #parents: number[] = []

  constructor(count: number) {
    for (let i = 0; i < count; i++) this.#parents.push(i)
  }

  /** The lowest number in its group. */
  first(item: number): number {
    const parents = this.#parents
    let at = item
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]]
      at = parents[at]
    }
    return at
  }

  join(a: number, b: number): void {
    const [x, y] = [this.first(a), this.first(b)]
    this.#parents[Math.max(x, y)] = Math.min(x, y)
  }

  /** The groups of those `items`, by their indices, that pass a test. */
  of<Item>(items: readonly Item[], test: (item: Item) => boolean = () => true): Item[][] {
    const byFirst = new Array<Item[] | undefined>(items.length)
    const groups: Item[][] = []
    items.forEach((item, i) => {
      if (!test(item)) return
      const first = this.first(i)
      if (byFirst[first]) byFirst[first].push(item)
      else groups.push((byFirst[first] = [item]))
    })
    return groups
  }
}
