import type { Contents } from '../../core/fluids/Contents.js'
import { compose, transformAll, transformBounds, type Affine } from '../../core/geometry/affine.js'
import {
  boundsTouch,
  joinBounds,
  padBounds,
  scaleBounds,
  sharedBounds,
  type Bounds,
} from '../../core/geometry/bounds.js'
import { measuredBounds } from '../../core/geometry/measure.js'
import { clamp } from '../../core/geometry/point.js'
import type { Region } from '../../core/geometry/ring.js'
import { isEqual, sameNumbers } from '../../core/isEqual.js'
import type { Chunk } from '../../core/land/chunk.js'
import {
  changedChunks,
  chunkBounds,
  chunksTouching,
  featuresOf,
  filledChunks,
  isEndless,
  type Land,
} from '../../core/land/land.js'
import type { Rules } from '../../core/rules.js'
import type { State } from '../../core/state/state.js'
import { CHUNK_UNITS } from '../../core/units.js'
import { materialColor } from '../colors.js'
import { relativeTo, wholePixels } from '../images/tiling.js'
import { blocksOf, scroll, type MinimapFrame } from './frame.js'
import { MinimapLakes } from './MinimapLakes.js'

/** A piece of debris, and the matrix from its clip units to the map's. */
export interface LooseLand {
  land: Land
  toMap: Affine
}

/** On an endless map, land may have to be made. So it is painted in blocks of this side, for some milliseconds at a time: more where frames are slow. */
const BLOCK = 4 * CHUNK_UNITS
const SLICE = { least: 4, most: 40, share: 1 / 5 }

/** Keeps a 2D canvas showing a land and its debris, and repaints only around what changed or has come into view. */
export class MinimapPainter {
  #shown?: { land: Land; frame: MinimapFrame }
  #colors: Readonly<Record<string, string>> = {}
  readonly #lakes = new MinimapLakes()
  #debris: readonly LooseLand[] = []
  /** What has yet to be painted, in the frame's pixels. The last comes first. */
  #dirty: Bounds[] = []
  /** When the last call ended, if it left some. */
  #leftAt?: number

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** `colors` is by material. Returns whether there is more to paint in another call. */
  show(
    state: State,
    frame: MinimapFrame,
    debris: readonly LooseLand[],
    colors: Readonly<Record<string, string>>,
    fluid?: Contents,
  ): boolean {
    const { canvas } = this
    const { land } = state
    const { scale, pixels } = frame
    const context = canvas.getContext('2d')
    const shown = this.#shown
    const stirred = this.#lakes.follow(fluid)
    const isAlike =
      stirred && isEqual(colors, this.#colors) && shown?.frame.scale === scale && isSameMap(shown.land, land)
    const changed = isAlike ? stirred.concat(changedChunks(shown.land, land).map((key) => chunkBounds(land, key))) : []
    changed.push(...[...missingFrom(debris, this.#debris), ...missingFrom(this.#debris, debris)].map(boundsOf))
    this.#shown = { land, frame }
    this.#colors = colors
    this.#debris = debris
    if (!isAlike) Object.assign(canvas, { width: pixels.maxX - pixels.minX, height: pixels.maxY - pixels.minY })
    if (!context) return false

    // Whole pixels, so that a repaint leaves no seam.
    const near = changed
      .map((bounds) => wholePixels(padBounds(scaleBounds(bounds, scale), 1)))
      .filter((box) => boundsTouch(box, pixels))
    const fresh = isAlike ? scroll(context, shown.frame.pixels, pixels) : [pixels]
    if (near.length > 0) fresh.push(near.reduce(joinBounds))
    const side = isEndless(land) ? Math.ceil(BLOCK * scale) : Infinity
    this.#dirty = [
      ...(isAlike ? this.#dirty : []),
      ...fresh.flatMap((box) => blocksOf(sharedBounds(box, pixels), side)),
    ]
    const now = performance.now()
    const end = now + clamp((now - (this.#leftAt ?? now)) * SLICE.share, SLICE.least, SLICE.most)
    while (this.#dirty.length > 0) {
      const box = sharedBounds(this.#dirty.pop()!, pixels)
      if (box.minX < box.maxX && box.minY < box.maxY) this.#paint(context, state, frame, box)
      if (side < Infinity && performance.now() > end) break
    }
    this.#leftAt = this.#dirty.length > 0 ? performance.now() : undefined
    return this.#leftAt !== undefined
  }

  #paint(context: CanvasRenderingContext2D, { land, rules }: State, frame: MinimapFrame, box: Bounds): void {
    const { scale, pixels } = frame
    const toCanvas: Affine = [scale, 0, 0, scale, -pixels.minX, -pixels.minY]
    const area = scaleBounds(padBounds(box, 1), 1 / scale)
    context.save()
    context.clip(rectangle(relativeTo({ x: pixels.minX, y: pixels.minY }, box)))
    context.clearRect(0, 0, this.canvas.width, this.canvas.height)
    this.#draw(context, chunksTouching(land, area), rules, toCanvas, false)
    for (const piece of this.#debris) {
      if (!boundsTouch(boundsOf(piece), area)) continue
      this.#draw(context, filledChunks(piece.land), rules, compose(toCanvas, piece.toMap), true)
    }
    this.#lakes.paint(context, frame, box, this.#colors)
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
    // Each material is one path, so that it shows no seams, unless some vein must lie under it.
    for (let left = chunks.map(({ materials }) => materials); left.some((layers) => layers.length > 0);) {
      const isCovering = (label: number) =>
        left.some((layers) => layers.some((layer, i) => layer.label === label && i > 0 && layers[0].isVein))
      const firsts = left.flatMap((layers) => layers[0]?.label ?? [])
      const material = [...new Set(firsts)].find((label) => !isCovering(label)) ?? firsts[0]
      const isDue = (layers: Chunk['materials'], i: number) =>
        layers[i].label === material && (i === 0 || !layers[0].isVein)
      fill(
        pathOf(
          left.flatMap((layers) => layers.filter((_, i) => isDue(layers, i)).map(({ region }) => region)),
          matrix,
        ),
        material,
      )
      left = left.map((layers) => layers.filter((_, i) => !isDue(layers, i)))
    }
    context.restore()
  }
}

function isSameMap(a: Land, b: Land): boolean {
  return a.width === b.width && a.height === b.height && featuresOf(a).maker === featuresOf(b).maker
}

function missingFrom(others: readonly LooseLand[], pieces: readonly LooseLand[]): LooseLand[] {
  const isSame = (a: LooseLand, b: LooseLand) => a.land === b.land && sameNumbers(a.toMap, b.toMap)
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
