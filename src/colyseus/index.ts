export { hostRoom } from './hostRoom.js'
export { roomChannel } from './roomChannel.js'
