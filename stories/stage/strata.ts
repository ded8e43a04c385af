// Textures from arithmetic, and the looks that wear them. In your app, a texture can as well be a URL.
import type { Look, Pixels } from 'react-destructible-terrain'

/** Every texture is this wide, and is shown at half that, so that it stays sharp from near. */
const SIZE = 384

const luck = (a: number, b: number, salt = 0) => Math.abs(Math.sin(a * 12.99 + b * 78.23 + salt * 3.7) * 4375.85) % 1
const ease = (t: number) => t * t * (3 - 2 * t)
const mix = (a: number, b: number, t: number) => a + (b - a) * t

/** Smooth noise from 0 to 1, with so many bumps across and down one repeat. */
function noise(x: number, y: number, across: number, down = across) {
  const [u, v] = [(x * across) / SIZE, (y * down) / SIZE]
  const corner = (i: number, j: number) => luck((Math.floor(u) + i) % across, (Math.floor(v) + j) % down, across)
  const row = (j: number) => mix(corner(0, j), corner(1, j), ease(u % 1))
  return mix(row(0), row(1), ease(v % 1))
}

/** The stone that a point is in: its own luck, how far its middle and its edge are, and how much that faces the light. */
function stoneAt(x: number, y: number, across: number, down = across) {
  const [u, v] = [(x * across) / SIZE, (y * down) / SIZE]
  let [near, next] = Array.from({ length: 2 }, () => ({ gap: 9, own: 0, dx: 0, dy: 0 }))
  for (let n = 0; n < 9; n++) {
    const [column, row] = [Math.floor(u) + (n % 3) - 1, Math.floor(v) + Math.floor(n / 3) - 1]
    const draw = (salt: number) => luck((column + across) % across, (row + down) % down, salt)
    const [dx, dy] = [column + 0.1 + 0.8 * draw(1) - u, row + 0.1 + 0.8 * draw(2) - v]
    const gap = dx * dx + dy * dy
    if (gap < near.gap) [near, next] = [{ gap, own: draw(3), dx, dy }, near]
    else if (gap < next.gap) next = { gap, own: 0, dx, dy }
  }
  const apart = Math.hypot(next.dx - near.dx, next.dy - near.dy)
  const facing = (0.5 * (near.dx - next.dx) + 0.87 * (near.dy - next.dy)) / apart
  return { own: near.own, gap: near.gap, edge: (next.gap - near.gap) / (2 * apart), facing }
}

/** Draws a picture once, the first time it is asked for. `colorAt` gives red, green, blue and alpha. */
function picture(width: number, height: number, colorAt: (x: number, y: number) => number[]) {
  let pixels: Pixels | undefined
  return () => {
    if (pixels) return pixels
    const data = new Uint8ClampedArray(4 * width * height)
    for (let i = 0; i < width * height; i++) data.set(colorAt(i % width, Math.floor(i / width)), 4 * i)
    return (pixels = { width, height, data })
  }
}

const blend = (low: number, high: number, t: number) =>
  [16, 8, 0].map((by) => mix((low >> by) & 255, (high >> by) & 255, t))

/** Colours each pixel by a value from 0 to 1, along a ramp of colours from dark to light. */
const ramped = (ramp: number[], value: (x: number, y: number) => number) =>
  picture(SIZE, SIZE, (x, y) => {
    const at = Math.min(0.999, Math.max(0, value(x, y))) * (ramp.length - 1)
    return [...blend(ramp[Math.floor(at)], ramp[Math.floor(at) + 1], at % 1), 255]
  })

/** Stones with dark joints and a lit upper edge. */
const stones = (ramp: number[], across: number, down: number, joint: number) =>
  ramped(ramp, (x, y) => {
    const { own, edge, facing } = stoneAt(x, y, across, down)
    const face = 0.4 + 0.25 * own + 0.12 * noise(x, y, 24) + 0.26 * facing * Math.max(0, 1 - edge / 0.17)
    return face * Math.min(1, 0.25 + (edge / joint) ** 2)
  })

