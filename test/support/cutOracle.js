// The least cut through a land, on a bitmap and by brute force. It shares no code with the library.

/** The ways to a pixel's neighbours, and their weights, by which a cut counts about its true length at any angle. */
const WAYS = [[1, 0, Math.PI / 8], [0, 1, Math.PI / 8], [1, 1, Math.PI / 8 / Math.SQRT2], [1, -1, Math.PI / 8 / Math.SQRT2]] // prettier-ignore

/** The least width that must be cut to part the pixels that are `from` from those that are `to`, and the pixels on the first side. */
export function leastCut({ width, height }, isSolid, from, to) {
  const solid = Uint8Array.from({ length: width * height }, (_, i) =>
    isSolid((i % width) + 0.5, Math.floor(i / width) + 0.5),
  )
  const [heads, room, ways] = [[], [], Array.from(solid, () => [])]
  solid.forEach((is, a) => {
    for (const [dx, dy, weight] of is ? WAYS : []) {
      const [x, y] = [(a % width) + dx, Math.floor(a / width) + dy]
      if (x >= width || y < 0 || y >= height || !solid[y * width + x]) continue
      ways[a].push(heads.push(y * width + x) - 1)
      ways[y * width + x].push(heads.push(a) - 1)
      room.push(weight, weight)
    }
  })
  const where = (test) => (i) => solid[i] && test((i % width) + 0.5, Math.floor(i / width) + 0.5)
  const sources = [...solid.keys()].filter(where(from))
  for (let cut = 0; ;) {
    const [came, reached] = [new Int32Array(solid.length).fill(-2), [...sources]]
    for (const pixel of sources) came[pixel] = -1
    let end
    for (const pixel of reached) {
      if (where(to)(pixel) && (end = pixel) >= 0) break
      for (const way of ways[pixel])
        if (room[way] > 1e-9 && came[heads[way]] === -2) came[reached[reached.push(heads[way]) - 1]] = way
    }
    if (end === undefined) return { cut, area: reached.length }
    const path = []
    for (let pixel = end; came[pixel] >= 0; pixel = heads[came[pixel] ^ 1]) path.push(came[pixel])
    const flow = Math.min(...path.map((way) => room[way]))
    for (const way of path) [room[way], room[way ^ 1]] = [room[way] - flow, room[way ^ 1] + flow]
    cut += flow
  }
}
