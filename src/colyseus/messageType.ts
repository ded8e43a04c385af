/** The one message type that a room's terrain uses. */
export const MESSAGE_TYPE = 'terrain'
