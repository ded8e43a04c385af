import type { Emitter } from '../../core/Emitter.js'
import type { FireTerms } from '../../core/fire/Blaze.js'
import { TICK } from '../../core/fire/FirePatch.js'
import { followSketch, writeSketch } from '../../core/fire/patchBytes.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { MAX_SAVE_BYTES } from '../../core/limits.js'
import { ByteReader, ByteWriter } from '../../core/state/bytes.js'
import type { Reporter } from '../parts/Part.js'
import { idOf, type Hearth, type Hearths } from './Hearths.js'

/** What has happened in a chunk. A follower can foresee all but what `isSudden`. `null` is a jump to another fire. */
export type FireNews = { hearth: Hearth; key: ChunkKey; isSudden: boolean } | null

/** The least time between two sketches of one chunk: after something sudden, and else. */
const PAUSE = { sudden: 6 * TICK, steady: 90 * TICK }

interface Chapter {
  told: number
  due: number
}

/** Sends followers a sketch of each chunk that burns, now and then. Between those, they spread the fire themselves. */
export class FireReporter implements Reporter {
  readonly stop: () => void
  readonly #chunks = new Map<Hearth, Map<ChunkKey, Chapter>>()
  #hasJumped = false
  #burnTime: number

  constructor(
    private readonly hearths: Hearths,
    private readonly terms: FireTerms,
    changes: Emitter<FireNews>,
    onNews: (canWait: boolean) => void,
  ) {
    this.#burnTime = terms.burnTime
    this.stop = changes.subscribe((news) => {
      if (news) this.#note(news)
      else this.#hasJumped = true
      onNews(true)
    })
  }

  news(): Uint8Array | null {
    const { now, burnTime } = this.terms
    const { isBurning } = this.hearths
    const due = [...this.#chunks].flatMap(([hearth, chunks]) =>
      [...chunks].flatMap(([key, chapter]) => {
        if (chapter.due > now && (isBurning || chapter.due === Infinity)) return []
        chunks.set(key, { told: now, due: Infinity })
        return { hearth, key }
      }),
    )
    const hasJumped = this.#hasJumped || burnTime !== this.#burnTime
    if (!isBurning || hasJumped) this.#chunks.clear()
    this.#hasJumped = false
    this.#burnTime = burnTime
    return hasJumped ? null : due.length === 0 ? new Uint8Array() : write(0, due)
  }

  whole(): Uint8Array {
    const chunks = this.hearths
      .all()
      .flatMap((hearth) => [...hearth.blaze.patches.keys()].map((key) => ({ hearth, key })))
    return write(this.terms.burnTime, chunks)
  }

  #note({ hearth, key, isSudden }: NonNullable<FireNews>): void {
    if (!this.#chunks.has(hearth)) this.#chunks.set(hearth, new Map())
    const chunks = this.#chunks.get(hearth)!
    const { told, due } = chunks.get(key) ?? { told: isSudden ? -Infinity : this.terms.now, due: Infinity }
    chunks.set(key, {
      told,
      due: Math.min(due, Math.min(told, this.terms.now) + PAUSE[isSudden ? 'sudden' : 'steady']),
    })
  }
}

/** Only a report of the whole has a `burnTime`. */
function write(burnTime: number, chunks: readonly { hearth: Hearth; key: ChunkKey }[]): Uint8Array {
  const writer = new ByteWriter().unsigned(burnTime)
  return writer
    .list(chunks, ({ hearth, key }) => writeSketch(writer.unsigned(idOf(hearth)!), hearth.blaze, key))
    .finish(0)
}

/** `restart` gets the host's `burnTime` before a report of the whole. */
export function followReport(report: Uint8Array, hearths: Hearths, restart: (burnTime: number) => void): void {
  const reader = new ByteReader('report of fire', report, MAX_SAVE_BYTES)
  const burnTime = reader.unsigned()
  if (burnTime > 0) restart(burnTime)
  const byId = new Map(hearths.all().map((hearth) => [idOf(hearth), hearth.blaze]))
  reader.list(() => followSketch(reader, byId.get(reader.unsigned())))
}
