import { joinBounds, padBounds, scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { Region } from '../../core/geometry/ring.js'
import { changedChunks, chunkBounds, chunksIn, mapBounds, type Land } from '../../core/land/land.js'
import type { State } from '../../core/state/state.js'
import { materialColor } from '../colors.js'
import { wholePixels } from '../images/tiling.js'

/** Keeps a 2D canvas showing a land, and repaints only around the chunks that changed. */
export class MinimapPainter {
  #shown?: Land

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly resolution: number,
    private readonly colors: Readonly<Record<string, string>>,
  ) {}

  show({ land, rules }: State): void {
    const { canvas } = this
    const context = canvas.getContext('2d')
    const last = this.#shown?.width === land.width && this.#shown.height === land.height ? this.#shown : undefined
    const changed = last ? changedChunks(last, land).map((index) => chunkBounds(land, index)) : [mapBounds(land)]
    this.#shown = land
    const scale = this.resolution / Math.max(mapBounds(land).maxX, mapBounds(land).maxY)
    if (!last) {
      canvas.width = Math.max(1, Math.round(mapBounds(land).maxX * scale))
      canvas.height = Math.max(1, Math.round(mapBounds(land).maxY * scale))
    }
    if (!context || changed.length === 0) return

    // Whole pixels, so that a repaint leaves no seam.
    const dirty = wholePixels(padBounds(scaleBounds(changed.reduce(joinBounds), scale), 1))
    const chunks = chunksIn(land, scaleBounds(padBounds(dirty, 1), 1 / scale)).map((index) => land.chunks[index])
    const fill = (regions: Region[], material: number) => {
      const { name } = rules.materials[material]
      context.fillStyle = this.colors[name] ?? materialColor(name)
      context.fill(pathOf(regions, scale))
    }
    context.save()
    context.clip(rectangle(dirty))
    context.clearRect(0, 0, canvas.width, canvas.height)
    fill(
      chunks.map((chunk) => chunk.land),
      0,
    )
    context.globalCompositeOperation = 'source-atop'
    const layers = chunks.flatMap((chunk) => chunk.materials)
    rules.materials.forEach((_, material) =>
      fill(
        layers.filter(({ label }) => label === material).map(({ region }) => region),
        material,
      ),
    )
    context.restore()
  }
}

/** One path for all, because filling chunks one by one would show their seams. */
function pathOf(regions: Region[], scale: number): Path2D {
  const path = new Path2D()
  for (const ring of regions.flat()) {
    path.moveTo(ring[0] * scale, ring[1] * scale)
    for (let i = 2; i < ring.length; i += 2) path.lineTo(ring[i] * scale, ring[i + 1] * scale)
  }
  return path
}

function rectangle({ minX, minY, maxX, maxY }: Bounds): Path2D {
  const path = new Path2D()
  path.rect(minX, minY, maxX - minX, maxY - minY)
  return path
}
