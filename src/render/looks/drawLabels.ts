import { padBounds, segmentNear, type Bounds } from '../../core/geometry/bounds.js'
import { forEachEdge } from '../../core/geometry/ring.js'
import { sideOf } from '../../core/land/borders.js'
import type { Layer } from '../../core/land/chunk.js'
import { chunkBounds, chunkOf, keysTouching, type Land } from '../../core/land/land.js'
import { UNITS } from '../../core/units.js'
import { trianglesIn } from '../stamp/stampData.js'
import type { Ink, Stamper } from '../stamp/Stamper.js'
import { BORDER_RANGE } from './layout.js'

export function inChannel(channel: number, value: number): Ink {
  return [0, 1, 2, 3].map((n) => (n === channel ? value : 0)) as [number, number, number, number]
}

/** Draws which material is where into one channel, and how near their borders are into the next. `area` is in clip units. */
export function drawLabels(stamper: Stamper, land: Land, area: Bounds, channel: number): void {
  const around = padBounds(area, BORDER_RANGE * UNITS)
  const keys = keysTouching(land, around)
  const layers = keys.map((key) => chunkOf(land, key).materials)
  drawLayers(stamper, layers, area, channel)
  const borders: number[] = []
  keys.forEach((key, n) => {
    const bounds = chunkBounds(land, key)
    forEachEdge(
      layers[n].flatMap(({ region }) => region),
      (...edge) => {
        const [ax, ay, bx, by] = edge
        if (segmentNear(around, ax, ay, bx, by) && sideOf(bounds, ax, ay, bx, by) < 0) borders.push(ax, ay, bx, by)
      },
    )
  })
  stamper.stamp('bands', borders, 'max', inChannel(channel + 1, 1), BORDER_RANGE)
}

/** Draws each chunk's layers bottom first, as their labels. Chunks do not overlap, so they can share their stamps. */
export function drawLayers(
  stamper: Stamper,
  chunks: readonly (readonly Layer<number>[])[],
  area: Bounds,
  channel: number,
): void {
  const trianglesOf = (layers: Layer<number>[]) =>
    trianglesIn(
      layers.map(({ region }) => region),
      area,
    )
  for (let depth = 0; chunks.some((layers) => depth < layers.length); depth++) {
    const layers = chunks.flatMap((all) => all[depth] ?? [])
    if (depth > 0) stamper.stamp('triangles', trianglesOf(layers), 'erase', inChannel(channel, 1))
    for (const label of new Set(layers.map((layer) => layer.label))) {
      const triangles = trianglesOf(layers.filter((layer) => layer.label === label))
      stamper.stamp('triangles', triangles, 'max', inChannel(channel, label / 255))
    }
  }
}
