// Geometry by brute force, sharing no code with the library.

export function segmentDistance(p, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y]
  const t = Math.max(0, Math.min(1, ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy || 1)))
  return Math.hypot(a.x + t * dx - p.x, a.y + t * dy - p.y)
}

export const edgesOf = (rings) => rings.flatMap((ring) => ring.map((a, i) => [a, ring[(i + 1) % ring.length]]))

export const areaOf = (rings) => edgesOf(rings).reduce((sum, [a, b]) => sum + (a.x * b.y - b.x * a.y) / 2, 0)

/** How far inside even-odd rings a point is. Negative outside. */
export function depthInRings(rings, p) {
  let inside = false
  let nearest = Infinity
  for (const [a, b] of edgesOf(rings)) {
    if (a.y > p.y !== b.y > p.y && p.x < a.x + ((p.y - a.y) / (b.y - a.y)) * (b.x - a.x)) inside = !inside
    nearest = Math.min(nearest, segmentDistance(p, a, b))
  }
  return inside ? nearest : -nearest
}

/** How far inside a shape a point is. Negative outside. */
export function depthIn(shape, p) {
  if (shape.type === 'circle')
    return shape.radius - Math.sqrt((p.x - shape.center.x) ** 2 + (p.y - shape.center.y) ** 2)
  if (shape.type === 'capsule') return shape.radius - segmentDistance(p, shape.from, shape.to)
  if (shape.type === 'polygon') return depthInRings([shape.outline, ...shape.holes], p)
  const [dx, dy, cos, sin] = [p.x - shape.center.x, p.y - shape.center.y, Math.cos(shape.angle), Math.sin(shape.angle)]
  return Math.min(shape.width / 2 - Math.abs(dx * cos + dy * sin), shape.height / 2 - Math.abs(dy * cos - dx * sin))
}

/** What `read` gives for every pixel within `margin` of a point, or undefined if they differ. */
export function uniformAround({ width, height }, read, p, margin = 1.5) {
  const value = read(Math.floor(p.x), Math.floor(p.y))
  for (let y = Math.max(0, Math.floor(p.y - margin)); y <= Math.min(height - 1, p.y + margin); y++) {
    for (let x = Math.max(0, Math.floor(p.x - margin)); x <= Math.min(width - 1, p.x + margin); x++) {
      const gap = Math.hypot(Math.max(x - p.x, 0, p.x - x - 1), Math.max(y - p.y, 0, p.y - y - 1))
      if (gap <= margin && read(x, y) !== value) return undefined
    }
  }
  return value
}

const HARDNESS = { soil: 1, object: 1, ice: 1, rubber: 1, steel: 2, rock: Infinity }

/** The material at a point after a list of edits: null in the air, undefined too near an edge to say. */
export function materialAfter(start, edits, p, margin = 1.5) {
  let material = start
  for (const { shape, power, fill, over } of edits) {
    const depth = depthIn(shape, p)
    if (depth < -margin) continue
    let next = material
    if (!fill) next = material === undefined ? undefined : HARDNESS[material] > power ? material : null
    else if (over === 'all') next = fill
    else if (material !== undefined && (over === 'air') === (material === null)) next = fill
    material = depth > margin || next === material ? next : undefined
  }
  return material
}

/** Connected groups of the cells where `solid` holds, joined along sides only. */
export function floodFill(columns, rows, solid) {
  const seen = new Set()
  const groups = []
  for (let first = 0; first < columns * rows; first++) {
    if (seen.has(first) || !solid(first % columns, Math.floor(first / columns))) continue
    const group = [[first % columns, Math.floor(first / columns)]]
    seen.add(first)
    for (const [x, y] of group) {
      for (const [nx, ny] of [
        [x - 1, y],
        [x + 1, y],
        [x, y - 1],
        [x, y + 1],
      ]) {
        if (nx < 0 || ny < 0 || nx >= columns || ny >= rows || seen.has(ny * columns + nx) || !solid(nx, ny)) continue
        seen.add(ny * columns + nx)
        group.push([nx, ny])
      }
    }
    groups.push(group)
  }
  return groups
}
