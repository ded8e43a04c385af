/** What is used of a client on a Colyseus server. */
export interface RoomClient {
  readonly sessionId: string
  readonly ref: { once(event: 'close', listener: () => void): unknown }
  sendBytes(type: string, bytes: Uint8Array): void
}

/** What is used of a room on a Colyseus server. */
export interface ServerRoom<Client> {
  readonly clients: readonly Client[]
  readonly maxMessagesPerSecond: number
  onMessageBytes(type: string, listener: (client: RoomClient, bytes: Uint8Array) => void): unknown
  kickClient(sessionId: string, closeCode?: number, reason?: string): void
}
