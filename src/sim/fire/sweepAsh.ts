import { attemptEdit } from '../../core/edit/attemptEdit.js'
import { ashIn, burning, sweep } from '../../core/fire/ash.js'
import { TICK, type FirePatch } from '../../core/fire/FirePatch.js'
import { clamp } from '../../core/geometry/point.js'
import type { DebrisSite } from '../debris/DebrisSite.js'
import type { Hearth, Hearths } from './Hearths.js'

/** The ticks between two sweeps of a chunk. A piece gets a new body from each, and a large fire goes in larger bites. */
const PAUSE = { land: 6, piece: 15, perChunk: 2, most: 40 }

/** The most carves in a tick. */
const MOST_CARVES = 8

/** Carves the ash out of the chunks that have waited longest. `onSwept` hears of each. */
export function sweepAsh(
  hearths: Hearths,
  site: DebrisSite,
  onSwept: (hearth: Hearth, patch: FirePatch) => void,
): void {
  const hot = hearths
    .all()
    .flatMap((hearth) => [...hearth.blaze.hot].sort((a, b) => a.key - b.key).map((patch) => ({ hearth, patch })))
  const pauseOf = ({ piece }: Hearth) =>
    TICK * clamp(PAUSE.perChunk * hot.length, PAUSE[piece ? 'piece' : 'land'], PAUSE.most)
  const due = hot.filter(({ hearth, patch }) => hearth.blaze.terms.now - patch.sweptAt >= pauseOf(hearth))
  let carves = clamp(Math.ceil(hot.length / PAUSE.most), 1, MOST_CARVES)
  for (const { hearth, patch } of due.sort((a, b) => a.patch.sweptAt - b.patch.sweptAt)) {
    const { piece, blaze } = hearth
    // A listener of the last carve may have done anything.
    const isPresent = () => !piece?.departure && hearths.of(piece) === hearth
    if (!isPresent()) continue
    const ash = site.model.role.name === 'follower' ? [] : ashIn(blaze, patch)
    if (ash.length > 0 && carves-- === 0) return
    const transition =
      ash.length > 0 && attemptEdit(piece?.carvable ?? site.model.state, 'fire', burning(blaze.rules), ash)
    try {
      if (transition && piece) site.debris.set.commit(piece, transition)
      else if (transition) site.model.commit(transition)
    } finally {
      if (isPresent()) {
        sweep(blaze, patch)
        blaze.fan(patch)
        onSwept(hearth, patch)
      }
    }
  }
}
