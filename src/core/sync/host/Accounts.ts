import type { Refusal } from '../messages.js'
import { Allowance, type SyncLimits } from './Allowance.js'

/** What outlives a connection, so that a client that comes back neither loses an edit nor makes one twice. */
export interface Account {
  handled: number
  /** The latest, of which it may not have heard. */
  refusals: { sequence: number; reason: Refusal }[]
  readonly allowance: Allowance
}

const REMEMBERED_CLIENTS = 4096

export class Accounts {
  /** The longest unused first. */
  readonly #byClient = new Map<string, Account>()

  constructor(private readonly limits: Required<SyncLimits>) {}

  of(client: string): Account {
    const all = this.#byClient
    const account = all.get(client) ?? { handled: 0, refusals: [], allowance: new Allowance(this.limits) }
    all.delete(client)
    all.set(client, account)
    if (all.size > REMEMBERED_CLIENTS) all.delete(all.keys().next().value!)
    return account
  }
}
