import type { CheckedEdit, Edit } from '../../edit/edit.js'
import { Emitter, runAll } from '../../Emitter.js'
import { TerrainError } from '../../errors.js'
import { isEndless } from '../../land/land.js'
import { decodeEdit, encodeEdit } from '../../state/editBytes.js'
import { readSave } from '../../state/save.js'
import type { Terrain } from '../../Terrain.js'
import { readBlast } from '../blastBytes.js'
import { readReport } from '../debrisReport.js'
import { REFUSALS, versionError, type Message, type MessageOf } from '../messages.js'
import { guard, tell } from '../mistakes.js'
import { probeFor } from '../probe.js'
import { Connection, type Status } from './Connection.js'
import { HostFeed } from './HostFeed.js'
import { onOwnMap } from './ownMap.js'
import { Replica } from './Replica.js'

export interface ClientEvents {
  onLevel(terrain: Terrain, info: unknown): void
  onStatus(status: Status): void
  onRefused(edit: Edit, reason: 'veto' | 'limit'): void
  onError(error: TerrainError): void
  makeTerrain?: (info: unknown) => Terrain
}

/** What to do about a message that has been read and checked. */
type Act = (() => void) | undefined

/** Follows a host's levels, and proposes the edits that are made on them. */
export class Client {
  /** Another level has arrived. */
  readonly levels = new Emitter<void>()
  readonly connection: Connection
  level?: { id: string; replica: Replica; feed?: HostFeed }
  #phase: 'joining' | 'greeted' | 'following' | 'repairing' = 'joining'
  #sequence = 0
  /** The last proposal that was sent on this connection, and how many may be unanswered. */
  #sent = 0
  #window = 0

  constructor(private readonly events: ClientEvents) {
    this.connection = new Connection({
      message: (message) => this.#receive(message),
      restarted: () => {
        this.#phase = 'joining'
        this.#sent = 0
      },
      status: (status) => this.#call('onStatus', () => events.onStatus(status)),
      error: (error) => tell(events.onError, error),
    })
  }

  close(): void {
    this.connection.drop()
    this.level?.replica.stop()
  }

  get #isJoined(): boolean {
    return this.#phase === 'following' || this.#phase === 'repairing'
  }

  #call(name: keyof ClientEvents, callback: () => void): void {
    guard(name, callback, (error) => tell(this.events.onError, error))
  }

  /** The host answers at the rate that it allows, so this keeps to that rate. */
  #propose(): void {
    for (const { sequence, edit } of this.level?.replica.pending.slice(0, this.#window) ?? []) {
      if (sequence <= this.#sent || !this.#isJoined) continue
      this.#sent = sequence
      this.connection.send({ type: 'propose', level: this.level!.id, sequence, edit: encodeEdit(edit) })
    }
  }

  #receive(message: Message): void {
    let act
    try {
      act = this.#interpret(message)
    } catch (error) {
      if (!(error instanceof TerrainError)) throw error
      this.connection.fail(error)
    }
    // Outside the guard, because what the game's own subscribers throw is not the host's fault.
    if (act) runAll([act, () => this.#propose()])
  }

  #interpret(message: Message): Act {
    const level = this.#phase === 'following' ? this.level : undefined
    switch (message.type) {
      case 'versions': {
        const mismatch = versionError('host', message)
        if (mismatch) throw mismatch
        if (this.#phase === 'joining') this.#phase = 'greeted'
        return
      }
      case 'dismissed':
        throw new TerrainError(
          message.overLimit ? 'limit-exceeded' : 'corrupt-data',
          `The host dismissed this client: ${message.reason}`,
        )
      case 'state':
        return this.#phase === 'joining' ? undefined : this.#takeState(message)
      case 'dropped':
        return this.#phase === 'joining' ? undefined : () => this.#takeBack(message)
      case 'edit':
      case 'madeBy':
        return level && this.#takeEdit(message, level.replica)
      case 'debris': {
        const report = level && readReport(message.report, level.replica.confirmed)
        return report && (() => level.feed?.take(report, false))
      }
      case 'blast': {
        const blast = readBlast(message.blast)
        return () => level?.feed?.blasts.emit(blast)
      }
      case 'report':
        return () => level?.feed?.hear(message.part, message.report)
      // The end of something that an earlier client on this channel began to hear.
      case 'part':
        return
      default:
        throw new TerrainError('corrupt-data', `The host sent "${message.type}", which only a client may send.`)
    }
  }

  #takeEdit(message: MessageOf<'edit' | 'madeBy'>, replica: Replica): Act {
    const edit = decodeEdit(message.edit) as CheckedEdit
    const source =
      message.type === 'edit'
        ? message.sequence
        : {
            by: message.by,
            home: message.first ? { x: message.x, y: message.y } : undefined,
          }
    return () => {
      if (replica.confirm(edit, source, message.checksum)) return
      this.#phase = 'repairing'
      this.connection.send({ type: 'repair', probe: probeFor(replica.confirmed.land, edit.bounds) })
    }
  }

  #takeBack({ sequence, reason }: MessageOf<'dropped'>): void {
    const replica = this.level?.replica
    const refused = replica?.pending.find((proposal) => proposal.sequence === sequence)
    if (!replica || !refused) return
    const why = REFUSALS[reason]
    runAll([
      // Otherwise the state that is on its way puts the land right.
      () => (this.#phase === 'following' ? replica.settle(sequence, true) : replica.forget(refused)),
      () => why && this.#call('onRefused', () => this.events.onRefused(refused.edit, why)),
    ])
  }

  #takeState(message: MessageOf<'state'>): Act {
    const sent = readSave(message.save)
    const info = parseInfo(message.info)
    const { makeTerrain } = this.events
    const known = this.level?.id === message.level ? this.level.replica.terrain : undefined
    const state = isEndless(sent.land)
      ? onOwnMap(sent, message, makeTerrain && (() => known ?? makeTerrain(info)))
      : sent
    const debris = message.debris.length > 0 && readReport(message.debris, state)
    return () => {
      const [was, former] = [this.#phase, this.level]
      const level = former?.id === message.level ? former : this.#open(message.level, state, Boolean(debris))
      this.#phase = 'following'
      this.#window = message.window
      this.level = level
      runAll([
        () => level === former || former?.replica.stop(),
        () =>
          level === former &&
          level.replica.replace(state, message.handled, was === 'repairing' ? 'correction' : 'remote'),
        () => debris && level.feed?.take(debris, true),
        () => was === 'greeted' && level.feed?.askForAll(),
        () => level === former || this.#call('onLevel', () => this.events.onLevel(level.replica.terrain, info)),
        () => level === former || this.levels.emit(),
        () => this.#isJoined && this.connection.goLive(message.pace || Infinity),
      ])
    }
  }

  #open(id: string, state: Replica['confirmed'], isShared: boolean): NonNullable<Client['level']> {
    const replica = new Replica(
      state,
      () => ++this.#sequence,
      () => this.#propose(),
    )
    const ask = (part: string) => this.#isJoined && this.connection.send({ type: 'ask', part })
    const feed = isShared ? new HostFeed(replica, ask) : undefined
    replica.terrain.model.role = feed ? { name: 'follower', feed } : { name: 'peer' }
    return { id, replica, feed }
  }
}

function parseInfo(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch (cause) {
    throw new TerrainError('corrupt-data', "The level's info is not JSON.", { cause })
  }
}
