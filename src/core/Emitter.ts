/** Calls listeners synchronously. A value emitted from inside a listener waits its turn, so all hear the same order. */
export class Emitter<Value> {
  readonly #listeners = new Set<{ listener: (value: Value) => void }>()
  readonly #queue: (() => void)[] = []

  get hasListeners(): boolean {
    return this.#listeners.size > 0
  }

  subscribe(listener: (value: Value) => void): () => void {
    const entry = { listener }
    this.#listeners.add(entry)
    return () => void this.#listeners.delete(entry)
  }

  /** A listener that throws does not keep the others from hearing. The first error is thrown at the end. */
  emit(value: Value): void {
    if (this.hasListeners) this.emitAll([value])
  }

  /** Emits values with no other between them. */
  emitAll(values: readonly Value[]): void {
    const nested = this.#queue.length > 0
    for (const value of values) {
      for (const entry of this.#listeners) this.#queue.push(() => this.#listeners.has(entry) && entry.listener(value))
    }
    if (nested) return
    try {
      runAll(this.#queue)
    } finally {
      this.#queue.length = 0
    }
  }
}

/** Runs every task, also those added on the way, and then throws the first error if there was one. */
export function runAll(tasks: readonly (() => void)[]): void {
  const errors: unknown[] = []
  for (const task of tasks) {
    try {
      task()
    } catch (error) {
      errors.push(error)
    }
  }
  if (errors.length > 0) throw errors[0]
}