const soil = ramped([0x5d3620, 0x83502c, 0xa16a3a, 0xc79d6a], (x, y) => {
  const { own, gap } = stoneAt(x, y, 10)
  const pebble = Math.min(1, Math.max(0, 40 * (0.03 + 0.15 * own ** 3 - Math.sqrt(gap))))
  return mix(0.1 + 0.3 * noise(x, y, 6, 10) + 0.17 * noise(x, y, 24) + 0.07 * noise(x, y, 96), 0.9, pebble)
})
const sandstone = ramped([0xb0603a, 0xd98d52, 0xecb877, 0xf7dca6], (x, y) => {
  const bent = (y + 30 * noise(x, y, 3) + 5 * noise(x, y, 12)) % SIZE
  return 0.1 + 0.5 * luck(Math.floor(bent / 16), 5) + 0.2 * (1 - (bent % 16) / 16) + 0.14 * noise(x, y, 128, 96)
})
const stone = stones([0x2c3040, 0x5b6378, 0x8690a5, 0xc2c9d6], 6, 9, 0.045)
const basalt = stones([0x0f0d18, 0x2b2740, 0x48436a, 0x7b74a6], 9, 3, 0.05)
const gold = stones([0x6b3a08, 0xd8920f, 0xffd43b, 0xfffbd0], 20, 20, 0.08)
const crystal = ramped([0x0c3a66, 0x1183a8, 0x3fdcd8, 0xe2fff8], (x, y) => {
  const { own, edge, facing } = stoneAt(x, y, 14, 9)
  return 0.2 + 0.35 * own + 0.2 * facing + Math.max(0, 0.5 - 12 * edge)
})
const wood = ramped([0x4a2a12, 0x9a6330, 0xc98f4c, 0xe6b872], (x, y) => {
  const board = 0.3 + 0.3 * luck(Math.floor(x / 24), 3) + 0.35 * noise(x, y, 96, 6)
  return x % 24 < 2 ? 0.08 : board
})
const masonry = ramped([0x6d6252, 0xb3a488, 0xe8dabe], (x, y) => {
  const along = (x + 24 * (Math.floor(y / 24) % 2)) % SIZE
  const block = 0.55 + 0.3 * luck(Math.floor(along / 48), Math.floor(y / 24)) + 0.12 * noise(x, y, 48)
  return along % 48 < 3 || y % 24 < 3 ? 0.1 : block
})

/** Turf from above, in rows of tufts that hang over the soil: the colour of each, where it starts and how long it is. */
const TUFTS = [[0xc9f27a, 2, 0], [0x93d94e, 5, 11], [0x54ad3a, 14, 16], [0x2f7d32, 24, 19]] // prettier-ignore
const grass = picture(256, 48, (x, y) => {
  for (const [row, [color, base, length]] of TUFTS.entries()) {
    const along = (x * (40 - 7 * row)) / 256
    const reach = base + length * (0.4 + 0.6 * luck(Math.floor(along), row)) * (1 - Math.abs(2 * (along % 1) - 1))
    if (y < reach) return [...blend(color, 0, 0), 255]
  }
  return [42, 21, 10, Math.max(0, 6 * (46 - y))]
})

const TEXTURES = { soil, sandstone, stone, basalt, gold, crystal, wood, masonry }

export const textured = (name: keyof typeof TEXTURES, more: Look = {}): Look => ({
  texture: TEXTURES[name](),
  size: SIZE / 2,
  ...more,
})

/** `width` is how deep the grass is. */
export const turf = (width = 14) => textured('soil', { topping: { texture: grass(), width }, outlineColor: '#4a2a17' })

/** Grass on soil, with three kinds of rock and gold under it. */
export const strata = (topping?: number): Record<string, Look> => ({
  soil: turf(topping),
  sandstone: textured('sandstone', { outlineColor: '#8c4a2b' }),
  stone: textured('stone', { outlineColor: '#333849' }),
  basalt: textured('basalt', { outlineColor: '#16131f' }),
  gold: textured('gold', { outlineColor: '#8a5208', emissive: '#3a2400' }),
})
