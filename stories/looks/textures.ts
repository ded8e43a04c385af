import { disc, drawing, shape } from '../stage/art.js'

/** Every texture is this wide, and is shown at half that, so that it stays sharp from near. */
const SIZE = 384
export const REPEAT = SIZE / 2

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

/** The stone that a point is in: its own luck, how far its edge is, and how much that faces the light. */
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
  return { own: near.own, edge: (next.gap - near.gap) / (2 * apart), facing }
}

/** Colours each pixel by a value from 0 to 1, along a ramp of colours from dark to light. */
function ramped(pen: CanvasRenderingContext2D, ramp: number[], value: (x: number, y: number) => number) {
  const image = pen.createImageData(SIZE, SIZE)
  for (let i = 0; i < SIZE * SIZE; i++) {
    const at = Math.min(0.999, Math.max(0, value(i % SIZE, Math.floor(i / SIZE)))) * (ramp.length - 1)
    const [low, high] = [ramp[Math.floor(at)], ramp[Math.floor(at) + 1]]
    for (let c = 0; c < 3; c++)
      image.data[4 * i + c] = mix((low >> (16 - 8 * c)) & 255, (high >> (16 - 8 * c)) & 255, at % 1)
    image.data[4 * i + 3] = 255
  }
  pen.putImageData(image, 0, 0)
}

/** Stones with dark joints and a lit upper edge. */
function stones(ramp: number[], across: number, down: number, joint: number) {
  return drawing(SIZE, SIZE, (pen) =>
    ramped(pen, ramp, (x, y) => {
      const { own, edge, facing } = stoneAt(x, y, across, down)
      const face = 0.4 + 0.25 * own + 0.12 * noise(x, y, 24) + 0.26 * facing * Math.max(0, 1 - edge / 0.17)
      return face * Math.min(1, 0.25 + (edge / joint) ** 2)
    }),
  )
}

export const soil = drawing(SIZE, SIZE, (pen) => {
  ramped(
    pen,
    [0x5d3620, 0x83502c, 0xa16a3a],
    (x, y) => 0.15 + 0.45 * noise(x, y, 6, 10) + 0.25 * noise(x, y, 24) + 0.1 * noise(x, y, 96),
  )
  for (let i = 0; i < 90; i++) {
    const [x, y, radius] = [10 + luck(i, 1) * (SIZE - 20), 10 + luck(i, 2) * (SIZE - 20), 1.5 + 6 * luck(i, 3) ** 3]
    shape(pen, disc(x + 0.5, y + 1.5, radius), '#4a2a1888')
    shape(pen, disc(x, y, radius), ['#b58553', '#9c8468', '#c79d6a'][i % 3])
    shape(pen, disc(x - radius / 4, y - radius / 3, radius / 2), '#ffe9c440')
  }
})

export const sandstone = drawing(SIZE, SIZE, (pen) =>
  ramped(pen, [0xb0603a, 0xd98d52, 0xecb877, 0xf7dca6], (x, y) => {
    const bent = (y + 30 * noise(x, y, 3) + 5 * noise(x, y, 12)) % SIZE
    return 0.1 + 0.5 * luck(Math.floor(bent / 16), 5) + 0.2 * (1 - (bent % 16) / 16) + 0.14 * noise(x, y, 128, 96)
  }),
)

export const stone = stones([0x2c3040, 0x5b6378, 0x8690a5, 0xc2c9d6], 6, 9, 0.045)
export const basalt = stones([0x0f0d18, 0x2b2740, 0x48436a, 0x7b74a6], 9, 3, 0.05)
export const gold = stones([0x6b3a08, 0xd8920f, 0xffd43b, 0xfffbd0], 20, 20, 0.08)

export const crystal = drawing(SIZE, SIZE, (pen) =>
  ramped(pen, [0x0c3a66, 0x1183a8, 0x3fdcd8, 0xe2fff8], (x, y) => {
    const { own, edge, facing } = stoneAt(x, y, 14, 9)
    return 0.2 + 0.35 * own + 0.2 * facing + Math.max(0, 0.5 - 12 * edge)
  }),
)

/** Turf from above, whose tufts hang over the soil and shade it. */
export const grass = drawing(256, 48, (pen) => {
  const tufts = (count: number, base: number, length: number, color: string, salt: number) => {
    shape(pen, `M0 0h256v${base}H0z`, color)
    for (let i = -1; i <= count; i++) {
      const draw = (n: number) => luck((i + count) % count, n, salt)
      const [x, half, tip] = [((i + 0.6 * draw(1)) * 256) / count, 200 / count, length * (0.45 + 0.55 * draw(2))]
      const lean = 8 * draw(3) - 4
      shape(
        pen,
        `M${x - half} ${base - 1}q${half / 3} ${0.7 * tip} ${half + lean} ${tip}q${half / 2} ${-0.4 * tip} ${half - lean} ${-tip}z`,
        color,
      )
    }
  }
  tufts(18, 29, 19, '#2a150a55', 1)
  tufts(18, 24, 19, '#2f7d32', 1)
  tufts(24, 14, 16, '#54ad3a', 2)
  tufts(32, 5, 11, '#93d94e', 3)
  shape(pen, 'M0 0h256v2.5H0z', '#c9f27a')
})
