// The Colyseus SDK takes the global WebSocket where Node has one. The tests need those of ws, which can be paused and cut.
globalThis.WebSocket = (await import('ws')).WebSocket
