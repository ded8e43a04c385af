import { UNITS } from '../units.js'
import { bridgesOf } from './bridges.js'
import { minCut, type Conduit } from './minCut.js'
import type { NeckCrossing } from './NeckAtlas.js'
import type { Slice, Survey } from './Survey.js'

/** A part of the land, and the necks that cannot hold it. */
export interface Overload {
  /** Each has the part on its land side, from `here` to `there`. */
  necks: NeckCrossing[]
  /** In px². */
  area: number
  /** Its load as a share of what the necks hold. */
  strain: number
}

/** A load counts once more for each so many clip units that its centre is to the side of its necks. */
const LEVER = 64 * UNITS

/** Crumbs are not worth a crack. In px². */
const LEAST_AREA = 16

/** Slices and webs past these many count as held, and so does what is left once the flows have taken this much work. */
const MOST = { slices: 400, webs: 64, work: 150_000 }

/** The slices that hang together, and the necks between them. All that is held is one node after the last. */
interface Web {
  slices: Slice[]
  links: { from: number; to: number; exit: NeckCrossing }[]
}

/** Of the parts that hold one of the `seeds`, those that are too heavy. No two overlap. */
export function findOverloads(survey: Survey, seeds: readonly Slice[]): Overload[] {
  const meter = { work: MOST.work }
  const webs = new Map<Slice, Web>()
  const found: (Overload & { slices: Slice[] })[] = []
  for (const seed of new Set(seeds)) {
    if (seed.isHeld) continue
    const isNew = !webs.has(seed)
    if (isNew && new Set(webs.values()).size >= MOST.webs) continue
    const web = webs.get(seed) ?? webAround(survey, seed)
    for (const slice of web.slices) webs.set(slice, web)
    if (isNew) found.push(...hangingOnOne(web, seeds))
    const worst = meter.work > 0 && web.slices.includes(seed) && worstPart(web, web.slices.indexOf(seed), meter)
    if (worst && worst.strain > 1) found.push(worst)
  }
  const taken = new Set<Slice>()
  return found
    .sort((a, b) => b.strain - a.strain)
    .filter(({ slices }) => !slices.some((slice) => taken.has(slice)) && slices.map((slice) => taken.add(slice)))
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
  return { slices, links }
}

function conduitsOf({ links }: Web): Conduit[] {
  return links.flatMap(({ from, to, exit }): Conduit[] => (from < to ? [[from, to, exit.neck.strength]] : []))
}

/** The parts with a seed that are too heavy for their only neck. They cost little to find, also where the flows run out of work. */
function hangingOnOne(web: Web, seeds: readonly Slice[]) {
  const { slices } = web
  const isSeed = slices.map((slice) => seeds.includes(slice))
  return bridgesOf(conduitsOf(web), slices.length).flatMap(({ conduit: [, , strength], beyond }) => {
    if (beyond.reduce((sum, node) => sum + slices[node].area, 0) <= strength || !beyond.some((node) => isSeed[node]))
      return []
    const chosen = slices.map(() => false)
    for (const node of beyond) chosen[node] = true
    const part = partOf(web, beyond[0], chosen)
    return part.strain > 1 ? part : []
  })
}

/** Each round finds a part with more area for its necks than the last, until there is none. Levers decide between those. */
function worstPart(web: Web, seed: number, meter: { work: number }) {
  const pipes = conduitsOf(web)
  const endless = 2 * pipes.reduce((sum, pipe) => sum + pipe[2], 0)
  const partAt = (weight: number) => {
    const supplies = web.slices.map(({ area }, node) => (node === seed ? endless : weight * area))
    return partOf(web, seed, minCut(supplies, pipes, meter))
  }
  let part = partOf(
    web,
    seed,
    web.slices.map(() => true),
  )
  let worst = part
  while (web.slices.length > 1 && meter.work > 0) {
    const next = partAt(part.strength / part.area)
    if (next.strain > worst.strain) worst = next
    if (!(next.area / next.strength > (part.area / part.strength) * 1.001)) break
    part = next
  }
  return worst
}

/** What is joined to the seed through the nodes that are `chosen`. */
function partOf({ slices: all, links }: Web, seed: number, chosen: readonly boolean[]) {
  const onward = all.map((): number[] => [])
  for (const { from, to } of links) if (chosen[to]) onward[from].push(to)
  const nodes = new Set([seed])
  for (const node of nodes) for (const next of onward[node]) nodes.add(next)
  const slices = Array.from(nodes, (node) => all[node])
  const necks = links.flatMap(({ from, to, exit }) => (nodes.has(from) && !nodes.has(to) ? exit : []))
  const area = slices.reduce((sum, slice) => sum + slice.area, 0)
  const strength = necks.reduce((sum, { neck }) => sum + neck.strength, 0)
  const middle = slices.reduce((sum, slice) => sum + slice.middle * slice.area, 0) / area
  const xs = necks.flatMap(({ here, there }) => [here.x, there.x])
  const lever = Math.max(0, Math.min(...xs) - middle, middle - Math.max(...xs))
  const strain = area < LEAST_AREA || necks.length === 0 ? 0 : (area * (1 + lever / LEVER)) / strength
  return { slices, necks, area, strength, strain }
}
