const SIZE = 256
const CELLS = 6

/** The height of a cobbled wall that repeats, from 0 in a crack to 1 on a stone, and that stone's own shade. */
function stoneAt(x: number, y: number) {
  const luck = (column: number, row: number, salt: number) =>
    Math.abs(Math.sin(((column + CELLS) % CELLS) * 12.99 + ((row + CELLS) % CELLS) * 78.23 + salt) * 437.5) % 1
  const [across, down] = [(x * CELLS) / SIZE, (y * CELLS) / SIZE]
  const [near, next] = Array.from({ length: 9 }, (_, i) => {
    const [column, row] = [Math.floor(across) + (i % 3) - 1, Math.floor(down) + Math.floor(i / 3) - 1]
    const gap = Math.hypot(column + luck(column, row, 1) - across, row + luck(column, row, 2) - down)
    return { gap, shade: luck(column, row, 3) }
  }).sort((a, b) => a.gap - b.gap)
  return { height: 1 - Math.exp(-5 * (next.gap - near.gap)), shade: near.shade }
}

/** Draws a picture once, the first time it is asked for. */
function pattern(color: (x: number, y: number) => number[]) {
  const pixel = (_: unknown, i: number) => [...color(i % SIZE, Math.floor(i / SIZE)), 255]
  let image: ImageData | undefined
  return () =>
    (image ??= new ImageData(Uint8ClampedArray.from(Array.from({ length: SIZE * SIZE }, pixel).flat()), SIZE))
}

export const rockWall = pattern((x, y) => {
  const { height, shade } = stoneAt(x, y)
  return [104, 100, 118].map((channel) => channel * (0.55 + 0.45 * height) * (0.85 + 0.3 * shade))
})

export const rockBumps = pattern((x, y) => {
  const { height } = stoneAt(x, y)
  const [right, up] = [height - stoneAt(x + 1, y).height, stoneAt(x, y + 1).height - height]
  return [128 + 420 * right, 128 + 420 * up, 235]
})
