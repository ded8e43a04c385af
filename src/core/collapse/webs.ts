import type { NeckCrossing } from './NeckAtlas.js'
import type { Slice, Survey } from './Survey.js'

/** Slices and webs past these many count as held. */
const MOST = { slices: 300, webs: 64 }

/** The slices that hang together, and the necks between them. All that is held is one node after the last. */
export interface Web {
  slices: Slice[]
  links: { from: number; to: number; exit: NeckCrossing }[]
  /** The nodes that were disturbed. */
  seeds: number[]
}

/** Those around some slices. */
export function websOf(survey: Survey, seeds: readonly Slice[]): Web[] {
  const webs: Web[] = []
  for (const seed of new Set(seeds)) {
    if (seed.isHeld) continue
    let web = webs.find(({ slices }) => slices.includes(seed))
    if (!web && webs.length < MOST.webs) webs.push((web = webAround(survey, seed)))
    if (web?.slices.includes(seed)) web.seeds.push(web.slices.indexOf(seed))
  }
  return webs
}

function webAround(survey: Survey, seed: Slice): Web {
  const reached = new Set([seed])
  for (const { exits } of reached) {
    for (const next of exits.map((exit) => survey.beyond(exit)))
      if (!next.isHeld && reached.size < MOST.slices) reached.add(next)
  }
  let slices = [...reached]
  // Land that nothing holds floats by its largest slice.
  if (slices.every(({ exits }) => exits.every((exit) => reached.has(survey.beyond(exit))))) {
    const largest = slices.reduce((a, b) => (b.area > a.area ? b : a))
    slices = slices.filter((slice) => slice !== largest)
  }
  const nodes = new Map(slices.map((slice, node) => [slice, node]))
  const links = slices.flatMap(({ exits }, from) =>
    exits.map((exit) => ({ from, to: nodes.get(survey.beyond(exit)) ?? slices.length, exit })),
  )
  return { slices, links, seeds: [] }
}
