import { useEffect, useState } from 'react'
import { generateMap, hostTerrain, Terrain, type Channel } from 'react-destructible-terrain'
import { Player } from './Player.js'

const MAP = { seed: 1, width: 576, height: 576, style: 'islands', plants: false } as const

/** A host in this page, behind channels that hold each message back but keep their order. */
function slowNetwork() {
  const host = hostTerrain(Terrain.fromImage(generateMap(MAP)), { info: MAP })
  let latency = 0
  function connect(): Channel {
    const listeners: (((bytes: Uint8Array) => void) | undefined)[] = []
    const [near, far] = [0, 1].map((side): Channel => {
      let previous = Promise.resolve()
      return {
        send(bytes) {
          const arrived = new Promise((resolve) => setTimeout(resolve, latency))
          previous = Promise.all([previous, arrived]).then(() => listeners[1 - side]?.(bytes))
        },
        subscribe(listener) {
          listeners[side] = listener
          return () => (listeners[side] = undefined)
        },
      }
    })
    host.connect(far)
    return near
  }
  return { channels: [connect(), connect()], setLatency: (ms: number) => void (latency = ms) }
}

export function TwoPlayers() {
  const [network] = useState(slowNetwork)
  const [latency, setLatency] = useState(300)
  useEffect(() => network.setLatency(latency), [network, latency])
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 4 }}>
      <Player channel={network.channels[0]} view={[18, 18]} />
      <Player channel={network.channels[1]} view={[18, 18]}>
        <label>
          Latency {latency} ms
          <input
            type="range"
            max={2000}
            step={50}
            value={latency}
            onChange={(event) => setLatency(event.target.valueAsNumber)}
          />
        </label>
      </Player>
    </div>
  )
}
