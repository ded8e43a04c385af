// How a host reaches the debris, explosions and fluids behind a handle, of which the core knows nothing.
import type { Message } from '../messages.js'

/** Where a level's reports go. */
export interface Outlet {
  broadcast(message: Message): void
  /** `log` goes to the clients that are in step, and `whole` to the others. With no `log`, none is in step. */
  sendFluids(log: Uint8Array | null, whole: () => Uint8Array): void
}

/** A running level, for as long as a host shares it. */
export interface Source {
  /** Tells the clients what is new of the debris, and returns a report of all of it. */
  allDebris(): Uint8Array
  /** Asks for a report soon. */
  touch(): void
  stop(): void
}

/** By handle. */
export const sources = /* @__PURE__ */ new WeakMap<object, (outlet: Outlet) => Source>()
