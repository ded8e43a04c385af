import { callable, object } from '../../arguments.js'
import { applyEdit } from '../../edit/applyEdit.js'
import type { Transition } from '../../edit/change.js'
import type { Edit } from '../../edit/edit.js'
import type { TerrainError } from '../../errors.js'
import type { Terrain } from '../../Terrain.js'
import type { Channel } from '../link/channel.js'
import { writeMessage, type Refusal } from '../messages.js'
import { guard, logMistake, tell } from '../mistakes.js'
import { Accounts, type Account } from './Accounts.js'
import { checkLimits, type SyncLimits } from './Allowance.js'
import { HostedLevel, type Hostable } from './HostedLevel.js'
import { Peer, type QueuedEdit } from './Peer.js'
import type { Outlet } from './source.js'

export interface HostOptions {
  /** Any JSON that clients need to show the level, such as the address of its art. They get it in `onLevel`. */
  info?: unknown
  /** Return true to refuse a client's edit. The client then takes it back. If it throws, the edit is refused too. */
  veto?: (edit: Edit, channel: Channel) => boolean
  limits?: SyncLimits
  /**
   * A client was dismissed for breaking the protocol or the limits, or its channel failed. Closing that is up to you.
   * Or the code is `'invalid-argument'`: a callback of yours threw the `cause`, and the client is still served.
   * By default only those are logged.
   */
  onError?: (error: TerrainError, channel: Channel) => void
}

export interface TerrainHost {
  /** The present level. Edits, resets and restores made on it reach every client. */
  readonly terrain: Terrain
  /** Serves one client. Returns a function that stops doing so; a channel's `close` event does the same. */
  connect(channel: Channel): () => void
  /** Moves everybody to another level. */
  setLevel(terrain: Hostable, info?: unknown): void
  /** Stops serving all clients. Their channels stay open. */
  close(): void
}

/**
 * Makes a terrain the one that clients follow. It puts their edits in order, and has the last word. Given a
 * `TerrainWorld`'s handle, it also shares debris, explosions and fluids.
 *
 * @example
 * const host = hostTerrain(game.add(terrain))
 * server.on('connection', (socket) => host.connect(socket))
 */
export function hostTerrain(first: Hostable, options: HostOptions = {}): TerrainHost {
  const { veto = () => false, onError = logMistake } = object('options', options)
  callable('veto', veto)
  callable('onError', onError)
  const limits = checkLimits(options.limits ?? {})
  const accounts = new Accounts(limits)
  const peers = new Set<Peer>()
  const authors = new WeakMap<Transition, { account: Account; sequence: number }>()
  const outlet: Outlet = {
    broadcast(message) {
      const bytes = writeMessage(message)
      for (const peer of peers) if (peer.account) peer.send(bytes)
    },
    report(part, news, whole) {
      let all, some
      for (const peer of peers) {
        const was = peer.parts.get(part)
        if (!was) continue
        peer.parts.set(part, 'inStep')
        if (was === 'asked' || !news) peer.send((all ??= writeMessage({ type: 'report', part, report: whole() })))
        else if (news.length > 0) peer.send((some ??= writeMessage({ type: 'report', part, report: news })))
      }
    },
  }
  let level = new HostedLevel(first, options.info, outlet, announce)

  function announce(transition: Transition): void {
    if (!transition.change.edit) return sendStates()
    const author = authors.get(transition)
    const message = level.messageFor(transition)
    const bytes = writeMessage(message)
    for (const peer of peers) {
      const isOwn = author && peer.account === author.account && message.type === 'edit'
      if (peer.account) peer.send(isOwn ? writeMessage({ ...message, sequence: author.sequence }) : bytes)
    }
  }

  function sendStates(): void {
    let described
    for (const peer of peers) if (peer.account) peer.sendState((described ??= level.describe()))
  }

  function judge(peer: Peer, channel: Channel, { sequence, edit, bytes }: QueuedEdit, account: Account): void {
    const { model } = level.terrain
    const refuse = (reason: Refusal) => {
      account.allowance.refuse(bytes)
      account.handled = sequence
      peer.drop(sequence, reason)
    }
    if (!edit) return refuse('limit')
    const isVetoed = guard(
      'veto',
      () => veto(edit, channel) || false,
      (error) => {
        // The answer goes first, since `onError` may close the channel.
        if (account.handled < sequence) refuse('veto')
        tell(onError, error, channel)
      },
    )
    if (isVetoed === undefined) return
    if (isVetoed) return refuse('veto')
    const transition = account.allowance.attempt(model.state.land, () => applyEdit(model.state, edit, 'remote'))
    account.handled = sequence
    if (!transition?.change.bounds) return peer.drop(sequence, transition ? null : 'limit')
    if (!level.keepFor(account, transition, limits.maxEditedArea)) return peer.drop(sequence, 'limit')
    authors.set(transition, { account, sequence })
    model.commit(transition)
  }

  return {
    get terrain() {
      return level.terrain
    },
    connect(channel) {
      const peer: Peer = new Peer(channel, {
        level: () => level,
        claim(client) {
          const account = accounts.of(client)
          for (const stale of peers) if (stale !== peer && stale.account === account) stale.end()
          return account
        },
        judge: (proposal, account) => judge(peer, channel, proposal, account),
        ended(error) {
          peers.delete(peer)
          if (error) tell(onError, error, channel)
        },
        threw: (error) => tell(onError, error, channel),
      })
      peers.add(peer)
      return () => peer.end()
    },
    setLevel(terrain, info) {
      const next = new HostedLevel(terrain, info, outlet, announce)
      level.close()
      level = next
      sendStates()
    },
    close() {
      level.close()
      for (const peer of peers) peer.end()
    },
  }
}
