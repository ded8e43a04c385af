import type { FluidModel } from '../../core/fluids/FluidModel.js'
import { writeLog, type Entry } from '../../core/fluids/following/log.js'
import type { Reporter } from '../parts/Part.js'

/** The ticks between two checksums, by which a client that has strayed finds out. */
const CHECK_EVERY = 120

/** Keeps the log of a level's fluids until it is sent. */
export class FluidsReporter implements Reporter {
  readonly stop: () => void
  /** `null` after a jump. */
  #entries: Entry[] | null = []
  #unchecked = 0

  constructor(
    private readonly model: FluidModel,
    onNews: (canWait: boolean) => void,
  ) {
    this.stop = model.log.subscribe((entry) => {
      if (entry) this.#entries?.push(entry)
      else this.#entries = null
      if (entry?.type === 'tick') this.#unchecked++
      onNews(entry !== null && entry.type !== 'hurry')
    })
  }

  news(): Uint8Array | null {
    const { model } = this
    const entries = this.#entries
    this.#entries = []
    if (this.#unchecked >= (model.asleep ? 1 : CHECK_EVERY)) {
      entries?.push({ type: 'check', checksum: model.checksum() })
      this.#unchecked = 0
    }
    return entries && writeLog(entries)
  }

  whole(): Uint8Array {
    const { model } = this
    return writeLog([{ type: 'whole', rules: model.rules, land: model.land.checksum(), save: model.save() }])
  }
}
