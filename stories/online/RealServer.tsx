import { useEffect, useState } from 'react'
import { Player } from './Player.js'

export function RealServer({ url = 'ws://127.0.0.1:8787' }) {
  const [socket, setSocket] = useState<WebSocket | null>(null)
  const [problem, setProblem] = useState<string>()
  useEffect(() => {
    if (!socket) return
    const lost = () => setProblem(`No server answers at ${socket.url}. Is "npm run server" running?`)
    socket.addEventListener('close', lost)
    return () => {
      socket.removeEventListener('close', lost)
      socket.close()
    }
  }, [socket])

  function connect() {
    try {
      setSocket(new WebSocket(new URL(url)))
      setProblem(undefined)
    } catch {
      setProblem(`"${url}" is no address of a server. Try ws://127.0.0.1:8787.`)
    }
  }

  return (
    <Player
      channel={socket}
      problem={problem}
      waiting={'Run "npm run server", connect, and open this story in a second window.'}
    >
      {(!socket || problem) && <button onClick={connect}>Connect</button>}
    </Player>
  )
}
