// A host for the "Real Server" story. Start it with `npm run server`. It listens on loopback unless HOST says otherwise.
import { generateMap, hostTerrain, Terrain } from 'react-destructible-terrain/core'
import { WebSocketServer } from 'ws'

function newLevel(seed) {
  const map = { seed, width: 1024, height: 576, style: 'hills' }
  const terrain = Terrain.fromImage(generateMap(map))
  const stop = terrain.subscribe(() => {
    if (terrain.area > terrain.initialArea / 4) return
    stop()
    const next = newLevel(seed + 1)
    host.setLevel(next.terrain, next.map)
  })
  return { terrain, map }
}

const first = newLevel(4)
const host = hostTerrain(first.terrain, {
  // Clients draw the same art from these options.
  info: first.map,
  veto: (edit) => edit.power > 1,
  onError(error, socket) {
    // Our own code threw, which is no fault of this client's.
    if (error.code === 'invalid-argument') return console.error(error)
    console.warn(`Dropped a client: ${error.message}`)
    socket.close(1008)
  },
})

const server = new WebSocketServer({
  host: process.env.HOST ?? '127.0.0.1',
  port: Number(process.env.PORT ?? 8787),
  maxPayload: 2 ** 19,
})
server.on('connection', (socket) => {
  socket.on('error', (error) => console.warn(`A connection failed: ${error.message}`))
  host.connect(socket)
})
server.on('listening', () => console.log(`Hosting on ws://${server.address().address}:${server.address().port}`))
