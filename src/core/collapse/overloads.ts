import { UNITS } from '../units.js'
import { bridgesOf } from './bridges.js'
import { minCut, type Conduit } from './minCut.js'
import type { NeckCrossing } from './NeckAtlas.js'
import type { Slice } from './Survey.js'
import type { Web } from './webs.js'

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

/** What is left once the flows have taken this much work counts as held. */
const MOST_WORK = 60_000

/** In a web of more slices, a seed is looked at only if its load would be too much with this factor for its lever. */
const LARGE = { slices: 32, lever: 4 }

/** Of the parts that hold a seed, those that are too heavy. No two overlap. */
export function findOverloads(webs: readonly Web[]): Overload[] {
  const meter = { work: MOST_WORK }
  const found = webs.flatMap((web) => [
    ...hangingOnOne(web),
    ...suspects(web, meter).flatMap((seed) => (meter.work > 0 ? worstPart(web, seed, meter) : [])),
  ])
  const taken = new Set<Slice>()
  return found
    .filter(({ strain }) => strain > 1)
    .sort((a, b) => b.strain - a.strain)
    .filter(({ slices }) => !slices.some((slice) => taken.has(slice)) && slices.map((slice) => taken.add(slice)))
}

function conduitsOf({ links }: Web): Conduit[] {
  return links.flatMap(({ from, to, exit }): Conduit[] => (from < to ? [[from, to, exit.neck.strength]] : []))
}

/** The parts with a seed that are too heavy for their only neck. They cost little to find, also where the flows run out of work. */
function hangingOnOne(web: Web) {
  const { slices, seeds } = web
  return bridgesOf(conduitsOf(web), slices.length).flatMap(({ conduit: [, , strength], beyond }) => {
    const area = beyond.reduce((sum, node) => sum + slices[node].area, 0)
    if (area * LARGE.lever * LARGE.lever < strength || !beyond.some((node) => seeds.includes(node))) return []
    const chosen = slices.map(() => false)
    for (const node of beyond) chosen[node] = true
    return partOf(web, beyond[0], chosen)
  })
}

/** One flow clears most seeds of a large web. */
function suspects(web: Web, meter: { work: number }): number[] {
  if (web.slices.length <= LARGE.slices) return web.seeds
  const supplies = web.slices.map(({ area }) => area * LARGE.lever)
  const isStuck = meter.work > 0 ? minCut(supplies, conduitsOf(web), meter) : []
  return web.seeds.filter((seed) => isStuck[seed])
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
