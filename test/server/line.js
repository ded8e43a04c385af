import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** The network between clients and a port on loopback, until the test ends. It passes TCP on, and fails as told. */
export async function lineTo(port) {
  const calls = new Set()
  const server = createServer({ noDelay: true }, (near) => {
    if (line.isDown) return void near.destroy()
    const far = connect({ port, host: '127.0.0.1', noDelay: true })
    const call = { near, far }
    near.on('data', (data) => (call.session ??= /^GET \S*[?&]sessionId=([\w-]+)/.exec(data.toString('latin1'))?.[1]))
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.pipe(to)
      from.on('error', () => {}).on('close', () => calls.delete(call) && to.end())
    }
    calls.add(call)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const callsOf = (session) => [...calls].filter((call) => !session || call.session === session)
  const line = {
    url: `http://127.0.0.1:${server.address().port}`,
    /** While it is, nobody gets through anew. */
    isDown: false,
    /** Breaks the socket of one session, or all. */
    cut: (session) => callsOf(session).forEach(({ near, far }) => [near, far].forEach((end) => end.destroy())),
    /** Holds back what a client sends (`'up'`) or is sent (`'down'`). Returns a function that lets it through. */
    stall(session, way) {
      const held = callsOf(session).map(({ near, far }) => (way === 'up' ? [near, far] : [far, near]))
      for (const [from, to] of held) from.unpipe(to).pause()
      return () => held.forEach(([from, to]) => from.pipe(to))
    },
    /** Breaks a session's socket so that only its client notices. */
    strand(session) {
      for (const call of callsOf(session)) {
        calls.delete(call)
        call.near.unpipe(call.far).destroy()
        onTestFinished(() => void call.far.destroy())
      }
    },
  }
  onTestFinished(() => {
    line.cut()
    server.close()
  })
  return line
}
