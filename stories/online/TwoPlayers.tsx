import { useEffect, useState } from 'react'
import { hostTerrain, Terrain, type Channel } from 'react-destructible-terrain'
import { level } from '../stage/maps.js'
import { Player } from './Player.js'

const MAP = { seed: 1, width: 576, height: 576, style: 'islands' } as const

/** A host in this page, behind channels that hold each message back but keep their order. */
function slowNetwork() {
  const host = hostTerrain(Terrain.fromImage(level(MAP)), { info: MAP })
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
    <div className="side-by-side">
      <Player channel={network.channels[0]} view={[18, 18]} hint="Click to blast, Shift-click to build." />
      <Player channel={network.channels[1]} view={[18, 18]} hint="The other player.">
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
