import { compose, scaling, transformAll, transformBounds, type Affine } from '../../core/geometry/affine.js'
import { boundsTouch, joinBounds, padBounds, scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import { measuredBounds } from '../../core/geometry/measure.js'
import type { Region } from '../../core/geometry/ring.js'
import { isEqual } from '../../core/isEqual.js'
import type { Chunk } from '../../core/land/chunk.js'
import { changedChunks, chunkBounds, chunksTouching, filledChunks, mapBounds, type Land } from '../../core/land/land.js'
import type { Rules } from '../../core/rules.js'
import type { State } from '../../core/state/state.js'
import { materialColor } from '../colors.js'
import { wholePixels } from '../images/tiling.js'

/** A piece of debris, and the matrix from its clip units to the map's. */
export interface LooseLand {
  land: Land
  toMap: Affine
}

/** Keeps a 2D canvas showing a land and its debris, and repaints only around what changed. */
export class MinimapPainter {
  #shown?: Land
  #colors: Readonly<Record<string, string>> = {}
  #debris: readonly LooseLand[] = []

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly resolution: number,
  ) {}

  /** `colors` is by material. */
  show({ land, rules }: State, debris: readonly LooseLand[], colors: Readonly<Record<string, string>>): void {
    if (!isEqual(colors, this.#colors)) this.#shown = undefined
    this.#colors = colors
    const { canvas } = this
    const context = canvas.getContext('2d')
    const last = this.#shown?.width === land.width && this.#shown.height === land.height ? this.#shown : undefined
    const changed = last ? changedChunks(last, land).map((key) => chunkBounds(land, key)) : [mapBounds(land)]
    changed.push(...[...missingFrom(debris, this.#debris), ...missingFrom(this.#debris, debris)].map(boundsOf))
    this.#shown = land
    this.#debris = debris
    const scale = this.resolution / Math.max(mapBounds(land).maxX, mapBounds(land).maxY)
    if (!last) {
      canvas.width = Math.max(1, Math.round(mapBounds(land).maxX * scale))
      canvas.height = Math.max(1, Math.round(mapBounds(land).maxY * scale))
    }
    if (!context || changed.length === 0) return

    // Whole pixels, so that a repaint leaves no seam.
    const dirty = wholePixels(padBounds(scaleBounds(changed.reduce(joinBounds), scale), 1))
    const area = scaleBounds(padBounds(dirty, 1), 1 / scale)
    context.save()
    context.clip(rectangle(dirty))
    context.clearRect(0, 0, canvas.width, canvas.height)
    const chunks = chunksTouching(land, area)
    this.#draw(context, chunks, rules, scaling(scale), false)
    for (const piece of debris) {
      if (!boundsTouch(boundsOf(piece), area)) continue
      this.#draw(context, filledChunks(piece.land), rules, compose(scaling(scale), piece.toMap), true)
    }
    context.restore()
  }

  #draw(context: CanvasRenderingContext2D, chunks: readonly Chunk[], rules: Rules, matrix: Affine, isLoose: boolean) {
    const fill = (path: Path2D, material: number) => {
      const { name } = rules.materials[material]
      context.fillStyle = this.#colors[name] ?? materialColor(name, rules)
      context.fill(path)
    }
    const outline = pathOf(
      chunks.map((chunk) => chunk.land),
      matrix,
    )
    fill(outline, 0)
    context.save()
    // Materials reach past their land, where a piece's would colour its neighbours.
    if (isLoose) context.clip(outline)
    context.globalCompositeOperation = 'source-atop'
    const layers = chunks.flatMap((chunk) => chunk.materials)
    rules.materials.forEach((_, material) => {
      const regions = layers.filter(({ label }) => label === material).map(({ region }) => region)
      fill(pathOf(regions, matrix), material)
    })
    context.restore()
  }
}

function missingFrom(others: readonly LooseLand[], pieces: readonly LooseLand[]): LooseLand[] {
  const isSame = (a: LooseLand, b: LooseLand) => a.land === b.land && a.toMap.every((value, i) => value === b.toMap[i])
  return pieces.filter((piece) => !others.some((other) => isSame(piece, other)))
}

function boundsOf({ land, toMap }: LooseLand): Bounds {
  return transformBounds(toMap, measuredBounds(filledChunks(land).flatMap((chunk) => chunk.land)))
}

/** One path for all, because filling chunks one by one would show their seams. */
function pathOf(regions: Region[], matrix: Affine): Path2D {
  const path = new Path2D()
  for (const ring of regions.flat().map((each) => transformAll(matrix, each))) {
    path.moveTo(ring[0], ring[1])
    for (let i = 2; i < ring.length; i += 2) path.lineTo(ring[i], ring[i + 1])
  }
  return path
}

function rectangle({ minX, minY, maxX, maxY }: Bounds): Path2D {
  const path = new Path2D()
  path.rect(minX, minY, maxX - minX, maxY - minY)
  return path
}
