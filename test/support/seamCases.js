// Land and edits aimed at where chunks meet: on a seam or a corner, or up to four clip units off.
import { box, capsule, circle, polygon, Terrain } from 'react-destructible-terrain/core'
import { imageOf, MATERIALS, randomFrom, rectangle, silhouette } from './scenes.js'

const SIZE = { width: 256, height: 200 }

/** A seeded terrain, and the edits to make on it. */
export function seamCase(seed) {
  const random = randomFrom(seed)
  const pick = (...choices) => choices[Math.floor(random(0, choices.length))]
  const off = () => pick(0, 0, 0, -4, -3, -2, -1, 1, 2, 3, 4) / 256
  const along = (size) =>
    pick(128, 128, 128, 0, size, 96, 144, 120 + Math.floor(random(0, 16)), random(90, 166)) + off()
  const place = () => ({ x: along(SIZE.width), y: along(SIZE.height) })

  const shape = () => {
    const [a, b, radius] = [place(), place(), pick(1, 4, 16, random(2, 40))]
    const beside = { x: a.x + pick(-radius, 0, radius), y: a.y + pick(-radius, 0, radius) }
    return pick(
      () => polygon(rectangle(a.x, a.y, b.x, b.y)),
      () => box(beside, 2 * radius, 2 * radius),
      () => box(beside, 2 * radius, 2 * radius, pick(1e-4, -3e-4, Math.PI / 4)),
      () => circle(beside, radius),
      () => capsule(beside, { x: beside.x + pick(0, 30), y: beside.y + pick(0, 30) }, radius),
      () => polygon([a, b, place(), place()]),
    )()
  }

  const options = { materials: MATERIALS, islands: pick('stay', 'detach') }
  const tiles = () => {
    const [size, left, top] = [pick(2, 4, 8, 16, 32), pick(0, 0, 0, 1, -1), pick(0, 0, 0, 1, -1)]
    const cells = Array.from({ length: 977 }, () => Math.floor(random(0, 4)))
    const near = (x, y) => size > 4 || (Math.abs(x - 128) < 20 && Math.abs(y - 128) < 20)
    return (x, y) =>
      near(x, y) ? cells[(Math.floor((x + left) / size + 1) * 31 + Math.floor((y + top) / size + 1)) % 977] : 0
  }
  const MASK = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 255]
  const terrain = pick(
    () => Terrain.fromPolygons([rectangle(0, 0, SIZE.width, SIZE.height)], { ...SIZE, ...options }),
    () => Terrain.fromPolygons([rectangle(0, 128 + off(), SIZE.width, SIZE.height)], { ...SIZE, ...options }),
    () =>
      Terrain.fromPolygons([Array.from({ length: 7 }, place), rectangle(64, 64, along(0), along(0))], {
        ...SIZE,
        ...options,
      }),
    (at = tiles()) =>
      Terrain.fromImage(
        silhouette(SIZE.width, SIZE.height, (x, y) => at(x, y) > 1),
        options,
      ),
    (at = tiles()) =>
      Terrain.fromImage(null, {
        mask: imageOf(SIZE.width, SIZE.height, (x, y) => MASK.slice(4 * at(x, y), 4 * at(x, y) + 4)),
        ...options,
      }),
  )()

  const edits = Array.from({ length: 6 }, () => {
    const [figure, fill] = [
      shape(),
      { material: pick('soil', 'soil', 'rock', 'steel'), over: pick('air', 'air', 'land', 'all') },
    ]
    return random() < 0.6 ? () => terrain.carve(figure) : () => terrain.fill(figure, fill)
  })
  return { terrain, edits, random }
}
