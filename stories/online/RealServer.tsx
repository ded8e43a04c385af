import { useEffect, useState } from 'react'
import { Player } from './Player.js'

export function RealServer({ url }: { url: string }) {
  const [socket, setSocket] = useState<WebSocket | null>(null)
  const [closed, setClosed] = useState(false)
  useEffect(() => () => socket?.close(), [socket])

  function connect() {
    const next = new WebSocket(url)
    next.onopen = () => setClosed(false)
    next.onclose = ({ wasClean }) => setClosed(!wasClean)
    setSocket(next)
  }

  const hint = closed
    ? `No server answers at ${url}. Is "npm run server" running?`
    : 'Run "npm run server", connect, and open this story in a second window.'
  return (
    <Player channel={socket} hint={hint}>
      <button onClick={connect}>Connect</button>
    </Player>
  )
}
