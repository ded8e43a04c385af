import type { Blaze } from '../../core/fire/Blaze.js'
import { TICK } from '../../core/fire/FirePatch.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import type { Picture } from '../../render/land/Picture.js'
import type { Hearth, Hearths } from '../../sim/fire/Hearths.js'
import type { LevelView } from '../terrain/LevelView.js'

/** The time that land takes to light up, and the share of its burning after which it is black. */
const FLARE = 4 * TICK
const CHARRED = 0.8

/** Keeps the glow and the charring on the pictures of a level up to date. */
export class Scorching {
  /** What each picture shows, and the chunks that it has marks in. */
  readonly #shown = new Map<Picture, { blaze: Blaze; keys: Set<ChunkKey> }>()
  readonly #dirty = new Map<Blaze, Set<ChunkKey>>()

  constructor(private readonly hearths: Hearths) {}

  note({ blaze }: Hearth, key: ChunkKey): void {
    this.#dirty.set(blaze, (this.#dirty.get(blaze) ?? new Set<ChunkKey>()).add(key))
  }

  /** Marks new pictures and what was noted, and with `glow` all that burns. */
  update(view: LevelView, glow: boolean): void {
    const gone = new Set(this.#shown.keys())
    for (const { piece, blaze } of this.hearths.all()) {
      const picture = view.pictureOf(piece)
      if (!picture) continue
      gone.delete(picture)
      const shown = this.#shown.get(picture)
      const keys =
        shown?.blaze === blaze
          ? [...(this.#dirty.get(blaze) ?? []), ...(glow ? Array.from(blaze.hot, ({ key }) => key) : [])]
          : [...(shown?.keys ?? []), ...blaze.patches.keys()]
      const marked = shown?.keys ?? new Set<ChunkKey>()
      for (const key of keys) marked[blaze.patches.has(key) ? 'add' : 'delete'](key)
      this.#shown.set(picture, { blaze, keys: marked })
      picture.scorch = (key) => scorchOf(blaze, key)
      if (keys.length > 0) picture.mark([...new Set(keys)])
    }
    for (const picture of gone) this.#wipe(picture)
    this.#dirty.clear()
  }

  dispose(): void {
    for (const picture of this.#shown.keys()) this.#wipe(picture)
  }

  #wipe(picture: Picture): void {
    picture.scorch = undefined
    picture.mark([...this.#shown.get(picture)!.keys])
    this.#shown.delete(picture)
  }
}

const texels = /* @__PURE__ */ new Uint8Array(2 * 64 * 64)

/** It is good until the next call. */
function scorchOf({ patches, terms: { now, burnTime } }: Blaze, key: ChunkKey): Uint8Array | undefined {
  const patch = patches.get(key)
  if (!patch) return
  const { char, times } = patch
  for (let i = 0; i < char.length; i++) {
    const age = times ? now - times[i] : -1
    const share = Math.min(1, age / burnTime)
    texels[2 * i] = age < 0 ? char[i] : Math.max(char[i], 255 * Math.min(1, share / CHARRED))
    texels[2 * i + 1] = age < 0 ? 0 : 255 * Math.min(1, 0.4 + age / FLARE) * (1 - 0.15 * share)
  }
  return texels
}
