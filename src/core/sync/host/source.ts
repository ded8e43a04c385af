// How a host reaches the running level behind a handle, of which the core knows nothing.
import type { Message } from '../messages.js'

/** Where a level's reports go. */
export interface Outlet {
  broadcast(message: Message): void
  /** Of the clients that asked for a part, those in step get `news`, and the others `whole`. With no `news`, none is in step. */
  report(part: string, news: Uint8Array | null, whole: () => Uint8Array): void
}

/** A running level, for as long as a host shares it. */
export interface Source {
  /** Tells the clients what is new of the debris, and returns a report of all of it. */
  allDebris(): Uint8Array
  /** Asks for a report soon. */
  touch(): void
  stop(): void
}

/** The member of a handle that starts to share its level. */
export const SHARE = /* @__PURE__ */ Symbol('share')

export interface Shareable {
  [SHARE](outlet: Outlet): Source
}
