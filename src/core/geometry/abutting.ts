import { linkEdges } from './link.js'
import { cleanRegion, forEachEdge, type Region, type Ring } from './ring.js'

/** By a line's place, the edges along it: where each starts, and where it ends. */
type Lines = Map<number, [starts: number[], ends: number[]]>

/**
 * The union of regions that overlap nowhere and share only level or upright edges, as the tiles of a grid do. Shared
 * stretches run opposite ways and cancel, so it is exact and needs no Clipper.
 */
export function mergeAbutting(rings: readonly Ring[]): Region {
  if (rings.length <= 1) return rings
  const edges: number[] = []
  const [level, upright]: Lines[] = [new Map(), new Map()]
  forEachEdge(rings, (ax, ay, bx, by) => {
    if (ay === by) note(level, ay, ax, bx)
    else if (ax === bx) note(upright, ax, ay, by)
    else edges.push(ax, ay, bx, by)
  })
  for (const [y, line] of level) uncancelled(...line, (from, to) => edges.push(from, y, to, y))
  for (const [x, line] of upright) uncancelled(...line, (from, to) => edges.push(x, from, x, to))
  return cleanRegion(linkEdges(edges))
}

function note(lines: Lines, place: number, from: number, to: number): void {
  const line = lines.get(place)
  if (!line) return void lines.set(place, [[from], [to]])
  line[0].push(from)
  line[1].push(to)
}

/** Going along the line, each start adds one edge that runs forwards and each end takes one, whichever way the edge runs. */
function uncancelled(starts: number[], ends: number[], add: (from: number, to: number) => void): void {
  for (const stops of [starts, ends]) stops.sort((a, b) => a - b)
  let [count, last] = [0, 0]
  for (let s = 0, e = 0; s < starts.length || e < ends.length;) {
    const isStart = e === ends.length || starts[s] < ends[e]
    const at = isStart ? starts[s++] : ends[e++]
    if (at > last && count > 0) add(last, at)
    if (at > last && count < 0) add(at, last)
    count += isStart ? 1 : -1
    last = at
  }
}
