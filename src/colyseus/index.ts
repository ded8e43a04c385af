export { hostRoom, type HostRoomOptions } from './hostRoom.js'
export { roomChannel, type ClientRoom } from './roomChannel.js'
export type { RoomClient, ServerRoom } from './ServerRoom.js'

// The core's types that those name.
export type { Channel, Edit, Hostable, HostOptions, TerrainError, TerrainHost } from '../core/index.js'
