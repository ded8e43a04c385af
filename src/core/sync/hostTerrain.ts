import { callable, invalid, object } from '../arguments.js'
import { applyEdit } from '../edit/applyEdit.js'
import type { Step } from '../edit/change.js'
import type { CheckedEdit, Edit } from '../edit/edit.js'
import { TerrainError } from '../errors.js'
import { checkCount } from '../limits.js'
import { memoize } from '../memoize.js'
import { decodeEdit, encodeEdit } from '../state/editBytes.js'
import { writeSave } from '../state/save.js'
import { checkTerrain, type Terrain } from '../Terrain.js'
import { Allowance, checkLimits, type SyncLimits } from './Allowance.js'
import { link, type Channel, type Link } from './channel.js'
import {
  MAX_CLIENT_MESSAGE,
  MAX_HOST_MESSAGE,
  MAX_INFO_BYTES,
  randomId,
  readMessage,
  versionError,
  VERSIONS,
  writeMessage,
  type Message,
} from './messages.js'

export interface HostOptions {
  /** Any JSON that clients need to show the level, such as the address of its art. They get it in `onLevel`. */
  info?: unknown
  /** Return true to refuse a client's edit. The client then takes it back. */
  veto?: (edit: Edit, channel: Channel) => boolean
  limits?: SyncLimits
  /** A client was dismissed for breaking the protocol or the limits. Closing its channel is up to you. */
  onError?: (error: TerrainError, channel: Channel) => void
}

export interface TerrainHost {
  /** The present level. Edits, resets and restores made on it reach every client. */
  readonly terrain: Terrain
  /** Serves one client. Returns a function that stops doing so; a channel's `close` event does the same. */
  connect(channel: Channel): () => void
  /** Moves everybody to another level. */
  setLevel(terrain: Terrain, info?: unknown): void
  /** Stops serving all clients. Their channels stay open. */
  close(): void
}

/** What outlives a connection, so that a client that comes back neither loses an edit nor makes one twice. */
interface Account {
  handled: number
  allowance: Allowance
}

interface Peer {
  channel: Channel
  link: Link
  account?: Account
}

const REMEMBERED_CLIENTS = 4096

