import { cleanRing, ringArea, type Region, type Ring } from '../../core/geometry/ring.js'
import { triangulate, turnOf } from '../../core/geometry/triangulate.js'

/** Cuts a region into convex rings: triangles, merged across every edge whose removal leaves no dent. */
export function convexParts(region: Region): Ring[] {
  const { vertices, indices } = triangulate(region, { refined: true })
  const count = vertices.length / 2
  const turn = (a: number, b: number, c: number) => turnOf(vertices, a, b, c)
  const owners = new Map<number, number[]>()
  const own = (part: number[]) =>
    part.forEach((from, i) => owners.set(from * count + part[(i + 1) % part.length], part))
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = indices.slice(i, i + 3)
    own(turn(a, b, c) >= 0 ? [a, b, c] : [a, c, b])
  }

  const startingAt = (part: number[], corner: number) => [
    ...part.slice(part.indexOf(corner)),
    ...part.slice(0, part.indexOf(corner)),
  ]
  for (const edge of [...owners.keys()]) {
    const [from, to] = [Math.floor(edge / count), edge % count]
    const [left, right] = [owners.get(edge), owners.get(to * count + from)]
    if (!left || !right || left === right) continue
    const first = startingAt(left, to)
    const second = startingAt(right, from)
    if (turn(first.at(-2)!, from, second[1]) < 0 || turn(second.at(-2)!, to, first[1]) < 0) continue
    owners.delete(edge)
    owners.delete(to * count + from)
    own([...first, ...second.slice(1, -1)])
  }
  return [...new Set(owners.values())]
    .map((part) => cleanRing(part.flatMap((corner) => [vertices[2 * corner], vertices[2 * corner + 1]])))
    .filter((ring) => ringArea(ring) > 0)
}
