import type { FluidModel } from '../../core/fluids/FluidModel.js'
import { writeLog, type Entry } from '../../core/fluids/following/log.js'
import type { Outlet } from '../../core/sync/host/source.js'

/** The ticks between two checksums, by which a client that has strayed finds out. */
const CHECK_EVERY = 120

/** Keeps the log of a level's fluids until it is sent. */
export class FluidsReporter {
  readonly stop: () => void
  /** `null` after a jump. */
  #entries: Entry[] | null = []
  #unchecked = 0

  /** `onNews` hears whether that can wait for the next regular report. */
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

  send(outlet: Outlet): void {
    const { model } = this
    const entries = this.#entries
    this.#entries = []
    if (this.#unchecked >= (model.asleep ? 1 : CHECK_EVERY)) {
      entries?.push({ type: 'check', checksum: model.checksum() })
      this.#unchecked = 0
    }
    outlet.sendFluids(entries && writeLog(entries), () =>
      writeLog([{ type: 'whole', rules: model.rules, land: model.land.checksum(), save: model.save() }]),
    )
  }
}
