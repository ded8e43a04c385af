import { checkMaterialsOf, type CheckedEdit } from '../../edit/edit.js'
import { TerrainError } from '../../errors.js'
import { checkCount, MAX_SAVE_BYTES } from '../../limits.js'
import { decodeEdit } from '../../state/editBytes.js'
import type { Channel } from '../link/channel.js'
import { Link } from '../link/Link.js'
import { MAX_CLIENT_MESSAGE, REFUSALS, versionError, VERSIONS, writeMessage } from '../messages.js'
import type { Message, MessageOf, Refusal } from '../messages.js'
import { isMistake } from '../mistakes.js'
import { after } from '../timer.js'
import type { Account } from './Accounts.js'
import type { HostedLevel } from './HostedLevel.js'

/** An edit that waits its turn. It is `null` if its shape is past a limit. */
export interface QueuedEdit {
  level: string
  sequence: number
  edit: CheckedEdit | null
  bytes: number
}

/** What a peer needs of its host. */
export interface PeerHome {
  level(): HostedLevel
  /** Takes the client's account from any other peer that has it. */
  claim(client: string): Account
  judge(proposal: QueuedEdit, account: Account): void
  /** It is no longer served, for this fault if there was one. */
  ended(error?: TerrainError): void
  /** The game's own code threw while it was served. */
  threw(error: TerrainError): void
}

/** A running level never stops talking, so its client is given up on sooner: when so many bytes and states wait. */
const LIVE_BACKLOG = { bytes: 2 ** 20, states: 4 }

/** On one channel. */
const MAX_HELLOS = 100
const MAX_PARTS = 32

/** One client, from the host's side. */
export class Peer {
  /** From its hello on. */
  account?: Account
  /** The parts of the level that it has asked for, by name. It is in step once it has had all of one. */
  readonly parts = new Map<string, 'asked' | 'inStep'>()
  readonly #link: Link
  #greeting?: string
  #hellos = 0
  #waiting: QueuedEdit[] = []
  #cancelWait?: () => void
  #longestMessage = 0
  #hasEnded = false

  constructor(
    channel: Channel,
    private readonly home: PeerHome,
  ) {
    this.#link = new Link(channel, MAX_CLIENT_MESSAGE, {
      message: (message) => this.#receive(message),
      closed: () => this.end(),
      failed: (error) => this.#dismiss(error),
      threw: home.threw,
    })
  }

  send(bytes: Uint8Array<ArrayBuffer>): void {
    this.#longestMessage = Math.max(this.#longestMessage, bytes.length)
    const most = this.home.level().source
      ? LIVE_BACKLOG.bytes + LIVE_BACKLOG.states * this.#longestMessage
      : MAX_SAVE_BYTES
    if (this.#link.port.backlog() <= most) this.#link.send(bytes)
    else this.#dismiss(new TerrainError('limit-exceeded', 'The client has stopped reading what it is sent.'))
  }

  sendState(described = this.home.level().describe()): void {
    if (!this.account) return
    const { handled, allowance } = this.account
    const pace = this.#link.port.pace()
    for (const part of this.parts.keys()) this.#askFor(part)
    this.#tell({
      type: 'state',
      ...described,
      handled,
      window: allowance.window,
      pace: pace < Infinity ? Math.ceil(pace) : 0,
    })
  }

  /** Answers an edit that came to nothing. */
  drop(sequence: number, reason: Refusal): void {
    const { refusals, allowance } = this.account!
    if (reason && refusals.push({ sequence, reason }) > allowance.window) refusals.shift()
    this.#tell({ type: 'dropped', sequence, reason: REFUSALS.indexOf(reason) })
  }

  end(error?: TerrainError): void {
    if (this.#hasEnded) return
    this.#hasEnded = true
    this.#waiting = []
    this.#cancelWait?.()
    this.#link.detach()
    this.home.ended(error)
  }

  #tell(message: Message): void {
    this.send(writeMessage(message))
  }

  #dismiss(error: TerrainError): void {
    const overLimit = Number(error.code === 'limit-exceeded')
    this.#link.send(writeMessage({ type: 'dismissed', overLimit, reason: error.message.slice(0, 250) }))
    this.end(error)
  }

  #receive(message: Message): void {
    try {
      this.#obey(message)
    } catch (error) {
      if (!(error instanceof TerrainError) || isMistake(error)) throw error
      this.#dismiss(error)
    }
    // Outside the guard, because what the game's own subscribers throw is not the client's fault.
    if (!this.#cancelWait) this.#takeTurns()
  }

  #obey(message: Message): void {
    const { account } = this
    if (account?.allowance.exhausted)
      throw new TerrainError('limit-exceeded', 'The client kept sending more than the host allows.')
    if (message.type === 'hello') return this.#greet(message)
    if (account && message.type === 'propose') return this.#queue(message, account)
    if (account && message.type === 'repair') {
      account.allowance.spendOnState()
      return this.sendState(this.home.level().describe(message.probe))
    }
    if (account && message.type === 'ask') {
      account.allowance.spendOnState(1 / 8)
      return this.#askFor(message.part)
    }
    throw new TerrainError('corrupt-data', `The client sent "${message.type}" out of turn.`)
  }

  #greet(hello: MessageOf<'hello'>): void {
    // A client says hello until it is answered, so several may have been on their way.
    if (hello.client === this.#greeting) return this.account?.allowance.strike(0)
    this.#greeting = hello.client
    this.account?.allowance.spendOnState()
    // Under a new name each time, it would never run out of allowance.
    if (++this.#hellos > MAX_HELLOS) throw new TerrainError('limit-exceeded', 'The client kept saying hello.')
    this.#tell({ type: 'versions', ...VERSIONS })
    const mismatch = versionError('client', hello)
    if (mismatch) throw mismatch
    const described = this.home.level().describe()
    this.account = this.home.claim(hello.client.split(':')[0])
    this.#waiting = []
    this.parts.clear()
    for (const { sequence, reason } of this.account.refusals)
      this.#tell({ type: 'dropped', sequence, reason: REFUSALS.indexOf(reason) })
    this.sendState(described)
  }

  #askFor(part: string): void {
    checkCount(
      'parts of the level asked for',
      this.parts.set(part, 'asked').size,
      MAX_PARTS,
      'Ask only for those that it has.',
    )
    this.home.level().source?.touch()
  }

  #queue({ level, sequence, edit: bytes }: MessageOf<'propose'>, { handled, allowance }: Account): void {
    const isNew = sequence > (this.#waiting.at(-1)?.sequence ?? handled) && level === this.home.level().id
    if (!isNew || this.#waiting.length >= allowance.window) return allowance.strike(bytes.length)
    const edit = decodeEdit(bytes) as CheckedEdit
    checkMaterialsOf(edit, this.home.level().terrain.model.state.rules)
    this.#waiting.push({ level, sequence, edit: allowance.admits(edit) ? edit : null, bytes: bytes.length })
  }

  #takeTurns(): void {
    this.#cancelWait = undefined
    while (this.#waiting.length > 0 && this.account!.allowance.wait() === 0) {
      const proposal = this.#waiting.shift()!
      if (proposal.level === this.home.level().id) this.#link.guard(() => this.home.judge(proposal, this.account!))
    }
    if (this.#waiting.length > 0) this.#cancelWait ??= after(this.account!.allowance.wait(), () => this.#takeTurns())
  }
}