/** Makes a terrain the one that clients follow. It puts their edits in order, and has the last word. */
export function hostTerrain(first: Terrain, options: HostOptions = {}): TerrainHost {
  const { veto = () => false, onError = () => {} } = object('options', options)
  callable('veto', veto)
  callable('onError', onError)
  const limits = checkLimits(options.limits ?? {})
  const peers = new Set<Peer>()
  const accounts = new Map<string, Account>()
  const authors = new WeakMap<Step, { account: Account; sequence: number }>()
  const saveOf = memoize(writeSave)
  let level = open(first, options.info)

  function open(terrain: Terrain, given: unknown) {
    const { model } = checkTerrain('terrain', terrain)
    const info = JSON.stringify(given ?? null)
    if (info === undefined) throw invalid('info', 'something that JSON can hold', given)
    checkCount('bytes in info', new TextEncoder().encode(info).length, MAX_INFO_BYTES, 'Send an address, not the data.')
    // `state` is what clients have been told. It trails the model while nested edits wait to be announced.
    return { terrain, model, info, id: randomId(), state: model.state, unsubscribe: model.steps.subscribe(announce) }
  }

  function announce(step: Step): void {
    level.state = { ...level.model.state, land: step.after }
    if (!step.change.edit) return peers.forEach(sendState)
    const author = authors.get(step)
    const edit = encodeEdit(step.change.edit)
    const checksum = level.model.checksum(step.after)
    const grains = Number(step.change.cause === 'grains')
    const settled = { type: 'settled', grains, first: step.home ? 1 : 0, x: 0, y: 0, ...step.home } as const
    for (const peer of peers) {
      const sequence = author && peer.account === author.account ? author.sequence : 0
      if (peer.account) send(peer, { checksum, edit, ...(step.change.cause ? settled : { type: 'edit', sequence }) })
    }
  }

  function send(peer: Peer, message: Message): void {
    if (peer.link.backlog() <= MAX_HOST_MESSAGE) peer.link.send(writeMessage(message))
    else dismiss(peer, new TerrainError('limit-exceeded', 'The client has stopped reading what it is sent.'))
  }

  function sendState(peer: Peer): void {
    if (!peer.account) return
    send(peer, {
      type: 'state',
      level: level.id,
      handled: peer.account.handled,
      info: level.info,
      save: saveOf(level.state),
    })
  }

  function drop(peer: Peer): void {
    peers.delete(peer)
    peer.link.detach()
  }

  function dismiss(peer: Peer, error: TerrainError): void {
    peer.link.send(
      writeMessage({
        type: 'dismissed',
        overLimit: Number(error.code === 'limit-exceeded'),
        reason: error.message.slice(0, 250),
      }),
    )
    drop(peer)
    onError(error, peer.channel)
  }

  function greet(peer: Peer, hello: Extract<Message, { type: 'hello' }>): void {
    send(peer, { type: 'versions', ...VERSIONS })
    const mismatch = versionError('client', hello)
    if (mismatch) throw mismatch
    const account = accounts.get(hello.client) ?? { handled: 0, allowance: new Allowance(limits) }
    accounts.delete(hello.client)
    accounts.set(hello.client, account)
    if (accounts.size > REMEMBERED_CLIENTS) accounts.delete(accounts.keys().next().value!)
    for (const stale of peers) if (stale.account === account) drop(stale)
    peer.account = account
    sendState(peer)
  }

  /** Returns the step that a proposal leads to, if any. */
  function judge(peer: Peer, account: Account, proposal: Extract<Message, { type: 'propose' }>): Step | undefined {
    const { sequence } = proposal
    if (sequence <= account.handled || proposal.level !== level.id)
      return void account.allowance.strike(proposal.edit.length)
    const edit = decodeEdit(proposal.edit) as CheckedEdit
    const { land, rules } = level.model.state
    const allowed = account.allowance.spendOn(edit, proposal.edit.length, land) && !veto(edit, peer.channel)
    const step = allowed
      ? account.allowance.attempt(() => applyEdit(level.model.state.land, rules, edit, 'remote'))
      : undefined
    account.handled = sequence
    if (!step?.change.bounds) return void send(peer, { type: 'dropped', sequence })
    authors.set(step, { account, sequence })
    return step
  }

  function receive(peer: Peer, bytes: Uint8Array | ArrayBuffer): void {
    let step: Step | undefined
    try {
      const message = readMessage(bytes, MAX_CLIENT_MESSAGE)
      const { account } = peer
      if (account?.allowance.exhausted)
        throw new TerrainError('limit-exceeded', 'The client kept sending more than the host allows.')
      if (message.type === 'hello' && !account) greet(peer, message)
      else if (message.type === 'propose' && account) step = judge(peer, account, message)
      else if ((message.type === 'repair' || message.type === 'hello') && account) {
        account.allowance.spendOnState()
        if (message.type === 'repair') sendState(peer)
        else greet(Object.assign(peer, { account: undefined }), message)
      } else throw new TerrainError('corrupt-data', `The client sent "${message.type}" out of turn.`)
    } catch (error) {
      if (!(error instanceof TerrainError)) throw error
      dismiss(peer, error)
    }
    // Outside the guard, because what the game's own subscribers throw is not the client's fault.
    if (step) level.model.commit(step)
  }

  return {
    get terrain() {
      return level.terrain
    },
    connect(channel) {
      const peer: Peer = {
        channel,
        link: link(
          channel,
          (bytes) => receive(peer, bytes),
          () => drop(peer),
        ),
      }
      peers.add(peer)
      return () => drop(peer)
    },
    setLevel(terrain, info) {
      const next = open(terrain, info)
      level.unsubscribe()
      level = next
      peers.forEach(sendState)
    },
    close() {
      level.unsubscribe()
      peers.forEach(drop)
    },
  }
}
