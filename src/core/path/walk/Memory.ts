import { isCurrent, type FreeTile } from '../FreeSpace.js'

/** Keeps what was worked out from free spaces until a tile that it read changes. One result may be built from others. */
export class Memory {
  /** The tiles that the result in the making has read. */
  #reads: FreeTile[] | null = null

  /** Give it to each free space. */
  readonly onRead = (tile: FreeTile): void => {
    const reads = this.#reads
    if (reads && reads[reads.length - 1] !== tile && !reads.includes(tile)) reads.push(tile)
  }

  keep<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
    const known = new WeakMap<Key, { value: Value; reads: FreeTile[] }>()
    return (key) => {
      const outer = this.#reads
      let entry = known.get(key)
      if (!entry?.reads.every(isCurrent)) {
        const reads = (this.#reads = [])
        known.set(key, (entry = { value: derive(key), reads }))
        this.#reads = outer
      }
      if (outer) for (const tile of entry.reads) this.onRead(tile)
      return entry.value
    }
  }

  /** The same for something that has a left, −1, and a right, 1. */
  keepByWay<Key extends object, Value>(derive: (key: Key, way: number) => Value): (key: Key, way: number) => Value {
    const [left, right] = [-1, 1].map((way) => this.keep((key: Key) => derive(key, way)))
    return (key, way) => (way < 0 ? left : right)(key)
  }
}
