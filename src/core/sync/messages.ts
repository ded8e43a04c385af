import { TerrainError } from '../errors.js'
import { MAX_EDIT_BYTES, MAX_SAVE_BYTES } from '../limits.js'
import { ByteReader, ByteWriter } from '../state/bytes.js'
import { GEOMETRY_VERSION } from '../units.js'

const PROTOCOL_VERSION = 3
export const MAX_INFO_BYTES = 2 ** 16
export const MAX_CLIENT_MESSAGE = MAX_EDIT_BYTES + 64
export const MAX_HOST_MESSAGE = 2 * MAX_SAVE_BYTES + 2 * MAX_INFO_BYTES
const CHECK_BYTES = 4

/** Each message's fields in the order they are written. A message's first byte is its place in this table. */
const LAYOUTS = {
  // The first two keep their layout in every version, so that any two peers can find out that they differ.
  hello: { protocol: 'number', geometry: 'number', client: 'text' },
  versions: { protocol: 'number', geometry: 'number' },
  /** Client to host: an edit it has already shown, numbered from 1. */
  propose: { level: 'text', sequence: 'number', edit: 'bytes' },
  /** Client to host: its checksum differs. On an endless map, the `probe` says where. */
  repair: { probe: 'bytes' },
  /**
   * Host to client: the whole level, and the last of this client's edits that it has dealt with. So many edits may be
   * unanswered at once, and so many messages a second be sent, where 0 is any. `debris` is empty unless that is shared.
   * Of an endless map, `fingerprint` stands for the untouched land, at the client's `probe` if there was one.
   */
  state: {
    level: 'text',
    handled: 'number',
    window: 'number',
    pace: 'number',
    info: 'text',
    save: 'bytes',
    debris: 'bytes',
    probe: 'bytes',
    fingerprint: 'text',
  },
  /** Host to client: the next edit. `sequence` is 0 unless it is this client's own. */
  edit: { sequence: 'number', checksum: 'text', edit: 'bytes' },
  /** Host to client: its edit came to nothing. `reason` is an index into `REFUSALS`. */
  dropped: { sequence: 'number', reason: 'number' },
  /** Host to client: the host has stopped listening to it. */
  dismissed: { overLimit: 'number', reason: 'text' },
  /** Host to client: the next edit, which no player made. The `first` of a piece that settles says where that came from. */
  madeBy: { by: 'text', first: 'number', x: 'signed', y: 'signed', checksum: 'text', edit: 'bytes' },
  /** Either way: a part of a message that is too long for the channel, numbered from 0. */
  part: { index: 'number', last: 'number', bytes: 'bytes' },
  /** Host to client: what has become of the debris. */
  debris: { report: 'bytes' },
  /** Host to client: an explosion, before its crater. */
  blast: { blast: 'bytes' },
  /** Client to host: it wants a part of the level as it is, such as its fluids, and all that happens to that from then on. */
  ask: { part: 'text' },
  /** Host to client: what has happened to a part of the level. */
  report: { part: 'text', report: 'bytes' },
} as const

/** Why an edit came to nothing. The first is for one that just changed nothing. */
export const REFUSALS = [null, 'veto', 'limit'] as const
export type Refusal = (typeof REFUSALS)[number]

type Layouts = typeof LAYOUTS
type Values = { number: number; signed: number; text: string; bytes: Uint8Array }
export type Message = {
  [Type in keyof Layouts]: { type: Type } & {
    [Field in keyof Layouts[Type]]: Values[Layouts[Type][Field] & keyof Values]
  }
}[keyof Layouts]
export type MessageOf<Type> = Extract<Message, { type: Type }>

export function writeMessage(message: Message): Uint8Array<ArrayBuffer> {
  const writer = new ByteWriter().unsigned(Object.keys(LAYOUTS).indexOf(message.type))
  for (const [field, kind] of Object.entries<keyof Values>(LAYOUTS[message.type])) {
    const value = (message as Record<string, Values[keyof Values]>)[field]
    if (typeof value === 'number') writer[kind === 'signed' ? kind : 'unsigned'](value)
    else if (typeof value === 'string') writer.text(value)
    else writer.block(value)
  }
  return writer.finish(CHECK_BYTES)
}

export function readMessage(bytes: Uint8Array | ArrayBuffer, maxLength: number): Message {
  const reader = new ByteReader('message', bytes, maxLength)
  reader.verify(CHECK_BYTES)
  const layouts = Object.entries(LAYOUTS)
  const [type, layout] = layouts[reader.unsigned(layouts.length - 1)]
  const read = {
    number: () => reader.unsigned(),
    signed: () => reader.signed(),
    text: (field: string) => reader.text(field === 'info' ? MAX_INFO_BYTES : 1024),
    bytes: () => reader.block(),
  }
  const fields = Object.entries<keyof Values>(layout).map(([field, kind]) => [field, read[kind](field)])
  reader.end()
  return { type, ...Object.fromEntries(fields) }
}

/** By its first byte alone. It may still be malformed. */
export function isHello(bytes: Uint8Array): boolean {
  return bytes[0] === Object.keys(LAYOUTS).indexOf('hello')
}

export const VERSIONS = { protocol: PROTOCOL_VERSION, geometry: GEOMETRY_VERSION }

/** The error for a peer that cannot be kept in step with this one, if it is such a peer. */
export function versionError(
  peer: string,
  { protocol, geometry }: { protocol: number; geometry: number },
): TerrainError | null {
  const remedy = 'Run the same release of react-destructible-terrain on both.'
  if (geometry !== GEOMETRY_VERSION) {
    const cause = `The ${peer} has geometry version ${geometry} and this side has ${GEOMETRY_VERSION}`
    return new TerrainError('geometry-mismatch', `${cause}, so the same edit would give different land. ${remedy}`)
  }
  if (protocol === PROTOCOL_VERSION) return null
  const cause = `The ${peer} speaks protocol version ${protocol} and this side ${PROTOCOL_VERSION}`
  return new TerrainError('unsupported-version', `${cause}. ${remedy}`)
}

/** Names a client or a level. It is also what lets a client resume, so it must be hard to guess. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('-')
}
