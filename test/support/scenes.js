// Seeded scenes that tests and benchmarks share. They take the library as an argument where they need it, so that the
// same code runs against the source, the build and other engines.

export function randomFrom(seed) {
  let state = seed * 7919 + 1
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647
  for (let i = 0; i < 4; i++) next()
  return (min = 0, max = 1) => min + (max - min) * next()
}

export const rectangle = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
]

/** An image from a function of a pixel's position to [red, green, blue, alpha]. */
export function imageOf(width, height, color) {
  const data = new Uint8ClampedArray(width * height * 4)
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data.set(color(x, y), 4 * (y * width + x))
  return { width, height, data }
}

/** An image that is opaque where `solid` holds. */
export const silhouette = (width, height, solid) =>
  imageOf(width, height, (x, y) => [150, 100, 50, solid(x, y) ? 255 : 0])

/** A blast of radius 20 to 60 px, centred on the terrain's land. */
export function blastOn(terrain, random) {
  for (let tries = 0; tries < 1e6; tries++) {
    const center = { x: random(0, terrain.width), y: random(0, terrain.height) }
    if (terrain.isSolid(center)) return { type: 'circle', center, radius: random(20, 60) }
  }
  throw new Error('The terrain has no land left to blast.')
}

/** Any kind of shape. With `grid`, all its numbers are multiples of that, which makes edges coincide. */
export function anyShape(random, { width, height }, size = 40, grid = 0) {
  const snap = (value) => (grid ? Math.max(grid, Math.round(value / grid) * grid) : value)
  const center = { x: snap(random(0, width)), y: snap(random(0, height)) }
  const near = () => ({ x: snap(center.x + random(-size, size)), y: snap(center.y + random(-size, size)) })
  const kind = random()
  if (kind < 0.35) return { type: 'circle', center, radius: snap(random(3, size)) }
  if (kind < 0.55) return { type: 'capsule', from: center, to: near(), radius: snap(random(2, size / 2)) }
  if (kind < 0.8) {
    const [across, down] = [snap(random(2, size)), snap(random(2, size / 2))]
    return { type: 'box', center, width: 2 * across, height: 2 * down, angle: grid ? 0 : random(0, 7) }
  }
  return { type: 'polygon', outline: [center, near(), near(), near(), near()], holes: [] }
}

/** One carve or fill of any shape, material and power. */
export function mixedEdit(terrain, random, size = 40) {
  const shape = anyShape(random, terrain, size)
  const pick = (...choices) => choices[Math.floor(random(0, choices.length))]
  if (random() < 0.6) return terrain.carve(shape, { power: pick(1, 1, 3) })
  return terrain.fill(shape, {
    material: pick('soil', 'soil', 'ice', 'object', 'steel'),
    paint: pick(undefined, '#c84', '#48c'),
    over: pick('air', 'air', 'land', 'all'),
  })
}

export const MATERIALS = { steel: { hardness: 2 } }

const goldenMap = ({ generateMap }) => generateMap({ seed: 'golden', width: 1024, height: 512, style: 'hills' })

export function goldenTerrain(library, map = goldenMap(library)) {
  return library.Terrain.fromImage(map, { materials: MATERIALS, islands: 'detach' })
}

/** The scene whose checksum must be the same on every engine. */
export function goldenChecksum(library) {
  const map = goldenMap(library)
  const terrain = goldenTerrain(library, map)
  const random = randomFrom(5)
  for (let i = 0; i < 2000; i++) mixedEdit(terrain, random, 20)
  const art = map.data.reduce((hash, byte) => (Math.imul(hash, 31) + byte) >>> 0, 0)
  return `${art.toString(16)}-${terrain.checksum()}`
}

export const GOLDEN = '3a38629f-eee8fba8b37d53eb'
