/** How long a failure is remembered after it was reported. React renders again at once, and must get the same error. */
const RETRY_AFTER_MS = 1000

/** Something that is loaded once and read under Suspense. */
export class Resource<Value> {
  readonly #loading?: Promise<void>
  #result?: { value: Value } | { error: unknown }
  #reportedAt = Infinity

  constructor(load: () => Value | Promise<Value>) {
    try {
      const value = load()
      if (!(value instanceof Promise)) this.#result = { value }
      else {
        this.#loading = value.then(
          (loaded) => void (this.#result = { value: loaded }),
          (error) => void (this.#result = { error }),
        )
      }
    } catch (error) {
      this.#result = { error }
    }
  }

  /** Whether reading it could ever suspend. */
  get isAsync(): boolean {
    return this.#loading !== undefined
  }

  /** Whether it failed long enough ago to be worth another try. */
  get isStale(): boolean {
    return performance.now() - this.#reportedAt > RETRY_AFTER_MS
  }

  /** Returns the value, throws the error, or suspends. */
  read(): Value {
    if (!this.#result) throw this.#loading
    if ('value' in this.#result) return this.#result.value
    this.#reportedAt = Math.min(this.#reportedAt, performance.now())
    throw this.#result.error
  }

  async wait(): Promise<Value> {
    await this.#loading
    return this.read()
  }
}

/** The resource under a key, made anew if there is none or it is stale. */
export function cached<Key, Value>(
  cache: { get(key: Key): Resource<Value> | undefined; set(key: Key, resource: Resource<Value>): unknown },
  key: Key,
  load: () => Value | Promise<Value>,
): Resource<Value> {
  let resource = cache.get(key)
  if (!resource || resource.isStale) cache.set(key, (resource = new Resource(load)))
  return resource
}
