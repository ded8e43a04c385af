import { TerrainError } from '../../errors.js'
import { randomId, VERSIONS, writeMessage } from '../messages.js'
import { after } from '../timer.js'

/** In milliseconds: the first and the longest pause between two hellos, and the silence that is reported. */
const PAUSE = { first: 200, longest: 2000 }
const PATIENCE = 10_000

/** Says hello until it is answered, because a host may start to listen late, such as after a login. */
export class Greeter {
  readonly #client = randomId()
  #connections = 0
  #cancels: (() => void)[] = []

  /** It goes on after `onSilence`. */
  start(send: (bytes: Uint8Array<ArrayBuffer>) => void, onSilence: (error: TerrainError) => void): void {
    this.stop()
    const hello = writeMessage({ type: 'hello', ...VERSIONS, client: `${this.#client}:${++this.#connections}` })
    const say = (pause: number) => {
      this.#cancels[0] = after(pause, () => say(Math.min(2 * pause, PAUSE.longest)))
      send(hello.slice())
    }
    const silence = `No host has answered for ${PATIENCE / 1000} seconds. Does the other end call host.connect or hostRoom?`
    this.#cancels[1] = after(PATIENCE, () => onSilence(new TerrainError('load-failed', silence)))
    say(PAUSE.first)
  }

  stop(): void {
    this.#cancels.splice(0).forEach((cancel) => cancel())
  }
}
